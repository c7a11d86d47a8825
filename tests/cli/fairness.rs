use crate::schema::Schema;
use crate::shell::*;

/// Small and short, with one corner far richer than any other.
const LOPSIDED: &str = "@players(2)\n@points(5)\nM8.F6.G2.J12+C5.J11.D.F12-G3.M2.C11.J3";

#[test]
fn a_playtest_reports_both_kinds_of_player_and_can_deny_an_uneven_board() {
    let (shell, simulate) = (Shell::new(), format!("simulate {LOPSIDED} --games 400 --seed 1"));
    let report =
        Schema::named("simulate").parse(&shell.run(&format!("{simulate} --format json")).ok());
    assert_eq!(report["good_openings"]["verdict"], "uneven");
    let words = shell.run(&format!("{simulate} -o report.svg")).ok();
    for text in [words, shell.read("report.svg")] {
        assert!(
            ["Casual players", "Good openers", "It most often takes corner"]
                .iter()
                .all(|part| text.contains(part)),
            "{text}"
        );
    }
    shell.run(&format!("{simulate} --deny slow,uneven")).fails(1, "is uneven");
    shell.run("simulate base --games 8 --seed 1 --deny uneven,slow").ok();
    shell
        .run("simulate base --games 8 --seed 1 --deny inconclusive")
        .fails(1, "not shown to be fair");
    for flag in ["--casual", "--bot random"] {
        assert!(
            shell
                .run(&format!("{simulate} --format json {flag}"))
                .ok()
                .contains(r#""good_openings":null"#)
        );
    }
}

#[test]
fn advice_comes_as_a_table_as_json_and_as_a_picture() {
    let (shell, advise) = (Shell::new(), "advise base --taken 12,31 --games 40");
    let advice = Schema::named("advise").parse(&shell.run(&format!("{advise} --format json")).ok());
    let table = shell.run(&format!("{advise} --top 3 -o next.svg")).ok();
    let (best, lines) = (&advice["corners"][0], table.lines().collect::<Vec<_>>());
    assert_eq!((lines[0], lines.len()), ("Orange's first settlement", 6));
    assert!(
        lines[3].trim().starts_with(&best["id"].to_string())
            && lines[3].contains(best["tiles"].as_str().unwrap())
    );
    assert!(shell.read("next.svg").contains(&format!("The best is corner {}", best["id"])));
}

#[test]
fn advice_that_cannot_be_given_says_why() {
    let shell = Shell::new();
    shell.run("advise base --taken 12,17").fails(1, "can't be on corner 17");
    shell.run("advise base --taken 12;17").fails(2, "such as 12,31");
    shell.run("advise ?.?.?").fails(1, "shuffle");
}

#[test]
fn improve_prints_the_key_and_tells_the_swaps_and_the_shares() {
    let shell = Shell::new();
    let run =
        shell.run(&format!("improve {LOPSIDED} --swaps 1 --seed 1 --format json -o swaps.svg"));
    let found = Schema::named("improve").parse(&run.ok());
    assert_ne!(found["mapkey"], found["original"]);
    assert!(shell.read("swaps.svg").contains("1. Swap"));
    let board: mapkey::Board = LOPSIDED.parse().unwrap();
    let swap = &found["swaps"][0];
    for hex in serde_json::from_value::<[mapkey::Hex; 2]>(swap["hexes"].clone()).unwrap() {
        assert!(swap["text"].as_str().unwrap().contains(&board.place(hex)), "{swap}");
    }
    let unchanged = shell.run(&format!("improve {LOPSIDED} --swaps 0 --seed 1"));
    assert!(
        unchanged.err.contains("Good openers") && unchanged.err.contains("warning: No swap"),
        "{unchanged:?}"
    );
    assert!(unchanged.ok().contains("M8.F6.G2.J12\n+C5"));
    shell.run("improve M8.F5").fails(1, "no swap can mend this board");
}

#[test]
fn a_player_chooses_a_seat_and_opponents_and_can_type_a_hint_back() {
    let (shell, play) = (Shell::new(), "play base --seat 3 --bot expert --seed 1");
    let out = shell.pipe("hint\n", play).ok();
    assert!(
        out.starts_with("You play Orange") && out.contains("0 / Blue: Built settlement"),
        "{out}"
    );
    let hint = out.lines().find(|line| line.contains("%  build settlement")).unwrap();
    let command = hint.split("  ").find(|part| part.starts_with("build")).unwrap();
    assert!(shell.pipe(format!("{command}\n"), play).ok().contains("0 / Orange: Built settlement"));
    shell.run("play base --seat 5").fails(2, "no seat 5");
}

#[test]
fn the_log_leaves_out_the_bots_haggling_unless_it_is_asked_for() {
    let log = |flag: &str| Shell::new().run(&format!("play base --bots 4 --seed 1{flag}")).ok();
    let (quiet, full) = (log(""), log(" --full-log"));
    let is_haggling = |line: &&str| {
        [": Offered", ": Accepted", ": Declined", ": Withdrew"]
            .iter()
            .any(|mark| line.contains(mark))
    };
    assert!(quiet.len() < full.len() && quiet.contains("with Blue"));
    assert!(quiet.lines().eq(full.lines().filter(|line| !is_haggling(line))));
}

#[test]
fn a_save_keeps_its_opponents() {
    let shell = Shell::new();
    let start = "play base --players 2 --bot expert --seed 1 --save game.json";
    shell.pipe("quit\n", start).ok();
    Schema::named("record").parse(&shell.read("game.json"));
    let reply = |flags: &str| {
        let log = shell.pipe("12\n11\nquit\n", &format!("play --load game.json{flags}")).ok();
        log.lines().filter(|line| line.contains("Blue: Built")).collect::<String>()
    };
    assert_eq!(reply(""), reply(" --bot expert"));
    assert_ne!(reply(""), reply(" --bot random"));
}

#[test]
fn games_that_never_end_get_their_cause_and_comments_outlive_improve() {
    let shell = Shell::new();
    let run = shell.run("simulate M8.F6.G5.J4+C9.J10.F3.G4-G3.M9.C5.J11 --players 3 --points 14 --games 40 --seed 1 --deny slow");
    assert!(run.out.contains("add land, or play to fewer points") && run.code == 1, "{run:?}");
    assert!(
        shell
            .pipe(format!("# By Ann\n{LOPSIDED}"), "improve --swaps 0 --seed 1")
            .ok()
            .starts_with("# By Ann\n")
    );
}

#[test]
fn a_finished_draft_gets_each_seat_s_chance() {
    let (shell, advise) = (Shell::new(), "advise base --players 2 --taken 12,0,2,31 --games 20");
    let advice = Schema::named("advise").parse(&shell.run(&format!("{advise} --format json")).ok());
    let table = shell.run(&format!("{advise} -o end.svg")).ok();
    let blue = 100.0 * advice["chances"][1]["share"].as_f64().unwrap();
    assert!(table.contains(&format!(" 2 Blue      {blue:5.1}%")), "{table}");
    assert!(shell.read("end.svg").contains(&format!("Blue {blue:.0}%")));
}

#[test]
fn a_seat_s_usual_corners_are_a_pair_that_it_took() {
    let shell = Shell::new();
    let run = format!("simulate {LOPSIDED} --games 300 --seed 1 --format json --games-out g.jsonl");
    let report = Schema::named("simulate").parse(&shell.run(&run).ok());
    let games: Vec<serde_json::Value> =
        shell.read("g.jsonl").lines().map(|row| serde_json::from_str(row).unwrap()).collect();
    for seat in 0..2 {
        let openings = || games.iter().map(|game| &game["seats"][seat]["opening"]);
        let times = |pair: &serde_json::Value| openings().filter(|&other| other == pair).count();
        let usual = [0, 1].map(|pick| report["profiles"][seat]["corners"][pick]["id"].clone());
        assert_eq!(Some(times(&usual.to_vec().into())), openings().map(times).max());
    }
}

#[test]
fn improve_keeps_to_what_a_map_never_wants() {
    // Every other pairing of these terrains and numbers is ruled out.
    let board: mapkey::Board = LOPSIDED.parse().unwrap();
    let tiles = "MFGJC".chars().flat_map(|t| [2, 3, 5, 6, 8, 11, 12].map(|n| format!("{t}{n}")));
    let absent = tiles.filter(|tile| board.land().all(|(_, slot)| slot.to_string() != *tile));
    let map = format!("@never({})\n{LOPSIDED}", absent.collect::<Vec<_>>().join(","));
    let shell = Shell::new();
    let key = shell.pipe(map, "improve --swaps 1 --seed 1").ok();
    assert!(!shell.pipe(key, "check").out.contains("unmet-want"));
}
