//! Colonist's replays. Each here is made up.

use mapkey::Resource;
use mapkey::formats;
use mapkey::game::{Action, Cards, Development, Draw, Record};
use serde_json::{Value, json};

fn replay(events: &[Value]) -> Value {
    let tile = |x, y, kind, number| json!({"x": x, "y": y, "type": kind, "diceNumber": number});
    let at = |x, y, z| json!({"x": x, "y": y, "z": z});
    json!({"data": {
        "playOrder": [5, 2],
        "playerUserStates": [{"username": "Bo", "selectedColor": 2}, {"username": "Ann", "selectedColor": 5}],
        "gameSettings": {"victoryPointsToWin": 15, "cardDiscardLimit": 9, "diceSetting": 1},
        "eventHistory": {
            "events": Vec::from_iter(events.iter().map(|change| json!({"stateChange": change}))),
            "initialState": {"mapState": {
                "tileHexStates": {
                    "0": tile(0, 0, 5, 6), "1": tile(0, -1, 0, 0), "2": tile(1, -1, 1, 4), "3": tile(1, 0, 2, 9),
                    "4": tile(0, 1, 3, 8), "5": tile(-1, 1, 4, 5), "6": tile(-1, 0, 1, 10),
                },
                "tileCornerStates": {"0": at(0, -1, 0), "1": at(1, -1, 0), "2": at(0, 0, 0), "3": at(0, 0, 1)},
                "tileEdgeStates": {"0": at(0, -1, 0), "1": at(1, -1, 0), "2": at(0, 0, 0), "3": at(0, 0, 2)},
                "portEdgeStates": {
                    "0": {"x": -1, "y": 0, "z": 1, "type": 1}, "1": {"x": 2, "y": 0, "z": 1, "type": 6},
                },
            }},
        },
    }})
}

fn logged(lines: &[Value], mut change: Value) -> Value {
    let numbered = lines.iter().zip(9..).map(|(text, n)| (n.to_string(), json!({"text": text})));
    change["gameLogState"] = numbered.collect();
    change
}

fn hands(ann: &[u32], bo: &[u32]) -> Value {
    json!({"playerStates": {"5": {"resourceCards": {"cards": ann}}, "2": {"resourceCards": {"cards": bo}}}})
}

fn events() -> Vec<Value> {
    let mut events = Vec::new();
    for (place, colour) in [5, 2, 2, 5].into_iter().enumerate() {
        for (piece, states) in [(2, "tileCornerStates"), (0, "tileEdgeStates")] {
            let change = json!({"mapState": {states: {place.to_string(): {"owner": colour}}}});
            events.push(logged(
                &[json!({"type": 4, "pieceEnum": piece, "playerColor": colour})],
                change,
            ));
        }
    }
    let roll = |colour, first, second| json!({"type": 10, "playerColor": colour, "firstDice": first, "secondDice": second});
    let mut buying = hands(&[5], &[5, 5, 1]);
    buying["mechanicDevelopmentCardsState"] =
        json!({"players": {"5": {"developmentCards": {"cards": [13]}}}});
    let mut robbing = hands(&[], &[5, 5, 5, 1]);
    robbing["mechanicRobberState"] = json!({"locationTileIndex": 4});
    events.extend([
        logged(
            &[roll(5, 2, 4), json!({"type": 47, "playerColor": "any"})],
            hands(&[5, 5, 3, 4], &[5, 5, 1]),
        ),
        logged(&[json!({"type": 1, "playerColor": 5})], buying),
        logged(&[json!({"type": 44}), roll(2, 3, 4)], json!({})),
        logged(
            &[json!({"type": 11, "playerColor": 2}), json!({"type": 14}), json!({"type": 15})],
            robbing,
        ),
    ]);
    events
}

#[test]
fn its_board_is_read_with_its_ports_and_its_settings() {
    let wrapped = replay(&[]);
    let board = formats::read(&wrapped.to_string()).board().unwrap();
    assert_eq!(formats::read(&wrapped["data"].to_string()).board().unwrap(), board);
    let land = Vec::from_iter(board.land().map(|(_, slot)| slot.to_string()));
    assert_eq!(land.join(" "), "D J4 J10 M6 C9 F5 G8");
    let ports = Vec::from_iter(board.ports().map(|(_, port)| port.to_string()));
    assert_eq!(ports, ["S(r_*3)", "S(l_O2)"]);
    assert_eq!(
        board.settings().to_string(),
        "@players(2) @points(15) @hand_limit(9) @balanced_dice"
    );
}

#[test]
fn its_game_is_followed_and_saved_as_our_own() {
    let record = Record::from_json(&replay(&events()).to_string()).unwrap();
    assert_eq!(Record::from_json(&record.to_json()).unwrap(), record);
    assert_eq!(Vec::from_iter(record.players.iter().map(|it| &it.name)), ["Ann", "Bo"]);
    let drawn = [
        Draw::Dice([2, 4]),
        Draw::Card(Development::Monopoly),
        Draw::Dice([3, 4]),
        Draw::Loot(Resource::Ore),
    ];
    assert!(record.draws.values().eq(&drawn), "{:?}", record.draws);
    assert_eq!(record.actions[10], (0, Action::End));
    let hand = Cards::of(Resource::Ore, 3) + Cards::of(Resource::Lumber, 1);
    assert_eq!(record.replay().unwrap().view(1).hand(), hand);
}

#[test]
fn what_can_not_be_followed_is_refused_with_its_cause() {
    let cause = |replay: &Value| Record::from_json(&replay.to_string()).unwrap_err().to_string();
    let mut other = replay(&[]);
    other["data"]["gameSettings"]["extensionSetting"] = 1.into();
    assert!(cause(&other).contains("only the base game"));
    assert!(
        formats::read(&other.to_string()).diagnostics()[0].message.contains("`extensionSetting` 1")
    );

    let mut wrong = events();
    wrong[8]["playerStates"]["5"]["resourceCards"]["cards"] = json!([1]);
    assert!(cause(&replay(&wrong)).contains("in event 9, Ann holds 1 lumber"));
    wrong[8]["playerStates"]["5"]["resourceCards"]["cards"] = json!([0]);
    assert!(cause(&replay(&wrong)).contains("hidden"));
    wrong.remove(1);
    assert!(cause(&replay(&wrong)).contains("in event 2, Bo's settlement is refused"));
}
