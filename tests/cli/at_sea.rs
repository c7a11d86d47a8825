//! Seafarers, from `new` to a played game.

use mapkey::game::Record;
use serde_json::Value;

use crate::shell::*;

fn with_scenario(name: &str) -> Shell {
    let shell = Shell::new();
    let template = shell.run(&format!("new --scenario {name} --players 3 --seed 1")).ok();
    shell.write("sea.mapkey", shell.pipe(template, "shuffle - --seed 1").ok());
    shell
}

#[test]
fn a_scenario_is_shuffled_checked_and_won_at_sea() {
    let shell = with_scenario("new-shores");
    shell.run("check sea.mapkey --deny warnings").ok();
    let simulate = "simulate sea.mapkey --games 100 --casual --seed 1";
    let report: Value =
        serde_json::from_str(&shell.run(&format!("{simulate} --format json")).ok()).unwrap();
    assert_eq!(report["finished"], 100);
    assert!(report["at_sea"]["winners_abroad"].as_f64().unwrap() >= 0.75, "{report}");
    assert!(shell.run(simulate).ok().contains("At sea: "));
}

#[test]
fn a_scenario_takes_other_rules_but_keeps_its_ships_and_its_box() {
    let shell = Shell::new();
    let key = shell.run("new --scenario four-islands --points 9").ok();
    assert!(["@points(9)", "@box(", "@never("].iter().all(|part| key.contains(part)), "{key}");
    shell
        .run("new --scenario four-islands --set ships=0 --set pirate=false")
        .fails(2, "needs ships");
    shell.run("new --scenario four-islands --players 7").fails(2, "none for 7");
    shell.run("new --shape islands").fails(0, "--rules seafarers");
}

#[test]
fn a_game_in_the_fog_is_saved_and_replays_to_its_end() {
    let shell = with_scenario("fog-islands");
    let out = shell.run("play sea.mapkey --bots 3 --seed 1 --save end.json").ok();
    assert!(out.contains("ship") && out.contains("fog"), "{out}");
    let game = Record::from_json(&shell.read("end.json")).unwrap().replay().unwrap();
    assert!(game.outcome().is_some() && out.contains(" wins "));
}

#[test]
fn a_file_of_pioneers_is_played_by_its_own_rules_and_never_rewritten() {
    let (shell, file) = (Shell::new(), include_str!("../../fixtures/pioneers/two-shores.game"));
    shell.write("map.game", file);
    let report = shell.run("simulate map.game --games 20 --casual --seed 1 --format json").ok();
    let report: Value = serde_json::from_str(&report).unwrap();
    assert_eq!(report["seats"].as_array().unwrap().len(), 3);
    assert!(report["at_sea"].is_object(), "{report}");
    shell.run("check map.game --fix --unsafe-fixes");
    shell.run("fmt map.game --write");
    assert_eq!(shell.read("map.game"), file);
    shell.run("convert map.game --to catanatron").fails(1, "gold");
}

#[test]
fn the_robber_and_the_pirate_are_told_apart_by_the_ids_on_the_board() {
    let game = "play @ships(5)@pirate(true)M8.F5.G4.C9.J6.M3.S.S --players 2 --bots 0 --seed 1";
    let out = Shell::new().pipe("pirate 1\nrobber 6\n", game).out;
    assert!(out.contains("tile 1 shows none") && out.contains("try `pirate 6`"), "{out}");
}
