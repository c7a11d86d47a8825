//! What a release wrote opens in every later one. The files in `fixtures/stored` never change.

use mapkey::game::{Cards, Edition, Outcome, Record, RuleSet};
use mapkey::shape::Scenario;
use mapkey::{Board, Resource, Template, formats, snapshot};

use crate::schema::Schema;
use crate::support::*;

#[test]
fn version_1_of_board_json_opens() {
    assert_eq!(formats::read(&read("fixtures/stored/v1/board.json")).board(), Ok(Board::base()));
}

#[test]
fn version_1_of_a_snapshot_opens() {
    let stored = snapshot::read(&read("fixtures/stored/v1/holes.mapkey.snapshot")).unwrap();
    assert_eq!(Ok(stored), read("fixtures/valid/holes.mapkey").parse());
}

#[test]
fn version_1_of_a_save_replays_to_the_same_end() {
    let record = Record::from_json(&read("fixtures/stored/v1/save.json")).unwrap();
    let game = record.replay().unwrap();
    assert_eq!((game.outcome(), game.points(2), game.turn()), (Some(Outcome::Won(2)), 8, 57));
    assert_eq!(Schema::named("record").parse(&record.to_json())["version"], 4);
}

#[test]
fn json_opens_as_editors_and_chats_leave_it() {
    for (before, after) in
        [("\u{feff}", "\r\n"), ("// ours\r\n# too\n", ""), ("```json\n", "```\n")]
    {
        let [board, stored, save] = ["board.json", "holes.mapkey.snapshot", "save.json"]
            .map(|name| format!("{before}{}{after}", read(&format!("fixtures/stored/v1/{name}"))));
        assert_eq!(formats::read(&board).board(), Ok(Board::base()));
        assert_eq!(snapshot::read(&stored).unwrap().land_count(), 3);
        assert!(
            Record::is_record(&save)
                && Record::from_json(&save).unwrap().replay().unwrap().turn() == 57
        );
    }
}

#[test]
fn a_damaged_or_later_save_is_refused_with_the_reason() {
    let save = read("fixtures/stored/v1/save.json");
    let error = |old, new| {
        Record::from_json(&save.replacen(old, new, 1))
            .and_then(|record| record.replay())
            .unwrap_err()
            .to_string()
    };
    insta::assert_snapshot!(
        [
            error("\"version\": 1", "\"version\": 5"),
            error("\"roll\"", "\"end\""),
            error("\"roll\"", "\"fly\""),
            error("\"players\":3", "\"players\":300"),
            error("\"seed\"", "\"sed\""),
            error("\n  ]\n}", ""),
        ]
        .join("\n")
    );
}

const SETTINGS: &str = "@rules(constructor) @players(3) @points(7) @dice_deck @player_trade(false)";

#[test]
fn version_2_of_a_key_its_json_and_its_snapshot_open_with_their_settings() {
    let stored = |name| read(&format!("fixtures/stored/v2/{name}"));
    let map = board(&stored("map.mapkey"));
    assert_eq!(format!("{map:#}"), format!("{SETTINGS} {:#}", Board::base()));
    assert_eq!(formats::read(&stored("board.json")).board().as_ref(), Ok(&map));
    assert_eq!(snapshot::read(&stored("map.mapkey.snapshot")), Ok(map.into()));
}

#[test]
fn version_1_of_a_rule_file_opens() {
    let rules = RuleSet::from_toml(&read("fixtures/stored/v2/rules.toml")).unwrap().rules();
    let mut expected = Edition::Peaceful.rules(3);
    (expected.points, expected.hand_limit) = (8, 9);
    expected.city_price = Cards::of(Resource::Wheat, 2) + Cards::of(Resource::Ore, 2);
    assert_eq!(rules, Ok(expected));
}

#[test]
fn version_2_of_a_save_replays_to_the_same_end() {
    for (name, actions, end) in [
        ("constructor", &["\"tower\"", "\"mortgage\""][..], (1, 10, 122)),
        ("peaceful", &["\"offer_goods\""], (1, 8, 26)),
        ("paired", &[], (2, 5, 39)),
    ] {
        let save = read(&format!("fixtures/stored/v2/{name}.json"));
        assert!(actions.iter().all(|action| save.contains(action)), "{name}");
        let record = Record::from_json(&save).unwrap();
        let game = record.replay().unwrap();
        let Some(Outcome::Won(winner)) = game.outcome() else { panic!("{name} is not won") };
        assert_eq!((winner, game.points(winner), game.turn()), end, "{name}");
        assert_eq!(Schema::named("record").parse(&record.to_json())["version"], 4);
    }
}

#[test]
fn version_3_of_a_key_its_json_and_its_snapshot_open_with_their_sea() {
    let stored = |name| read(&format!("fixtures/stored/v3/{name}"));
    let map = board(&stored("map.mapkey"));
    assert_eq!(map.to_string(), stored("map.mapkey").trim_end());
    assert_eq!(formats::read(&stored("board.json")).board().as_ref(), Ok(&map));
    assert_eq!(snapshot::read(&stored("map.mapkey.snapshot")), Ok(map.into()));
    let template: Template = stored("scenario.mapkey").parse().unwrap();
    assert!(template.cells().eq(Scenario::FogIslands.template(4, 0.into()).unwrap().cells()));
}

#[test]
fn a_save_at_sea_replays_to_the_same_end() {
    let save = read("fixtures/stored/v3/save.json");
    assert!(
        ["{\"ship\"", "{\"move_ship\"", "{\"pirate\"", "{\"gold\""]
            .iter()
            .all(|m| save.contains(m))
    );
    let game = Record::from_json(&save).unwrap().replay().unwrap();
    assert_eq!((game.outcome(), game.points(2), game.turn()), (Some(Outcome::Won(2)), 11, 75));
}

#[test]
fn an_online_games_save_replays_by_its_secret() {
    let save = read("fixtures/stored/v3/online-save.json");
    let record = Record::from_json(&save).unwrap();
    let game = record.replay().unwrap();
    assert_eq!((game.outcome(), game.turn()), (Some(Outcome::Won(2)), 27));
    assert_eq!(Record::from_json(&record.to_json()), Ok(record));
}

#[test]
fn a_save_from_before_rings_closed_and_fog_drew_its_tokens_replays_to_the_same_end() {
    let record = Record::from_json(&read("fixtures/stored/v3/ring-and-fog.json")).unwrap();
    let game = record.replay().unwrap();
    assert_eq!((game.outcome(), game.points(0), game.turn()), (None, 11, 401));
    assert_eq!(Record::from_json(&record.to_json()).as_ref(), Ok(&record));
    for (open_rings, fixed_fog_tokens) in [(false, true), (true, false)] {
        let mut changed = record.clone();
        (changed.rules.open_rings, changed.rules.fixed_fog_tokens) = (open_rings, fixed_fog_tokens);
        assert!(changed.replay().is_err(), "the game needs both old rules");
    }
}
