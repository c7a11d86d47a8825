//! The builder's requests on maps of Seafarers.

use mapkey::app::builder::Route;
use serde_json::{Value, json};

use crate::builder::{ask, refusal};

fn restated(text: &str, mut change: Value) -> String {
    change["text"] = text.into();
    ask(Route::Settings, change)["text"].as_str().unwrap().to_owned()
}

#[test]
fn settings_are_written_in_place_and_only_when_they_say_something() {
    for (text, change, expected) in [
        ("# Bay\nM8.S", json!({"ships": 15}), "# Bay\n@ships(15)\nM8.S"),
        ("# Bay\r\nM8.S", json!({"pirate": true}), "# Bay\r\n@ships(15) @pirate\r\nM8.S"),
        ("# Bay\n@ships(15) @pirate\nM8.S", json!({"ships": 0}), "# Bay\nM8.S"),
        ("@ships(3)  # few\nM8", json!({"ships": 4}), "@ships(4)  # few\nM8"),
        ("@ships(3)  # few\nM8", json!({"bonus": [1, 2, 2]}), "@ships(3) @bonus(1,2)  # few\nM8"),
        ("@bonus(2) @start(home) M8", json!({"bonus": [0]}), "@start(home) M8"),
        ("@bonus(2) @start(home)\nM8", json!({"start_at_home": false}), "@bonus(2)\nM8"),
        ("@rules(seafarers) @points(14) M8", json!({"points": 12}), "@rules(seafarers) M8"),
        (
            "@rules(seafarers) M8",
            json!({"ships": 0}),
            "@rules(seafarers) @ships(0) @pirate(false) M8",
        ),
        ("config.mapkey = `M8`;", json!({"points": 8}), "@points(8)\nM8\n"),
        ("M8", json!({}), "M8"),
    ] {
        assert_eq!(restated(text, change), expected);
    }
}

#[test]
fn settings_that_no_game_can_be_played_by_are_refused() {
    for (mut request, cause) in [
        (json!({"ships": 31}), "ships must be from 0 to 30, not 31"),
        (json!({"points": 99}), "nobody can ever reach 99 points"),
        (json!({"bonus": []}), "bonus is up to 8 whole numbers"),
        (json!({"bonus": [11]}), "from 0 to 10"),
        (json!({"ships": 0, "pirate": true}), "pirate needs ships"),
    ] {
        request["text"] = "M8.S".into();
        let message = refusal(Route::Settings, request).message;
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_view_has_the_settings_the_stack_and_a_label_for_each_tile() {
    let text = "@rules(seafarers) @bonus(1,2) A5:b.~S._.~F4";
    let board = ask(Route::View, json!({"text": text}))["board"].take();
    let sea = &board["sea"];
    let seen = ["ships", "pirate", "start_at_home", "bonus", "points", "zones", "stack"];
    assert_eq!(
        json!(seen.map(|field| &sea[field])),
        json!([15, true, false, [1, 2], 12, ["b"], "2 tiles: 1 wheat, 1 sea. Tokens: 4."])
    );
    assert!(sea["sheet_key"].as_str().unwrap().ends_with("A5:b.~F4._.~S"));
    let row = board["cells"].as_array().unwrap().iter().filter(|cell| cell["at"]["r"] == 0);
    assert_eq!(
        json!(Vec::from_iter(row.map(|cell| &cell["label"]))),
        json!([
            "no tile, beyond the key",
            "gold 5 in zone b, row 1, tile 1",
            "fog, row 1, tile 2",
            "no tile, row 1, tile 3",
            "fog, row 1, tile 4",
            "no tile, beyond the key",
        ])
    );
}

#[test]
fn a_zone_is_named_as_a_key_names_it() {
    let change = |zone| json!({"text": "M8", "change": {"kind": "zone", "at": {"q": 0, "r": 0}, "zone": zone}});
    let texts = ["b", "fog", "home"].map(|zone| ask(Route::Edit, change(zone))["text"].take());
    assert_eq!(texts, ["M8:b", "~M8", "M8"]);
    assert!(refusal(Route::Edit, change("B2")).message.contains("a zone is home, fog or a letter"));
}

#[test]
fn a_scenario_is_started_for_its_players_and_refused_for_others() {
    let request = |players| json!({"scenario": "fog-islands", "players": players});
    let key = mapkey::shape::Scenario::FogIslands.template(3, 0.into()).unwrap();
    assert_eq!(ask(Route::New, request(3))["text"], format!("# The Fog Islands\n{key}\n"));
    assert!(format!("{:?}", refusal(Route::New, request(9))).contains("none for 9"));
}
