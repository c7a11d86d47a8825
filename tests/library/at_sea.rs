//! Whole games with ships: the API, the table, the bots and the playtest.

use std::collections::BTreeSet;

use mapkey::bots::Kind;
use mapkey::game::{EventKind, RefusalKind, RuleSet, Rules};
use mapkey::playtest::{Adviser, Playtest};
use mapkey::shape::Scenario;
use mapkey::table::{Occupant, Table};
use mapkey::{Board, Rng, shuffle};
use serde_json::{Value, json};

use crate::api_client::Client;

const ISLES: &str = "@rules(seafarers) @start(home) @bonus(2)
S.S.S.S.S.S.S.S.S
-S.C9.F5.G10.S.S.M6:b.A4:b.S.S
-S.J6.M3.C11.J4.S.S.F9:b.S.~G5.S
-S.G4.F8.D.G9.M5.S.~F4.S.~S.~A10.S
+S.M10.J2.F11.C8.S.C3:b.S.S.~J9.S
+S.C5.G6.J10.S.S.G8:b.F12:b.S.S
+S.S.S.S.S.S.S.S.S";

fn isles() -> (Board, Rules) {
    with_its_rules(ISLES.parse().unwrap())
}

fn scenario(scenario: Scenario) -> (Board, Rules) {
    with_its_rules(shuffle::filled(&scenario.template(4, 1.into()).unwrap(), 1.into()).unwrap())
}

fn with_its_rules(board: Board) -> (Board, Rules) {
    let rules = RuleSet::from(board.settings()).rules().unwrap();
    (board, rules)
}

fn names(objects: &[Value], field: &str) -> BTreeSet<String> {
    objects.iter().map(|object| object[field].as_str().unwrap().into()).collect()
}

#[test]
fn the_api_carries_every_move_and_event_of_the_sea() {
    let (mut sent, mut events) = (Vec::new(), Vec::new());
    for seed in 1..=6 {
        let mut client = Client::seated(json!({"mapkey": ISLES, "seed": seed}), 1, 3);
        let mut rng = Rng::new(seed.into());
        while let Some((player, actions)) = client.mover() {
            // By kind first, or the many moves of ships would crowd out the rest.
            let kinds = Vec::from_iter(names(&actions, "action"));
            let kind = &kinds[rng.below(kinds.len())];
            let alike: Vec<_> = actions.iter().filter(|action| action["action"] == *kind).collect();
            sent.push(alike[rng.below(alike.len())].clone());
            client.perform(player, sent[sent.len() - 1].clone());
        }
        assert!(client.state(0)["winner"].is_u64());
        events.extend(client.events(0));
    }
    let (sent, events) = (names(&sent, "action"), names(&events, "event"));
    for action in ["buildShip", "moveShip", "movePirate"] {
        assert!(sent.contains(action), "{action}");
    }
    for event in ["builtShip", "movedShip", "movedPirate", "pickedGold", "liftedFog", "earnedBonus"]
    {
        assert!(events.contains(event), "{event}");
    }
}

#[test]
fn a_game_is_the_same_wherever_the_key_puts_the_hidden_tiles() {
    let swapped = ISLES.replace("~S.~A10", "~A10.~S");
    let [first, second] = [ISLES, &swapped].map(|key| {
        let mut client = Client::seated(json!({"mapkey": key, "seed": 2}), 0, 4);
        (client.state(0), client.events(0))
    });
    assert!(swapped != ISLES && names(&first.1, "event").contains("liftedFog"));
    assert_eq!(first, second);
}

#[test]
fn a_tile_under_fog_has_no_kind_and_no_number() {
    let state = Client::seated(json!({"mapkey": ISLES}), 4, 0).state(0);
    let tiles = state["board"]["tiles"].as_array().unwrap();
    let fog: Vec<_> = tiles.iter().filter(|tile| tile["type"] == "FOG").collect();
    assert_eq!(fog.len(), 5);
    assert!(fog.iter().all(|tile| tile["number"].is_null()));
}

#[test]
fn most_winners_have_settled_abroad() {
    let (board, rules) = scenario(Scenario::NewShores);
    let report = Playtest::new(&board, rules).games(200).run(1.into()).unwrap();
    let at_sea = report.at_sea.unwrap();
    assert_eq!(report.finished, 200);
    assert!(at_sea.winners_abroad > 0.75 && at_sea.fog_lifted == 0.0, "{at_sea:?}");
    assert!(at_sea.points_abroad >= 3.0 * at_sea.winners_abroad, "{at_sea:?}");
}

#[test]
fn a_playtest_on_land_says_nothing_of_the_sea() {
    let report = Playtest::new(&Board::base(), Rules::default()).games(10).run(1.into()).unwrap();
    assert_eq!(report.at_sea, None);
}

#[test]
fn the_expert_sails_and_its_game_replays_from_a_save() {
    let (board, rules) = scenario(Scenario::NewShores);
    let mut table = Table::start(board, rules, 1.into()).unwrap();
    for seat in 0..4 {
        table.seat(seat, Occupant::Bot(Kind::Expert)).unwrap();
    }
    table.play_bots(1_000);
    assert!(table.game().public_view().standings().any(|own| own.ships > 1 && own.bonus > 0));
    let saved = mapkey::game::Record::from_json(&table.record().to_json()).unwrap();
    assert_eq!(&saved.replay().unwrap(), table.game());
}

#[test]
fn a_move_that_lifted_fog_is_not_undone() {
    let (board, rules) = scenario(Scenario::FogIslands);
    let mut table = Table::start(board, rules, 1.into()).unwrap();
    let mut bots = [1, 2, 3, 4].map(|seed| Kind::Standard.bot(seed.into()));
    while !table.open_events(0).any(|(_, event)| matches!(event.kind, EventKind::Found(..))) {
        let seat = table.game().next_to_act().expect("the game ended under fog");
        table.act(seat, &[bots[seat].act(table.game().view(seat))]).unwrap();
    }
    assert_eq!(table.undo().unwrap_err().kind(), RefusalKind::Revealing);
}

#[test]
fn advice_keeps_to_the_home_zone_and_sends_ships() {
    let (board, rules) = isles();
    let advice = Adviser::new(&board, rules).games(100).run(1.into()).unwrap();
    for corner in &advice.corners {
        let hexes = board.topology().corner(corner.id).unwrap().hexes();
        assert!(hexes.iter().all(|&hex| board.zone(hex).letter().is_none()), "{}", corner.tiles);
    }
    assert!(advice.corners.iter().any(|corner| corner.road.unwrap().is_ship));
}
