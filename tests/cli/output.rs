//! Where results go, and what happens when they can't.

use std::io::Read;

use crate::shell::*;

#[test]
fn a_closed_pipe_ends_quietly() {
    let shell = Shell::new();
    let mut child = shell.command("shuffle --seed 1 --count 1000000").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    assert_eq!(Run::of(child), Run { code: 0, out: String::new(), err: String::new() });
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let shell = Shell::new();
    let full = std::fs::File::create("/dev/full").unwrap();
    Run::of(shell.command("render base").stdout(full).spawn().unwrap()).fails(2, "No space left");
}

#[test]
fn an_existing_file_survives_a_failure() {
    let shell = Shell::new();
    shell.write("board.png", "precious");
    shell.run("shuffle M7 -o board.png").fails(1, "M7");
    assert_ne!(shell.run("render base --width 0 -o board.png").code, 0);
    assert_eq!((shell.read("board.png").as_str(), shell.names_in(".").len()), ("precious", 1));
}

#[test]
fn a_file_that_cannot_be_written_is_named() {
    Shell::new().run("shuffle -o missing/board.svg").fails(2, "missing/board.svg");
    Shell::new().run("shuffle -o board.gif").fails(2, ".svg");
}

#[test]
fn a_pipe_gets_no_colour_and_no_escape_from_the_input() {
    let shell = Shell::new();
    shell.write("\u{1b}[31m.mapkey", "M7 # \u{1b}]0;title\u{7}");
    for run in [shell.run("check ."), shell.run("render base --format text --title \u{1b}[2J")] {
        assert!(!run.out.is_empty() && !(run.out + &run.err).contains('\u{1b}'));
    }
}
