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
            ("photo.mapkey", 1, "not UTF-8, or UTF-16 with a byte-order mark"),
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

const TERRAIN: &str = "hills forest pasture\nfields mountains hills fields\n\
    pasture forest desert pasture forest\nmountains fields forest hills\nfields pasture mountains\n";

#[test]
fn a_list_of_terrain_is_a_template_whose_numbers_a_shuffle_deals() {
    let run = Shell::new().pipe(TERRAIN, "shuffle - --seed 1");
    let board: mapkey::Board = run.ok().parse().unwrap();
    let letters = board.land().map(|(_, slot)| slot.terrain().unwrap().letter());
    assert_eq!(String::from_iter(letters), "CJGFMCFGJDGJMFJCFGM");
}

#[test]
fn ports_that_nobody_listed_are_said_to_be_assumed() {
    let shell = Shell::new();
    let words = shell.run("convert base --to words").ok();
    shell.write("bare.txt", words.split("Frame").next().unwrap());
    shell.write("whole.txt", &words);
    for command in ["render", "shuffle", "advise --games 10", "simulate --games 4 --casual"] {
        for (name, is_assumed) in [("bare.txt", true), ("whole.txt", false)] {
            let run = shell.run(&format!("{command} {name} -o out.html"));
            let told = [run.err, shell.read("out.html")].map(|text| text.contains("are assumed"));
            assert_eq!(told, [is_assumed; 2], "{command} {name}");
        }
    }
}

#[test]
fn a_folder_s_sidecar_files_are_passed_over() {
    let shell = Shell::new();
    shell.write("maps/a.mapkey", mapkey::Preset::Base.key());
    for name in ["._a.mapkey", "._gone.mapkey.snapshot", ".#a.mapkey", "__MACOSX/._a.mapkey"] {
        shell.write(&format!("maps/{name}"), b"\0\x05\x16\x07\0\x02\0\0Mac OS X");
    }
    shell.run("check maps").fails(0, "Checked 1 board");
    shell.run("snapshot maps --update").fails(0, "Compared 1 board: updated 1");
}

#[test]
fn a_random_map_of_pioneers_is_shuffled_for_each_game_but_for_its_pinned_tiles() {
    let shell = Shell::new();
    let file = repository("fixtures/pioneers/two-shores.game").replace("h1,", "h1+,");
    shell.write("fixed.game", &file);
    shell.write("random.game", format!("random-terrain\n{file}"));
    let written: mapkey::Board = shell.run("convert random.game").ok().parse().unwrap();
    let played = |name: &str, seed: u32| {
        shell.run(&format!("play {name} --bots 3 --turns 0 --seed {seed} --save g.json")).ok();
        mapkey::game::Record::from_json(&shell.read("g.json")).unwrap().board
    };
    assert_eq!(played("fixed.game", 1), written);
    let shuffled = shell.run("shuffle fixed.game --seed 3").ok().parse().unwrap();
    let boards = [played("random.game", 1), played("random.game", 2), shuffled];
    let (pinned, pieces) = (written.hex_at(2, 3).unwrap(), |board: &mapkey::Board| {
        let slots = || board.slots().map(|(_, slot)| slot);
        let mut terrain = Vec::from_iter(slots().map(|slot| (slot.terrain(), slot.trade())));
        let mut numbers = Vec::from_iter(slots().map(mapkey::Slot::number));
        terrain.sort();
        numbers.sort();
        (terrain, numbers, board.settings().clone())
    });
    assert_ne!(boards[0], boards[1]);
    for board in boards {
        assert_ne!(board, written);
        assert_eq!((board.get(pinned), pieces(&board)), (written.get(pinned), pieces(&written)));
    }
    shell.run("simulate random.game --games 4 --casual").fails(0, "each on a board of its own");
}
