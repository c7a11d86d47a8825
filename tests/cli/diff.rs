use mapkey::Preset;

use crate::shell::*;

#[test]
fn the_same_board_in_two_formats_has_no_changes() {
    let shell = Shell::new();
    shell.write("a.json", shell.run("convert base --to json").ok());
    assert_eq!(shell.run("diff base a.json").ok(), "");
}

#[test]
fn boards_are_aligned_before_they_are_compared() {
    let shell = Shell::new();
    shell.write("a.mapkey", format!("S.S.S-{}", Preset::Base.key().replace("M10", "M11")));
    let run = shell.run("diff base a.mapkey -o changes.svg");
    assert_eq!(run.code, 1);
    insta::assert_snapshot!(run.out);
    assert!(shell.read("changes.svg").contains("M10 → M11"));
}

#[test]
fn a_bad_side_is_named() {
    let shell = Shell::new();
    shell.write("a.mapkey", "M7");
    shell.run("diff base a.mapkey").fails(1, "a.mapkey:1:1");
    shell.run("diff base gone.mapkey").fails(2, "gone.mapkey");
}
