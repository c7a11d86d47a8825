//! A game is never lost, and saving one loses nothing else.

use std::io::{BufRead, BufReader, Write};

use mapkey::game::{Action, Record};

use crate::shell::*;

fn saved(shell: &Shell, name: &str) -> Record {
    Record::from_json(&shell.read(name)).unwrap()
}

#[test]
fn a_game_is_on_disk_after_each_move() {
    for (flags, name) in [(" --save g.json", "g.json"), ("", "mapkey-save.json")] {
        let shell = Shell::new();
        let mut game = shell.command(&format!("play base --seed 1{flags}")).spawn().unwrap();
        writeln!(game.stdin.as_mut().unwrap(), "build settlement 12").unwrap();
        let mut lines = BufReader::new(game.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        assert!(lines.any(|line| line.contains("Built settlement at node 12")));
        game.kill().unwrap();
        game.wait().unwrap();
        assert_eq!(saved(&shell, name).actions, [(0, Action::Settlement(mapkey::CornerId(12)))]);
        assert_eq!(shell.names_in("."), [name]);
    }
}

#[test]
fn another_game_is_kept_under_a_free_name() {
    for first in ["12\n", "12\nleave\n"] {
        let shell = Shell::new();
        shell.pipe(first, "play --seed 1 --save g.json").ok();
        let before = shell.read("g.json");
        shell.pipe("14\n", "play --seed 2 --save g.json").fails(0, "which is now g-2.json");
        assert_eq!((shell.read("g-2.json"), saved(&shell, "g.json").seed), (before, 2.into()));
        assert_eq!(shell.names_in("."), ["g-2.json", "g.json"]);
    }
}

#[test]
fn a_game_of_bots_and_the_game_that_was_loaded_are_replaced() {
    let shell = Shell::new();
    shell.run("play --seed 1 --bots 4 --turns 3 --save g.json").ok();
    shell.pipe("12\n", "play base --seed 2 --save g.json").ok();
    shell.pipe("undo\n14\n", "play --load g.json --save ./g.json").ok();
    assert_eq!(saved(&shell, "g.json").actions, [(0, Action::Settlement(mapkey::CornerId(14)))]);
    assert_eq!(shell.names_in("."), ["g.json"]);
}

#[test]
fn a_file_that_is_not_known_to_be_a_save_is_not_replaced() {
    let later =
        repository("fixtures/stored/v1/save.json").replace("\"version\": 1", "\"version\": 99");
    for text in [r#"{"name": "mapkey", "rules": [1], "actions": [2]}"#, "M8", &later] {
        let shell = Shell::new();
        shell.write("g.json", text);
        shell.pipe("12\n", "play --save g.json").fails(2, "not a save");
        assert_eq!(shell.read("g.json"), text);
    }
}

#[test]
fn a_save_given_as_a_board_says_how_to_go_on() {
    let shell = Shell::new();
    shell.write("it's$mine.json", repository("fixtures/stored/v1/save.json"));
    let run = shell.run("play it's$mine.json");
    let command = run.err.lines().find_map(|line| line.split_once("go on with it: ")).unwrap().1;
    assert_eq!(shlex::split(command).unwrap(), ["mapkey", "play", "--load", "it's$mine.json"]);
}

#[test]
fn a_named_save_stays_where_it_was_made() {
    let shell = Shell::new();
    shell.pipe("12\nsave early.json\nbuild road 12, 17\n", "play base --seed 1").ok();
    assert_eq!(saved(&shell, "early.json").actions.len(), 1);
    assert!(saved(&shell, "mapkey-save.json").actions.len() > 1);
}

#[test]
fn a_game_that_a_person_had_a_part_in_is_kept_however_it_ends() {
    for (input, flags, is_kept) in
        [("12\nleave\n", "", true), ("12\nleave\n", " --turns 2", true), ("", " --bots 4", false)]
    {
        let shell = Shell::new();
        shell.pipe(input, &format!("play base --seed 1{flags}")).ok();
        assert_eq!(shell.names_in("."), &["mapkey-save.json"][..usize::from(is_kept)]);
    }
}
