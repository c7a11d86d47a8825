use mapkey::Rng;
use serde_json::{Value, json};

use crate::api_client::Client;

#[test]
fn listed_actions_play_a_whole_game_within_the_schemas() {
    for settings in [
        json!({"isStandard": true}),
        json!({"isDecimal": true, "isDynamic": true, "victoryPoints": 7, "seed": "friday"}),
    ] {
        let (mut client, mut rng) = (Client::started(settings), Rng::new(1.into()));
        for step in 0..20_000 {
            if client.step(&mut rng).is_none() {
                break;
            }
            if step % 9 == 0 {
                let state = client.state(step % 2);
                let held: f64 = state["hand"]["resources"]
                    .as_object()
                    .unwrap()
                    .values()
                    .map(|amount| amount.as_f64().unwrap())
                    .sum();
                assert!(
                    (state["players"][step % 2]["numResourceCards"].as_f64().unwrap() - held).abs()
                        < 0.001
                );
            }
        }
        assert!(client.state(0)["winner"].is_u64());
    }
}

#[test]
fn a_trade_is_proposed_reviewed_and_closed() {
    let (mut client, mut rng) = (Client::started(json!({"isStandard": true})), Rng::new(1.into()));
    let holds =
        |state: &Value, resource: &str| state["hand"]["resources"][resource].as_f64().unwrap();
    let [proposer, taker] = loop {
        client.step(&mut rng).unwrap();
        let states = [client.state(0), client.state(1)];
        let may_end = client
            .session
            .answer(r#"{"request": "getLegalActions", "player": 0}"#)
            .contains("endTurn");
        if may_end && holds(&states[0], "wheat") > 0.0 && holds(&states[1], "wood") > 0.0 {
            break states;
        }
    };
    client.perform(0, json!({"action": "proposeTrade", "trade": {"wheat": -1, "wood": 1}}));
    assert_eq!(client.state(1)["followUp"]["actionName"], "reviewTrade");
    client.perform(1, json!({"action": "reviewTrade", "tradeAccepted": true}));
    client.perform(2, json!({"action": "reviewTrade", "tradeAccepted": false}));
    client.perform(0, json!({"action": "tradeResponse", "tradeAccepted": true, "tradee": 1}));
    assert_eq!(holds(&client.state(0), "wood"), holds(&proposer, "wood") + 1.0);
    assert_eq!(holds(&client.state(1), "wheat"), holds(&taker, "wheat") + 1.0);
}

#[test]
fn no_reply_gives_the_seed_away() {
    assert!(
        !Client::started(json!({"seed": 987654321})).state(0).to_string().contains("987654321")
    );
}

#[test]
fn a_bad_request_gets_its_reason_and_changes_nothing() {
    let mut client = Client::started(json!({"isStandard": true}));
    let before = client.state(0);
    let act = |fields: &str| {
        format!(r#"{{"request": "performAction", "player": 0, "action": {fields}}}"#)
    };
    let requests = [
        String::new(),
        "[1]".into(),
        format!(r#"{{"request": {}"#, "[".repeat(100_000)),
        r#"{"request": "getGamestate"}"#.into(),
        r#"{"request": "getGameState", "player": -1}"#.into(),
        r#"{"request": "getGameState", "player": 7}"#.into(),
        r#"{"request": "setSettings"}"#.into(),
        r#"{"request": "performAction", "player": 1, "action": "placeSettlement", "coordinate": 0}"#.into(),
        act(r#""rollDice""#),
        act(r#""placeSettlement""#),
        act(r#""placeSettlement", "coordinate": 54"#),
        act(r#""placeSettlement", "coordinate": 1e99"#),
        act(r#""placeSettlement", "coordinate": 0, "colour": "red""#),
        act(r#""buildRoad", "start": 0, "end": 9"#),
        act(r#""dropCards", "toDrop": {"ore": -1}"#),
    ];
    let errors = requests.map(|request| {
        client.replies.parse(&client.session.answer(&request))["error"].as_str().unwrap().to_owned()
    });
    insta::assert_snapshot!(errors.join("\n"));
    assert_eq!(client.state(0), before);
}
