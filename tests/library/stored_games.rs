//! Saves that the first release wrote, each beside the standings that it replayed them to.

use std::collections::BTreeSet;

use mapkey::Resource;
use mapkey::game::{Action, Game, Phase, Record, Standing};
use serde_json::Value;

use crate::support::*;

const GAMES: [&str; 3] = ["variants", "special-build", "unfinished"];

fn stored(name: &str, extension: &str) -> String {
    read(&format!("fixtures/stored/v1/games/{name}.{extension}"))
}

fn record(name: &str) -> Record {
    Record::from_json(&stored(name, "json")).unwrap()
}

/// The end of a game, in words that no change to the library's own wording touches.
fn standings(game: &Game) -> String {
    let line = |(seat, standing): (usize, Standing)| {
        let Standing { roads, settlements, cities, road_length, knights, .. } = standing;
        let view = game.view(seat);
        let hand: Vec<u32> =
            Resource::ALL[..5].iter().map(|&resource| view.hand()[resource].hundredths()).collect();
        format!(
            "seat {seat}: {} points, {settlements} settlements, {cities} cities, {roads} roads \
             (longest {road_length}), {knights} knights, {} development cards, hundredths {hand:?}\n",
            view.points(),
            standing.development_cards
        )
    };
    let seats: String = game.public_view().standings().enumerate().map(line).collect();
    format!("turn {}, outcome {:?}\n{seats}", game.turn(), game.outcome())
}

#[test]
fn version_1_saves_replay_to_their_standings() {
    for name in GAMES {
        assert_eq!(standings(&record(name).replay().unwrap()), stored(name, "standings"), "{name}");
    }
}

#[test]
fn version_1_saves_are_written_back_whole() {
    let saves = GAMES.map(|name| stored(name, "json"));
    for save in saves.into_iter().chain([read("fixtures/stored/v1/save.json")]) {
        let written = Record::from_json(&save).unwrap().to_json();
        assert_eq!(written, save.replace("\"version\": 1", "\"version\": 4"));
    }
}

#[test]
fn the_saves_hold_every_action_of_version_1() {
    let actions = GAMES.into_iter().flat_map(|name| record(name).actions);
    let names: BTreeSet<String> = actions
        .map(|(_, action)| match serde_json::json!(action) {
            Value::Object(fields) => fields.keys().cloned().collect(),
            name => name.as_str().unwrap().to_owned(),
        })
        .collect();
    assert_eq!(
        Vec::from_iter(names).join(" "),
        "accept bank buy cancel city decline discard end knight loaded_roll monopoly offer plenty \
         road road_building robber roll settlement steal trade_with"
    );
}

#[test]
fn the_saves_hold_fractions_and_building_between_turns() {
    let Record { rules, actions, .. } = record("variants");
    assert!(rules.dynamic_rates);
    let has = |wanted: fn(Action) -> bool| actions.iter().any(|&(_, action)| wanted(action));
    assert!(has(|action| matches!(action, Action::Bank { amount, .. } if !amount.is_whole())));
    assert!(has(
        |action| matches!(action, Action::Offer { give, .. } if !give.resources().total().is_whole())
    ));

    let Record { board, rules, seed, actions, .. } = record("special-build");
    let (mut game, mut built_between_turns) = (Game::with_rules(&board, rules, seed).unwrap(), 0);
    for (seat, action) in actions {
        built_between_turns +=
            u32::from(game.phase() == Phase::SpecialBuild && action != Action::End);
        game.apply(seat, action).unwrap();
    }
    assert!(built_between_turns > 0);
}
