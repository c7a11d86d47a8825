//! Rule sets, bots and events in the JSON API.

use std::collections::BTreeSet;

use mapkey::Rng;
use serde_json::{Value, json};

use crate::api_client::Client;

/// Random moves, but for a tower whenever there can be one, and a mortgage only after that.
fn play_out(client: &mut Client, mut watch: impl FnMut(&mut Client, usize)) {
    let (mut rng, mut may_mortgage) = (Rng::new(1.into()), false);
    while let Some((player, mut actions)) = client.mover() {
        watch(client, player);
        actions.retain(|action| may_mortgage || action["action"] != "mortgage");
        let named = |name: &str| actions.iter().find(|action| action["action"] == name);
        let favourite = ["mortgage", "buildTower", "buildCity"].into_iter().find_map(named);
        let action = favourite.unwrap_or(&actions[rng.below(actions.len())]).clone();
        may_mortgage = action["action"] == "buildTower" && !has(&client.events(0), "mortgaged");
        client.perform(player, action);
    }
}

fn has(events: &[Value], name: &str) -> bool {
    events.iter().any(|event| event["event"] == name)
}

#[test]
fn each_rule_set_plays_a_whole_game() {
    for (rules, people, present, absent) in [
        ("paired", 6, ["beganPairedTurn", "movedRobber"], "builtTower"),
        ("constructor", 4, ["builtTower", "mortgaged"], "boughtDevCard"),
        ("peaceful", 3, ["boughtDevCard", "discarded"], "movedRobber"),
    ] {
        // Random players never save up for a tower at its own price.
        let set = json!({"rules": rules, "tower_price": {"ore": 1}});
        let mut client = Client::seated(json!({"rules": set}), people, 0);
        let (mut moves, mut was_paired) = (0, false);
        play_out(&mut client, |client, player| {
            moves += 1;
            was_paired |= moves % 25 == 0 && client.state(player)["isPairedTurn"] == true;
        });
        let (state, events) = (client.state(0), client.events(0));
        assert!(state["winner"].is_u64(), "{rules}");
        assert!(present.iter().all(|name| has(&events, name)) && !has(&events, absent), "{rules}");
        assert_eq!(was_paired, rules == "paired");
        assert_eq!(state["prices"].get("tower").is_some(), rules == "constructor");
    }
}

#[test]
fn a_rule_set_is_a_name_an_object_or_a_files_text() {
    let text = "rules = \"peaceful\"\npoints = 7";
    for settings in [
        json!({"rules": "peaceful", "victoryPoints": 7}),
        json!({"rules": {"rules": "peaceful", "points": 7}}),
        json!({"rules": text}),
    ] {
        let state = Client::seated(settings, 3, 0).state(0);
        assert_eq!([&state["settings"]["victoryPoints"], &state["deckSize"]], [7, 14]);
    }
}

#[test]
fn dynamic_rates_without_decimals_are_ignored() {
    assert_eq!(
        Client::started(json!({"isDynamic": true})).state(0)["settings"]["isDynamic"],
        false
    );
}

#[test]
fn development_cards_change_hands_in_a_peaceful_game() {
    let (mut client, mut trades) = (Client::seated(json!({"rules": "peaceful"}), 3, 0), 0);
    play_out(&mut client, |client, player| {
        let (other, knights) = ((player + 1) % 3, "/hand/devCards/Knight");
        if trades > 0 || client.state(other)["hand"]["resources"]["wheat"] == 0 {
            return;
        }
        let offer =
            json!({"action": "proposeTrade", "trade": {"wheat": 1}, "devCards": {"Knight": -1}});
        if client.attempt(player, offer)["ok"] == false {
            return;
        }
        let before = client.state(other);
        assert_eq!(before["followUp"]["actionData"]["devCards"], json!({"Knight": -1}));
        client.perform(other, json!({"action": "reviewTrade", "tradeAccepted": true}));
        // The CatanAPI names the proposer too.
        let close = json!({"action": "tradeResponse", "tradeAccepted": true, "trader": player, "tradee": other});
        client.perform(player, close);
        let held = |state: &Value| state.pointer(knights).unwrap().as_u64().unwrap();
        assert_eq!(held(&client.state(other)), held(&before) + 1);
        assert_eq!(client.events(other).last().unwrap()["devCards"], json!({"Knight": -1}));
        trades += 1;
    });
    assert_eq!(trades, 1);
}

#[test]
fn bots_move_by_themselves() {
    for (rules, bots) in [("standard", 3), ("paired", 5), ("constructor", 3), ("peaceful", 2)] {
        let mut client = Client::seated(json!({"rules": rules}), 1, bots);
        assert_eq!(client.state(0)["players"][1]["bot"], "standard");
        assert_eq!(client.attempt(1, json!({"action": "rollDice"}))["kind"], "out-of-turn");
        play_out(&mut client, |_, _| {});
        assert!(client.state(0)["winner"].is_u64(), "{rules}");
        assert!(Client::seated(json!({"rules": rules}), 0, bots + 1).state(0)["winner"].is_u64());
    }
}

#[test]
fn events_keep_their_secrets_and_follow_on_from_since() {
    let (mut client, mut cases) =
        (Client::seated(json!({"victoryPoints": 14, "seed": 3}), 0, 4), BTreeSet::new());
    for player in 0..4 {
        for event in client.events(player) {
            let is_party = event["player"] == player || event["from"] == player;
            let secret = match event["event"].as_str().unwrap() {
                "boughtDevCard" => "card",
                "stole" => "resource",
                "rolled" => {
                    let dice = event["dice"].as_array().unwrap().iter().filter_map(Value::as_u64);
                    assert_eq!(event["sum"], dice.sum::<u64>());
                    continue;
                }
                _ => continue,
            };
            assert_eq!(event[secret].is_string(), is_party, "{event}");
            cases.insert((secret, is_party));
        }
    }
    assert_eq!(cases.len(), 4);
    let all = client.events(0);
    for since in [40, all.len(), usize::MAX] {
        let reply = client.ask(json!({"request": "getEvents", "player": 0, "since": since}));
        assert_eq!(
            reply,
            json!({"ok": true, "events": all[since.min(all.len())..], "next": all.len()})
        );
    }
}

#[test]
fn refusals_use_the_words_of_the_api() {
    let (mut client, mut rng) = (Client::started(json!({})), Rng::new(1.into()));
    let (paths, mut errors) = (client.state(0)["board"]["paths"].take(), String::new());
    for step in 0..600 {
        let Some((player, allowed)) = client.mover() else { break };
        let path = &paths[rng.below(72)];
        let verb = if step < 12 { "place" } else { "build" };
        for action in [
            json!({"action": format!("{verb}Road"), "start": path["start"], "end": path["end"]}),
            json!({"action": format!("{verb}Settlement"), "coordinate": rng.below(60)}),
            json!({"action": "buildCity", "coordinate": path["end"]}),
            json!({"action": "tradeWithBank", "toGive": "wood", "toGet": "ore", "amount": 1}),
        ] {
            if !allowed.contains(&action) {
                errors += client.attempt(player, action)["error"].as_str().unwrap();
                errors.push('\n');
            }
        }
        client.step(&mut rng).unwrap();
    }
    assert!(["the path from", "intersection", "wood"].iter().all(|word| errors.contains(word)));
    for word in ["edge", "node", "corner", "lumber", "seat"] {
        assert_eq!(errors.lines().find(|error| error.contains(word)), None);
    }
}
