use insta_cmd::assert_cmd_snapshot;
use mapkey::balance::{Rule, Score};

use crate::schema::Schema;
use crate::shell::*;

#[test]
fn the_main_job_gives_a_key_a_picture_and_a_seed_that_repeats_them() {
    let shell = Shell::new();
    let run = shell.run("shuffle -o board.svg");
    assert!(!run.err.contains("warning"), "{run:?}");
    let seed = run.err.split_whitespace().find(|word| word.parse::<u64>().is_ok()).unwrap();
    assert_eq!(shell.run(&format!("shuffle --seed {seed}")).ok(), run.out);
    assert_eq!(shell.pipe(&run.out, "render").ok(), shell.read("board.svg"));
    assert_eq!(shell.pipe(&run.out, "check --balance --deny warnings").code, 0);
}

#[test]
fn a_new_template_shuffles_to_a_playable_board() {
    let shell = Shell::new();
    let board = shell.pipe(shell.run("new --shape ring").ok(), "shuffle - --seed 1").ok();
    assert_eq!(
        Schema::named("simulate")
            .parse(&shell.pipe(board, "simulate --games 50 --seed 1 --format json").ok())["finished"],
        50
    );
}

#[test]
fn the_board_grows_with_the_players() {
    let land = |players| {
        Shell::new()
            .run(&format!("shuffle --players {players} --seed 1"))
            .ok()
            .parse::<mapkey::Board>()
            .unwrap()
            .land_count()
    };
    assert_eq!([2, 4, 5, 7, 10].map(land), [19, 19, 30, 41, 52]);
    Shell::new().run("new --players 11").fails(2, "2 to 10");
}

#[test]
fn a_pack_has_each_board_with_its_key_and_its_seed() {
    let (shell, schema) = (Shell::new(), Schema::named("shuffle"));
    let lines = shell.run("shuffle --count 3 --seed cup --format json -o pack.html").ok();
    let pack = shell.read("pack.html");
    assert!(pack.contains("Board 1 of 3") && pack.contains("mapkey shuffle --seed cup<"));
    assert_eq!((lines.lines().count(), pack.matches("<section>").count()), (3, 3));
    for board in lines.lines().map(|line| schema.parse(line)).skip(1) {
        let seed = board["seed"].as_str().unwrap();
        assert!(
            pack.contains(seed)
                && pack.contains(
                    &shell.run(&format!("shuffle --seed {seed}")).ok().trim_end().to_owned()
                )
        );
    }
}

#[test]
fn what_cannot_be_met_is_dropped_with_a_warning_unless_it_is_required() {
    let shell = Shell::new();
    shell.run("shuffle M3.M4 --seed 1").fails(0, "adjacent-same-terrain is impossible");
    shell.run("shuffle M3.M4 --require adjacent-same-terrain").fails(1, "stop requiring");
    shell.run("shuffle M3.F4 --count 9").fails(1, "only 4 different boards");
    shell.run("shuffle --allow rich-port --require rich-port").fails(2, "both allowed");
}

#[test]
fn a_rule_that_is_only_hard_is_kept_and_the_fallback_is_owned_up_to() {
    let crowded = "C5.F10.F11.C2.C11.J10-F8.D.J6.J11.J4.F3+S.F6.C8.F6.C3.F4-D.S.F8.F5.S(tl_O2).C2\
                   +F4.F5.D.C8.C3.C11+C2.J8.S.F5.D.D+J12.F8.J2.J11.J4.F4";
    let run = Shell::new().run(&format!("shuffle {crowded} --seed 16075801739044966477"));
    assert!(run.err.contains("the same fallback board"), "{run:?}");
    assert_eq!(run.err.matches("dropped a rule").count(), 1, "{run:?}");
    assert_eq!(Score::of(&run.ok().parse().unwrap()).broken_rules, [Rule::ResourcePips]);
}

#[test]
fn too_few_boards_still_make_a_pack() {
    let shell = Shell::new();
    shell.run("shuffle M3.F4 --count 9 -o pack.html").fails(1, "pack.html has only 4 boards");
    let pack = shell.read("pack.html");
    assert!(pack.matches("<section>").count() == 4 && pack.ends_with("</html>\n"));
}

#[test]
fn hints_name_the_flags() {
    let shell = Shell::new();
    shell.run("shuffle M6.F8").fails(1, "; pass --allow adjacent-reds");
    shell
        .run("shuffle --only tiles --desert coast")
        .fails(1, "numbers to --only, or use --desert any");
    shell.run("shuffle --corner-pips 9..6").fails(2, "write --corner-pips 6..9");
    shell.run("shuffle M3.F4 --count 9").fails(1, "lower --count");
    shell.run("play M6.F8.? --bots 4").fails(1, "`mapkey shuffle --allow adjacent-reds`");
}

#[test]
fn the_score_of_the_beginner_board() {
    let shell = Shell::new();
    assert_cmd_snapshot!(shell.command("score base"));
    let has_cibi = |board| {
        Schema::named("score").parse(&shell.run(&format!("score {board} --format json")).ok())["cibi"].is_object()
    };
    assert_eq!(["base", "extension"].map(has_cibi), [true, false]);
}
