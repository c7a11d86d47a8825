use crate::shell::*;

#[test]
fn check_names_a_file_until_it_is_written() {
    let shell = Shell::new();
    shell.write("a.mapkey", "M8 . D + F5 # ours");
    shell.run("fmt . --check").fails(1, "a.mapkey");
    shell.run("fmt . --write").ok();
    shell.run("fmt . --check").ok();
    assert!(
        shell.read("a.mapkey").starts_with("M8.D\n+F5")
            && shell.read("a.mapkey").ends_with("# ours\n")
    );
}

#[test]
fn a_write_that_would_lose_something_is_refused() {
    for (text, style, cause) in [("M8 # ours", "compact", "comments"), ("M8 . M7", "rows", "M7")] {
        let shell = Shell::new();
        shell.write("a.mapkey", text);
        shell.run(&format!("fmt a.mapkey --write --style {style}")).fails(1, cause);
        assert_eq!(shell.read("a.mapkey"), text);
    }
}

#[cfg(unix)]
#[test]
fn no_output_holds_what_a_terminal_would_obey() {
    let (shell, name) = (Shell::new(), "a\u{1b}[2J\u{9b}.mapkey");
    let text = "title\u{1b}[2J\n# \u{1b}]0;x\u{7}\u{9b}\tend\n# mapkey: allow \u{1b}[2J\nM8.F5";
    shell.write(name, text);
    for command in [
        "fmt",
        "convert",
        "shuffle",
        "shuffle --count 1",
        "shuffle --format json",
        "check",
        "check --format json",
        "check --format github",
        "score base --format human",
        "score --format json",
        "score --format csv",
        "snapshot",
    ] {
        let Run { out, err, .. } = shell.run(&format!("{command} {name}"));
        assert!(!out.is_empty(), "{command}: {err}");
        assert!(!(out + &err).contains(['\u{1b}', '\u{7}', '\u{9b}']), "{command}");
    }
    assert!(shell.run(&format!("fmt {name}")).out.contains("\tend\n"));
    shell.run(&format!("fmt --write {name}")).ok();
    assert!(shell.read(name).contains("# \u{1b}]0;x\u{7}\u{9b}\tend\n"));
}
