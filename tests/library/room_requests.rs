//! At an online table: undo, offers that stand, quiet bots, saves and the rules card.

use mapkey::app::room::Room;
use mapkey::game::{Record, Secret};
use serde_json::{Value, json};

use crate::room::{held, market};
use crate::room_host::Host;

fn undo(host: &mut Host, who: &str) -> Result<(), mapkey::game::Refusal> {
    host.ask(who, "undo", json!({"step": host.room.step()}))
}

fn first_action(host: &Host) -> Value {
    host.view("Ann")["actions"][0].clone()
}

fn seen(host: &Host) -> [Value; 3] {
    let view = host.view("Ann");
    ["step", "game", "hand"].map(|field| view[field].clone())
}

#[test]
fn among_bots_a_slip_is_taken_back_at_once_and_the_dice_stay() {
    let mut host = Host::started(json!({"bots": 3}), 1, 1);
    let (mut twin, start) = (host.clone(), seen(&host));
    for _ in 0..2 {
        host.act("Ann", first_action(&host)).unwrap();
    }
    assert!(host.room.step() > 2, "the bots have placed theirs");
    undo(&mut host, "Ann").and_then(|()| undo(&mut host, "Ann")).unwrap();
    host.restart(0);
    assert_eq!(seen(&host), start);
    for host in [&mut host, &mut twin] {
        host.play_until(|host| host.view("Ann")["game"]["turn"].as_u64() > Some(12));
    }
    assert_eq!(seen(&host), seen(&twin));
}

#[test]
fn a_roll_and_a_bought_card_are_never_taken_back() {
    let mut host = Host::started(json!({"bots": 3, "rules": {"card_price": {"ore": 1}}}), 1, 1);
    for action in ["roll", "buy"] {
        host.play_until(|host| {
            host.view("Ann")["actions"].as_array().unwrap().contains(&json!(action))
        });
        host.act("Ann", json!(action)).unwrap();
        assert!(undo(&mut host, "Ann").is_err(), "{action}");
    }
}

#[test]
fn among_people_an_undo_needs_everyone_and_one_no_settles_it() {
    let mut host = Host::started(json!({"players": 3}), 3, 1);
    for (last_word, step) in [(true, 0), (false, 1)] {
        host.act("Ann", first_action(&host)).unwrap();
        assert!(undo(&mut host, "Bo").is_err());
        undo(&mut host, "Ann").unwrap();
        assert!(host.ask("Ann", "allow", json!({"agrees": true})).is_err());
        host.ask("Bo", "allow", json!({"agrees": true})).unwrap();
        assert_eq!(host.view("Bo")["game"]["undo"], json!({"seat": 0, "waiting": [2]}));
        host.ask("Cy", "allow", json!({"agrees": last_word})).unwrap();
        assert_eq!(host.room.step(), step);
    }
    assert_eq!(undo(&mut host, "Ann").unwrap_err().to_string(), "that move stands");
}

#[test]
fn an_offer_out_of_turn_is_for_the_player_whose_turn_it_is() {
    let mut host = market(json!({}));
    let before = [held(&host, "Ann", "wheat"), held(&host, "Bo", "ore")];
    assert!(host.ask("Bo", "wish", json!({"give": {"wheat": 19}, "get": {"ore": 1}})).is_err());
    host.ask("Bo", "wish", json!({"give": {"wheat": 1}, "get": {"ore": 2}})).unwrap();
    let take = |ore| json!({"seat": 1, "give": {"ore": ore}, "get": {"wheat": 1}});
    assert!(host.ask("Cy", "take", take(2)).is_err() && host.ask("Ann", "take", take(1)).is_err());
    host.ask("Ann", "take", take(2)).unwrap();
    host.restart(0);
    assert_eq!([held(&host, "Ann", "wheat") - 1, held(&host, "Bo", "ore") - 2], before);
    assert_eq!(host.view("Cy")["game"]["wishes"], json!([]));
}

#[test]
fn an_offer_for_any_card_is_paid_as_its_taker_likes() {
    let mut host = market(json!({}));
    let wheat = held(&host, "Ann", "wheat");
    host.ask("Ann", "wish", json!({"give": {"ore": 1}, "to": 2})).unwrap();
    let take = json!({"seat": 0, "give": {"wheat": 1}, "get": {"ore": 1}});
    assert!(host.ask("Bo", "take", take.clone()).is_err());
    host.ask("Cy", "take", take).unwrap();
    assert_eq!(held(&host, "Ann", "wheat"), wheat + 1);
    host.ask("Ann", "wish", json!({"give": {"ore": 1}})).unwrap();
    host.act("Ann", json!("end")).unwrap();
    assert_eq!(host.view("Bo")["game"]["wishes"], json!([]));
}

#[test]
fn bots_take_a_generous_offer_that_stands() {
    let is_taken = |kind: &str, secret| {
        let mut host = Host::started(json!({"bots": 3, "bot": kind}), 1, secret);
        let may_trade = |host: &Host| host.view("Ann")["hand"]["no_trade"].is_null();
        host.play_until(|host| {
            may_trade(host) && host.view("Ann")["game"]["turn"].as_u64() > Some(4)
        });
        let (step, mut give) = (host.room.step(), host.view("Ann")["hand"]["resources"].clone());
        give.as_object_mut().unwrap().remove("sheep");
        host.ask("Ann", "wish", json!({"give": give})).is_ok() && host.room.step() == step + 3
    };
    assert!(["standard", "expert"].iter().all(|kind| (1..6).any(|secret| is_taken(kind, secret))));
}

#[test]
fn three_bots_put_one_offer_a_round_to_a_person_at_most() {
    let (mut asked, mut rounds) = (0, 0);
    for secret in 1..=5 {
        let mut host = Host::started(json!({"bots": 3}), 1, secret);
        while let Some((who, action)) = host.next_move() {
            asked += u64::from(host.view(who)["game"]["phase"] == "offer");
            host.act(who, action).unwrap();
        }
        rounds += host.view("Ann")["game"]["turn"].as_u64().unwrap() / 4;
    }
    assert!((rounds / 10..=rounds).contains(&asked), "{asked} in {rounds} rounds");
}

#[test]
fn a_game_against_bots_is_saved_and_opened_at_any_point() {
    let mut host = Host::started(json!({"bots": 3}), 1, 1);
    host.play_until(|host| host.room.step() > 100);
    assert!(host.room.record(None).is_err() && market(json!({})).room.record(Some(0)).is_err());
    let save = host.room.record(Some(0)).unwrap();
    let entries = Room::open_save(save.as_bytes(), "Ann", Secret::from([9; 32])).unwrap();
    let mut opened = host.clone();
    opened.room = Room::of(entries.into_iter().map(|entry| (0, entry)), 0).unwrap();
    assert_eq!(seen(&opened)[1], seen(&host)[1]);
    let read = |save: &str| Record::from_json(save).unwrap();
    assert_eq!(read(&opened.room.record(Some(0)).unwrap()), read(&save));
    assert!(Room::open_save(b"M8.F5", "Ann", Secret::from([9; 32])).is_err());
}

#[test]
fn the_rules_card_says_what_is_played() {
    let card = |rules: &str| {
        let chart =
            json!(Host::lobby(json!({"rules": rules}), 1, 1).room.charter(Default::default())());
        let topic = |it: &Value| {
            let lines = it["lines"].as_array().unwrap().iter().map(|line| line.as_str().unwrap());
            format!("{}\n  {}\n", it["title"], Vec::from_iter(lines).join("\n  "))
        };
        String::from_iter(chart["rules"].as_array().unwrap().iter().map(topic))
    };
    insta::assert_snapshot!(["standard", "constructor", "peaceful"].map(card).join("\n"));
    assert!(card("duel").contains("15 points") && card("duel").contains("more than 9 cards"));
}
