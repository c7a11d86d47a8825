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
    assert!(
        pack.contains("Board 1 of 3") && pack.contains("mapkey shuffle --ports frame --seed cup<")
    );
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

#[test]
fn the_usual_board_gets_the_frame_and_a_named_one_keeps_its_sites() {
    let (shell, schema) = (Shell::new(), Schema::named("shuffle"));
    for (arguments, ports) in [
        ("--seed 1", "frame"),
        ("--players 6 --seed 1", "frame"),
        ("--players 7 --seed 1", "tokens"),
        ("base --seed 1", "tokens"),
        ("extension --seed 1", "tokens"),
    ] {
        let row = |flag: &str| {
            schema.parse(&shell.run(&format!("shuffle {arguments} --format json{flag}")).ok())
        };
        assert_eq!(row(""), row(&format!(" --ports {ports}")), "{arguments}");
        assert!(row("")["command"].as_str().unwrap().contains(&format!("--ports {ports}")));
    }
    let frame = "Frame: 3:1 and sheep, 3:1, short plain, 3:1 and brick, short sheep, lumber, \
                 3:1 and wheat, short 3:1, ore, short plain\n";
    assert!(shell.run("convert extension --to words").ok().ends_with(frame));
}

#[test]
fn a_map_s_comments_outlive_a_shuffle_and_a_conversion() {
    let shell = Shell::new();
    let map = "# By Ann\n@box(MF,4,5)  # two tiles\n# mapkey: allow no-desert\n?.S.?  # the row\n";
    let key = shell.pipe(map, "shuffle - --players 2 --seed 1").ok();
    let (comments, row) = key.split_once("@players(2)\n").unwrap();
    assert_eq!(comments, "# By Ann\n# two tiles\n# mapkey: allow no-desert\n");
    assert!(row.ends_with("  # the row\n"), "{key}");
    assert_eq!(shell.pipe(&key, "convert -").ok(), key);
    assert_eq!(shell.pipe(&key, "convert - --plain").ok(), row.replace("  # the row", ""));

    let lines = shell.pipe(map, "shuffle - --count 2 --seed 1").ok();
    assert_eq!(lines.matches("  # mapkey: allow no-desert\n").count(), 2);
    assert!(!shell.pipe(lines, "check --lines").out.contains("[no-desert]"));

    let bare = "?.?.?  # top\n-?.?.?.?-?.?.?.?.?+?.?.?.?+?.?.?";
    let framed = shell.pipe(bare, "shuffle - --ports frame --seed 1").ok();
    assert_eq!(framed.lines().position(|row| row.ends_with("# top")), Some(1));
}

#[test]
fn a_lock_takes_a_tile_as_a_message_names_it_and_refuses_plain_sea() {
    let shell = Shell::new();
    let with_lock = |board: &str, place: &str| {
        let mut command = shell.command(&format!("shuffle {board} --seed 1 --lock"));
        Run::of(command.arg(place).spawn().unwrap())
    };
    let locked = with_lock("base", "2:2,4:4").ok();
    assert!(locked.contains("-S.M10."), "{locked}");
    assert_eq!(with_lock("base", "row 2, tile 2, Row 4, tile 4").ok(), locked);
    with_lock("base", "2:1").fails(2, "row 2, tile 1 is plain sea");
    with_lock("base", "2:1").fails(2, "ore 10, is at row 2, tile 2");
    with_lock("M8._.F5", "1:2").fails(2, "is a gap");
    // The frame brings sea that this key lacks.
    shell
        .run("shuffle ?6.?8.?-?.?.?.?-?.?.?.?.?+?.?.?.?+?.?.? --ports frame")
        .fails(1, "from row 1, tile 1");
}
