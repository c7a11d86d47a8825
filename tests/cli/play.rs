use mapkey::game::{Outcome, Record};

use crate::shell::*;

const TWO_PEOPLE: &str = "play base --players 2 --bots 0 --points 3 --loaded-dice --seed 1";
const SET_UP: &str = "12\nbuild road 12, 17\nBUILD Settlement 14\nbuild road 14 19\n49\nbuild road 49, 45\n35\nbuild road 35, 40\n";

/// The log, the prompts and the refusals, without the pictures.
fn talk(out: &str) -> String {
    let is_talk =
        |line: &&str| [" / ", "> ", "Refused", " wins "].iter().any(|mark| line.contains(mark));
    out.lines().filter(is_talk).collect::<Vec<_>>().join("\n")
}

fn saved(shell: &Shell, name: &str) -> Record {
    Record::from_json(&shell.read(name)).unwrap()
}

#[test]
fn two_people_play_a_whole_game() {
    let turns = "end\nrol\nroll 10\ntrade 1 ore for 1 wheat\naccept\ntrade with blue\nend\n\
                 roll 7\n!7\nbank sheep ore\ngo\nroll 3\nbuild city 12\nend\nroll 10\nend\nroll 2\nbuild city 12\n";
    let shell = Shell::new();
    insta::assert_snapshot!(talk(&shell.pipe(format!("{SET_UP}{turns}"), TWO_PEOPLE).ok()));
    let kept = saved(&shell, "mapkey-save.json").replay().unwrap();
    assert!(matches!(kept.outcome(), Some(Outcome::Won(_))));
}

#[test]
fn the_roll_is_told_again_below_the_board() {
    let out = Shell::new().pipe(format!("{SET_UP}roll 10\n"), TWO_PEOPLE).ok();
    assert!(out.contains("The roll was 10. Red has 1 wheat and 2 ore."), "{out}");
}

#[test]
fn a_person_who_leaves_hands_the_seat_to_a_bot() {
    let shell = Shell::new();
    shell.pipe("12\nleave\n", "play --seed 1 --decimal --dynamic --save end.json").ok();
    assert!(matches!(saved(&shell, "end.json").replay().unwrap().outcome(), Some(Outcome::Won(_))));
}

#[test]
fn the_end_of_the_input_saves_without_overwriting() {
    let shell = Shell::new();
    shell.pipe(SET_UP, TWO_PEOPLE).fails(0, "--load mapkey-save.json");
    shell.pipe("12\n", TWO_PEOPLE).fails(0, "--load mapkey-save-2.json");
    assert_eq!(
        ["mapkey-save.json", "mapkey-save-2.json"].map(|name| saved(&shell, name).actions.len()),
        [8, 1]
    );
}

#[test]
fn a_loaded_game_has_the_same_dice_to_come() {
    let (shell, turns) = (Shell::new(), "roll\nend\n".repeat(3));
    let rolls = |out: String| {
        out.lines().filter(|line| line.contains("Rolled")).map(String::from).collect::<Vec<_>>()
    };
    let unbroken = rolls(shell.pipe(format!("{SET_UP}save early.json\n{turns}"), TWO_PEOPLE).ok());
    assert!(!unbroken.is_empty());
    assert_eq!(rolls(shell.pipe(turns, "play --load early.json").ok()), unbroken);
}

#[test]
fn bad_commands_and_undone_moves_leave_no_trace() {
    let shell = Shell::new();
    shell.write("mine.mapkey", "M8");
    let noise = "roll 99\nroll -1\nbuild road 99999999999999999999\ndiscard 1e9 ore\n\0\u{1b}\nsave mine.mapkey\nroll 10\nundo\n";
    let out =
        shell.pipe(format!("{SET_UP}{noise}"), &format!("{TWO_PEOPLE} --save game.json")).ok();
    assert_eq!((out.matches("Refused").count(), saved(&shell, "game.json").actions.len()), (6, 8));
    assert_eq!(shell.read("mine.mapkey"), "M8");
}

#[test]
fn a_damaged_save_is_refused_at_its_step() {
    let shell = Shell::new();
    shell.write(
        "save.json",
        repository("fixtures/stored/v1/save.json").replacen("\"roll\"", "\"end\"", 1),
    );
    shell.run("play --load save.json").fails(1, "step 13");
}

#[test]
fn bots_stop_at_the_turn_limit_and_export_the_state() {
    let shell = Shell::new();
    assert!(
        shell
            .run("play --bots 4 --seed 1 --turns 2 --state-dir watch")
            .ok()
            .ends_with("Stopped after turn 2, with no winner.\n")
    );
    assert_eq!(shell.names_in("watch"), ["base_map.json", "board.svg", "state.json"]);
    assert_eq!(shell.read("watch/state.json").matches("SETTLEMENT").count(), 8);

    let crowd = shell.run("play --players 5 --bots 5 --seed 1 --turns 3 --state-dir crowd");
    assert_eq!(
        (crowd.err.matches("warning").count(), shell.names_in("crowd")),
        (1, vec!["board.svg".into()])
    );
}

#[test]
fn with_step_each_turn_waits_for_go() {
    let out = Shell::new().pipe("go\ngo\n", "play --bots 4 --seed 1 --step").ok();
    assert_eq!(out.matches("Rolled").count(), 2);
}

#[test]
fn the_api_answers_each_line_with_a_line() {
    let lines = [
        &br#"{"request": "addPlayer", "userName": "Ann"}"#[..],
        b"\xff{",
        &vec![b'x'; 5 << 20],
        br#"{"request": "removePlayer", "id": 0}"#,
    ];
    let out = Shell::new().pipe(lines.join(&b'\n'), "api").ok();
    assert_eq!(
        out.lines().map(|reply| reply.starts_with(r#"{"ok":true"#)).collect::<Vec<_>>(),
        [true, false, false, true]
    );
}

#[test]
fn several_people_get_a_secret_seed() {
    for (flags, is_secret) in [("--bots 2", true), ("--seat 1,3", true), ("--bots 3", false)] {
        let shell = Shell::new();
        let run = shell.pipe("12\nstatus\n", &format!("play base {flags}"));
        let seed = saved(&shell, "mapkey-save.json").seed.to_string();
        assert_eq!(format!("{run:?}").contains(&seed), !is_secret, "{run:?}");
        assert_eq!(seed.len() > 9, is_secret);
    }
}

#[test]
fn a_state_folder_is_used_again_unless_its_files_are_another_program_s() {
    let play = "play --bots 4 --turns 1 --state-dir watch --seed";
    let own = Shell::new();
    for board in ["1 base", "2 extension --players 4", "3 base"] {
        own.run(&format!("{play} {board}")).ok();
    }
    for (name, text) in [
        ("state.json", r#"{"my": "only copy"}"#),
        ("state.json", r#"{"roads": [], "buildings": []}"#),
        ("base_map.json", r#"{"tiles": [{"q": 0, "r": 0, "resource": "ORE", "number": 8}]}"#),
    ] {
        let (shell, path) = (Shell::new(), format!("watch/{name}"));
        shell.write(&path, text);
        shell.run(&format!("{play} 1")).fails(2, "mapkey did not write");
        assert_eq!((shell.read(&path), shell.names_in("watch")), (text.into(), vec![name.into()]));
    }
}
