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
