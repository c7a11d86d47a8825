//! What `BOARD` may be, for every command.

use crate::shell::*;

const READERS: [&str; 8] =
    ["check", "fmt", "convert", "render", "score", "shuffle", "simulate", "play"];

#[test]
fn a_file_comes_before_a_preset_and_a_preset_before_a_key() {
    let shell = Shell::new();
    assert_eq!(shell.run("fmt base").ok(), mapkey::Preset::Base.key());
    assert_eq!(shell.run("fmt M8+D").ok(), "M8\n+D\n");
    assert_eq!(shell.run("convert https://a.test/?mapkey=M8%2BD").ok(), "M8\n+D\n");
    assert_eq!(shell.pipe("F5", "fmt").ok(), "F5\n");
    shell.write("base", "G9");
    assert_eq!(shell.run("fmt base").ok(), "G9\n");
}

#[test]
fn every_command_names_what_is_wrong_with_its_input() {
    let shell = Shell::new();
    shell.write("empty.mapkey", "");
    shell.write("photo.mapkey", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\xff");
    shell.write("huge.mapkey", "S.".repeat(3 << 20));
    for command in READERS {
        for (board, code, cause) in [
            ("maps/mine.mapkey", 2, "no such file"),
            ("empty.mapkey", 1, "empty"),
            ("photo.mapkey", 1, "not UTF-8 or UTF-16 text"),
            ("huge.mapkey", 1, "4 MiB"),
            ("S.M7", 1, "M7"),
        ] {
            shell.run(&format!("{command} {board}")).fails(code, cause);
        }
    }
}

#[test]
fn a_command_that_needs_a_whole_board_says_to_shuffle_a_template() {
    for command in ["score M?", "convert M? --to json"] {
        Shell::new().run(command).fails(1, "shuffle");
    }
}

#[test]
fn lines_are_boards_and_a_bad_one_does_not_stop_the_rest() {
    let run = Shell::new().pipe("M8+D\n\nM7\r\nf5\n", "fmt --lines --style compact");
    assert_eq!((run.code, run.out.as_str()), (1, "M8+D\nF5\n"));
    assert!(run.err.contains(":3:1"), "{}", run.err);
}
