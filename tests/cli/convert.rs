use crate::shell::*;

#[test]
fn formats_are_recognised_by_content() {
    let shell = Shell::new();
    for format in ["json", "url", "game-url", "catanatron"] {
        shell.write("board.txt", shell.run(&format!("convert base --to {format}")).ok());
        assert_eq!(shell.run("convert board.txt").ok(), mapkey::Preset::Base.key(), "{format}");
    }
}

#[test]
fn a_loss_warns_and_what_cannot_be_done_says_why() {
    let shell = Shell::new();
    shell.run("convert base --to visualizer").fails(0, "loses 9 ports");
    shell.run("convert extension --to constructor").fails(1, "19");
    shell.run("convert base --rotate 45").fails(2, "60");
}

#[test]
fn turning_carries_the_ports_along() {
    assert_eq!(Shell::new().run("convert S(r_O2).M8 --rotate 60").ok(), "S(br_O2)\n+M8\n");
    assert_eq!(Shell::new().run("convert S(r_O2).M8 --mirror").ok(), "M8.S(l_O2)\n");
}

#[test]
fn a_refused_game_link_says_which_flag_helps() {
    let shell = Shell::new();
    shell.write("green.mapkey", mapkey::Preset::Base.key().replace(".D.", ".G9."));
    for (arguments, code, cause, warning) in [
        ("green.mapkey", 1, "everyone on it; --base-url", "no desert"),
        (
            "extension --players 6",
            2,
            "the original game takes 2 to 4 players, not 6; --base-url",
            "",
        ),
    ] {
        let arguments = format!("convert {arguments} --to game-url");
        shell.run(&arguments).fails(code, cause);
        let own = shell.run(&format!("{arguments} --base-url http://localhost:3000"));
        assert!(own.err.contains(warning) && own.err.is_empty() == warning.is_empty(), "{own:?}");
        assert!(own.ok().starts_with("http://localhost:3000/game/new?"));
    }
}

#[test]
fn an_import_with_no_sea_warns_and_a_key_does_not() {
    let shell = Shell::new();
    let key = shell.pipe(shell.run("convert base --to visualizer").ok(), "convert -");
    assert!(key.err.contains("shuffler fails"), "{key:?}");
    assert_eq!(shell.pipe(key.ok(), "convert -").err, "");
}

#[test]
fn an_export_for_catanatron_names_the_loader() {
    let loader = "examples/catanatron_loader.py";
    Shell::new().run("convert base --to catanatron").fails(0, loader);
    assert!(repository(loader).contains("def load_map"));
}

#[test]
fn a_state_folder_warns_of_a_board_that_crashes_the_visualizer() {
    let shell = Shell::new();
    shell.write("green.mapkey", mapkey::Preset::Base.key().replace(".D.", ".G9."));
    let play = |board| {
        shell
            .run(&format!("play {board} --players 4 --bots 4 --seed 1 --turns 1 --state-dir state"))
    };
    play("green.mapkey").fails(0, "no desert");
    play("extension").fails(0, "hexagons of 7 and 19");
    assert!(!play("base").err.contains("visualizer"));
}
