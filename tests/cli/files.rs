//! What may be replaced, and what survives when it is.

use crate::shell::*;

const KEY: &str = "m8.D\n+F5\n";

#[test]
fn no_output_replaces_an_input() {
    let shell = Shell::new();
    shell.write("key.txt", KEY);
    shell.write("keys.html", "M8+D\nF5\n");
    for command in ["render", "shuffle", "simulate --games 1 --players 2 --points 3"] {
        shell.write("key.txt", mapkey::Preset::Base.key());
        shell.run(&format!("{command} ./key.txt -o key.txt")).fails(2, "an input of this command");
        assert_eq!(shell.read("key.txt"), mapkey::Preset::Base.key());
    }
    shell.run("render keys.html --lines -o keys.html").fails(2, "can't write keys.html");
    assert_eq!(shell.read("keys.html"), "M8+D\nF5\n");
}

#[test]
fn a_picture_replaces_only_a_picture() {
    let shell = Shell::new();
    let save = repository("fixtures/stored/v1/save.json");
    for (name, text, cause) in [
        ("key.txt", KEY, "holds a board"),
        ("key.svg", KEY, "holds a board"),
        ("game.svg", &save, "holds a saved game"),
        ("notes.txt", "milk and eggs", "something other than a picture"),
    ] {
        shell.write(name, text);
        shell.run(&format!("render base -o {name}")).fails(2, cause);
        assert_eq!(shell.read(name), text);
    }
    for name in ["a.svg", "a.png", "a.html", "a.txt", "a --format svg", "b --format text"] {
        for board in ["extension", "M8", "base"] {
            shell.run(&format!("render {board} -o {name}")).ok();
        }
    }
}

#[test]
fn a_file_that_is_no_key_is_left_alone() {
    let (shell, text) = (Shell::new(), "title Small\nmap\nm2,f6\n.\n");
    shell.write("small.txt", text);
    for command in ["check --fix --unsafe-fixes", "fmt --write"] {
        let run = shell.run(&format!("{command} small.txt"));
        assert_eq!(((run.out + &run.err).matches("error[").count(), run.code), (1, 1));
        assert_eq!(shell.read("small.txt"), text);
    }
}

#[test]
fn a_file_that_is_not_all_utf8_is_read_and_never_rewritten() {
    let (shell, bytes) = (Shell::new(), b"# Caf\xe9\nm8 . D\n");
    shell.write("a.mapkey", bytes);
    assert_eq!(shell.run("fmt a.mapkey --style compact").ok(), "M8.D\n");
    shell.run("check a.mapkey --fix").fails(2, "not all UTF-8");
    shell.run("fmt a.mapkey --write").fails(2, "not all UTF-8");
    assert_eq!(std::fs::read(shell.path("a.mapkey")).unwrap(), bytes);
}

#[test]
fn a_file_is_never_grown_past_what_can_be_read() {
    let rows = "S+".repeat(2_000) + "M8 #";
    let (shell, text) = (Shell::new(), rows.clone() + &"x".repeat((4 << 20) - rows.len() - 100));
    shell.write("a.mapkey", &text);
    shell.run("fmt a.mapkey --write").fails(1, "4 MiB");
    assert!(shell.read("a.mapkey") == text);
}

#[test]
fn a_snapshot_that_cannot_be_read_is_not_deleted() {
    let shell = Shell::new();
    shell.write("gone.mapkey.snapshot", r#"{"version": 99}"#);
    shell.run("snapshot . --update").fails(1, "version 99");
    assert_eq!(shell.names_in("."), ["gone.mapkey.snapshot"]);
}

#[cfg(unix)]
mod unix {
    use std::fs;
    use std::io::Read;
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};

    use super::*;

    #[test]
    fn a_redirected_input_is_an_input() {
        let shell = Shell::new();
        shell.write("key.svg", KEY);
        let input = fs::File::open(shell.path("key.svg")).unwrap();
        let run = Run::of(shell.command("render - -o key.svg").stdin(input).spawn().unwrap());
        run.fails(2, "an input of this command");
    }

    #[test]
    fn the_owner_and_the_mode_survive() {
        let (shell, facts) =
            (Shell::new(), |file: fs::Metadata| (file.uid(), file.gid(), file.mode()));
        shell.write("a.mapkey", KEY);
        let path = shell.path("a.mapkey");
        // Only root can give a file away. For others the owner is at least not changed.
        let _ = chown(&path, Some(1234), Some(4321));
        fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
        let before = facts(path.metadata().unwrap());
        shell.run("check a.mapkey --fix").ok();
        assert_eq!(
            (shell.read("a.mapkey"), facts(path.metadata().unwrap())),
            (KEY.to_uppercase(), before)
        );
    }

    #[test]
    fn links_survive() {
        let shell = Shell::new();
        shell.write("a.mapkey", "m08 . D");
        fs::hard_link(shell.path("a.mapkey"), shell.path("b.mapkey")).unwrap();
        shell.run("check a.mapkey --fix").ok();
        assert_eq!([shell.read("a.mapkey"), shell.read("b.mapkey")], ["M8 . D"; 2]);

        shell.write("deep/keep", "");
        symlink("real.svg", shell.path("deep/link.svg")).unwrap();
        shell.run("render base -o deep/link.svg").ok();
        assert!(
            shell.path("deep/link.svg").is_symlink()
                && shell.read("deep/real.svg").contains("<svg")
        );
        assert_eq!(shell.names_in("deep"), ["keep", "link.svg", "real.svg"]);

        symlink("loop.svg", shell.path("loop.svg")).unwrap();
        shell.run("render base -o loop.svg").fails(2, "in a circle");
    }

    #[test]
    fn a_run_that_is_killed_leaves_no_file_behind() {
        let shell = Shell::new();
        let mut child =
            shell.command("shuffle --seed 1 --count 1000000 -o p.html").spawn().unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut [0; 10]).unwrap();
        child.kill().unwrap();
        child.wait().unwrap();
        assert_eq!(shell.names_in("."), [""; 0]);
    }

    #[test]
    fn a_name_cannot_start_a_command_for_ci() {
        let shell = Shell::new();
        shell.write("::error::x.mapkey", "M8 . D");
        for command in ["fmt --check", "snapshot", "check --max-findings 0"] {
            let out = shell.run(&format!("{command} ::error::x.mapkey")).out;
            assert!(!out.lines().any(|line| line.starts_with("::")), "{out}");
        }
        shell.run("fmt --check ::error::x.mapkey").fails(1, "./::error::x.mapkey");
    }
}

#[test]
fn an_argument_brings_no_escape_into_an_error() {
    for command in
        ["\u{1b}[2J", "render --theme \u{1b}[2J", "check --\u{1b}[2J", "api a\n::error::"]
    {
        let shell = Shell::new();
        let run = Run::of(shell.command(command).env("CLICOLOR_FORCE", "1").spawn().unwrap());
        assert!(
            run.code == 2 && !run.err.contains("\u{1b}[2J") && !run.err.contains("\n::"),
            "{run:?}"
        );
    }
}

#[test]
fn lines_end_as_any_editor_ends_them() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<u8>>();
    for end in ["\n", "\r", "\r\n"] {
        let text = ["M8+D", "", "# čĊ", "M7", "F5"].join(end);
        for bytes in [utf16(&format!("\u{feff}{text}")), text.into_bytes()] {
            let run = Shell::new().pipe(bytes, "fmt --lines --style compact");
            assert!(run.out == "M8+D\nF5\n" && run.err.contains(":4:1"), "{run:?}");
        }
    }
    Shell::new().pipe("M8\n#NAME?\n", "fmt --lines").fails(1, "lost-row");
}
