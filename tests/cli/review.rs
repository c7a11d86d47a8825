use mapkey::game::Record;

use crate::schema::Schema;
use crate::shell::*;

/// Red's first corner is the board's poorest.
fn with_a_short_game() -> Shell {
    let shell = Shell::new();
    let set_up =
        "0\nbuild road 0, 3\n14\nbuild road 14 19\n49\nbuild road 49, 45\n35\nbuild road 35, 40\n";
    let turns = "roll 6\nend\nroll 8\nend\n";
    let play = "play base --players 2 --bots 0 --points 4 --loaded-dice --seed 1 --save game.json";
    shell.pipe(format!("{set_up}{turns}"), play).fails(0, "--load game.json");
    shell
}

#[test]
fn a_review_names_a_poor_move_in_each_form() {
    let shell = with_a_short_game();
    let json = shell.run("review game.json --seat 1 --format json -o review.html").ok();
    let review = Schema::named("review").parse(&json);
    let mistakes = review["mistakes"].as_array().unwrap();
    assert!(mistakes.iter().any(|it| it["step"] == 0) && mistakes.iter().all(|it| it["seat"] == 0));
    assert!(shell.read("review.html").contains("Set-up: Red"));
}

#[test]
fn what_is_no_game_is_refused() {
    let shell = with_a_short_game();
    shell.run("review game.json --seat 3").fails(2, "no such seat");
    shell.run("review game.json -o review.svg").fails(2, "FILE.html");
    shell.pipe("S.F6.S", "review -").fails(1, "this is a board");
    shell.pipe(shell.run("convert base --to json").ok(), "review -").fails(1, "this is a board");
    shell.pipe(shell.run("new").ok(), "review -").fails(1, "this is a board");
    shell.pipe("\n", "review -").fails(1, "it is empty");
    shell.pipe(&shell.read("game.json")[..40], "review -").fails(1, "damaged");
}

#[test]
fn playing_on_from_a_turn_leaves_the_save_alone() {
    let shell = with_a_short_game();
    let whole = shell.read("game.json");
    shell.pipe("save cut.json\n", "play --load game.json --turn 1").fails(0, "--load");
    assert_eq!(shell.read("game.json"), whole);
    let [whole, cut] = [whole, shell.read("cut.json")].map(|it| Record::from_json(&it).unwrap());
    assert_eq!(cut.actions, whole.until_turn(1).unwrap().actions);
    shell.run("play --load game.json --turn 9").fails(2, "game.json");
}

#[test]
fn moves_on_one_line_are_made_in_order_until_one_is_refused_or_the_move_ends() {
    let shell = with_a_short_game();
    let play = |typed| shell.pipe(typed, "play --load game.json --save on.json").out;
    let out = play("hint roll; end\nroll 6; end; roll 8\n");
    assert!(out.contains("3 / Red: Ended the turn") && !out.contains("4 / Blue: Rolled"), "{out}");
    assert_eq!(out.matches("Refused").count(), 1, "{out}");
    assert!(out.contains("Refused: `roll 8` came after your move had ended"), "{out}");
    std::fs::remove_file(shell.path("on.json")).unwrap();
    let out = play("roll 6; build city 53; end\n");
    assert!(out.contains("3 / Red: Rolled 6") && !out.contains("3 / Red: Ended"), "{out}");
}
