//! An online table's lobby, trades, timer and absences.

use mapkey::app::room::{Entry, Room};
use mapkey::game::{Record, RefusalKind, Secret};
use serde_json::{Value, json};

use crate::room_host::{Host, PEOPLE};

fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

fn kinds(host: &Host) -> Vec<Value> {
    column(&host.sight_since("Ann", 0)["lines"], "kind").as_array().unwrap().clone()
}

pub fn held(host: &Host, who: &str, resource: &str) -> u64 {
    host.view(who)["hand"]["resources"][resource].as_u64().unwrap_or(0)
}

/// Ann's turn, in which she has ore, and both others have wheat.
pub fn market(mut settings: Value) -> Host {
    settings["players"] = 3.into();
    settings["mapkey"] = "base".into();
    (1..30)
        .find_map(|secret| {
            let mut host = Host::started(settings.clone(), 3, secret);
            let is_stocked = |host: &Host| {
                host.view("Ann")["hand"]["no_trade"].is_null()
                    && held(host, "Ann", "ore") >= 2
                    && ["Bo", "Cy"].iter().all(|who| held(host, who, "wheat") >= 1)
            };
            host.play_until(|host| is_stocked(host) || host.room.step() > 200);
            is_stocked(&host).then_some(host)
        })
        .unwrap()
}

fn ore_for_wheat() -> Value {
    json!({"offer": {"give": {"ore": 1}, "get": {"wheat": 1}}})
}

#[test]
fn a_table_that_cannot_be_is_refused_with_the_cause() {
    for (mut settings, cause) in [
        (json!({"name": " \n"}), "the name is empty"),
        (json!({"name": "\u{200b} \u{3164}\u{2800}\u{fe0f}"}), "the name is empty"),
        (json!({"name": "x".repeat(25)}), "up to 24 characters"),
        (json!({"players": 11}), "2 to 10"),
        (json!({"bots": 4}), "room for 3 bots"),
        (json!({"points": 2}), "points"),
        (json!({"mapkey": "M8.W5"}), "`W5` is not a tile"),
        (json!({"mapkey": "S.S-S.F5.S+S.S"}), "too small for 4 players"),
        (json!({"rules": "peacefull"}), "peaceful"),
        (json!({"timer": {"roll": 0}}), "1 to 3600 seconds"),
        (json!({"timmer": true}), "timmer"),
    ] {
        settings.as_object_mut().unwrap().entry("name").or_insert("Ann".into());
        let body = settings.to_string();
        let refusal = Room::open(body.as_bytes(), "", Secret::from([0; 32]), 1.into()).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");
    }
}

#[test]
fn names_and_colours_stay_apart() {
    let mut host = Host::lobby(json!({"bots": 1}), 1, 1);
    host.ask("Bo", "join", json!({"name": "  ann ", "colour": "Red"})).unwrap();
    assert_eq!(host.refusal("Bo", "style", json!({"colour": "Red"})), "Ann has that colour");
    host.ask("Bo", "style", json!({"colour": "White"})).unwrap();
    let seats = &host.view("Bo")["seats"];
    assert_eq!(column(seats, "name"), json!(["Ann", "ann 2", null, "Willow"]));
    assert_eq!(column(seats, "colour"), json!(["Red", "White", null, "Blue"]));
}

#[test]
fn invisible_characters_make_no_second_ann_and_spoil_no_emoji() {
    let mut host = Host::lobby(json!({}), 1, 1);
    let pirate = "\u{1f3f4}\u{200d}\u{2620}\u{fe0f}";
    for (who, name) in [("Bo", "\u{200b}A\u{200b}nn"), ("Cy", pirate)] {
        host.ask(who, "join", json!({"name": name})).unwrap();
    }
    let names = column(&host.view("Ann")["seats"], "name");
    assert_eq!(names, json!(["Ann", "A\u{200b}nn 2", pirate, null]));
}

#[test]
fn a_person_takes_a_bots_seat_only_by_asking_for_it() {
    let mut host = Host::lobby(json!({"players": 2, "bots": 1}), 1, 1);
    assert!(host.refusal("Bo", "join", json!({"name": "Bo"})).contains("every seat is taken"));
    host.ask("Bo", "join", json!({"name": "Bo", "replace_bot": true})).unwrap();
    assert_eq!(column(&host.view("Bo")["seats"], "bot"), json!([null, null]));
    assert!(host.decide("Cy", "join", json!({"name": "Cy", "replace_bot": true})).is_err());
}

#[test]
fn only_the_host_arranges_the_table() {
    let mut host = Host::lobby(json!({"players": 3}), 2, 1);
    for (verb, body) in [
        ("start", json!({})),
        ("bots", json!({})),
        ("settings", json!({"points": 5})),
        ("leave", json!({"seat": 0})),
        ("style", json!({"seat": 0, "name": "Mud"})),
    ] {
        assert_eq!(host.decide("Bo", verb, body).unwrap_err().kind(), RefusalKind::NotHost);
    }
    assert!(host.refusal("Ann", "start", json!({})).contains("1 empty seat"));
    host.ask("Ann", "bots", json!({"bot": "random"})).unwrap();
    host.ask("Ann", "settings", json!({"players": 2})).unwrap();
    assert_eq!(column(&host.view("Ann")["seats"], "name"), json!(["Ann", "Bo"]));
    host.ask("Ann", "leave", json!({})).unwrap();
    assert_eq!(host.view("Bo")["host"], 1);
}

#[test]
fn a_proposer_picks_among_those_who_accept_and_all_answer_the_same_step() {
    let mut host = market(json!({}));
    let before = PEOPLE.map(|who| held(&host, who, "wheat"));
    host.act("Ann", ore_for_wheat()).unwrap();
    let answer = json!({"step": host.room.step(), "action": "accept"});
    for who in ["Cy", "Bo"] {
        host.ask(who, "actions", answer.clone()).unwrap();
    }
    assert_eq!(host.decide("Bo", "actions", answer).unwrap_err().kind(), RefusalKind::Stale);
    host.act("Ann", json!({"trade_with": 2})).unwrap();
    let after = PEOPLE.map(|who| held(&host, who, "wheat"));
    assert_eq!(after, [before[0] + 1, before[1], before[2] - 1]);
}

#[test]
fn a_counter_offer_is_taken_only_on_the_terms_that_stand() {
    let mut host = market(json!({}));
    let ore = held(&host, "Bo", "ore");
    host.act("Ann", ore_for_wheat()).unwrap();
    let step = host.room.step();
    let too_much = json!({"step": step, "give": {"wheat": 19}, "get": {"ore": 1}});
    assert!(host.refusal("Bo", "counter", too_much).contains("wheat"));
    host.ask("Bo", "counter", json!({"step": step, "give": {"wheat": 1}, "get": {"ore": 2}}))
        .unwrap();
    let terms = |ore| json!({"step": step, "seat": 1, "give": {"wheat": 1}, "get": {"ore": ore}});
    assert_eq!(host.refusal("Ann", "settle", terms(1)), "no such counter-offer stands");
    assert!(host.refusal("Cy", "settle", terms(2)).contains("only the proposer"));
    host.ask("Ann", "settle", terms(2)).unwrap();
    assert_eq!(held(&host, "Bo", "ore"), ore + 2);
    assert!(kinds(&host).ends_with(&["offered", "countered", "traded"].map(Value::from)));
    assert_eq!(host.view("Ann")["hand"]["offers"], 7);
}

#[test]
fn a_turn_has_its_limit_of_offers() {
    let mut host = market(json!({"offers": 2}));
    for action in [ore_for_wheat(), json!("cancel"), ore_for_wheat(), json!("cancel")] {
        host.act("Ann", action).unwrap();
    }
    let refusal = host.act("Ann", ore_for_wheat()).unwrap_err();
    assert_eq!(refusal.to_string(), "this table allows 2 offers a turn");
}

#[test]
fn the_timer_gives_each_move_its_time_and_then_makes_it() {
    let mut host = Host::started(json!({"players": 2, "timer": true}), 2, 1);
    for (phase, seconds) in [("setup", 90); 8].into_iter().chain([("roll", 15), ("main", 120)]) {
        let step = host.room.step();
        assert_eq!(host.view("Ann")["game"]["phase"], phase);
        host.wait(seconds - 1);
        assert_eq!(host.room.step(), step);
        host.wait(1);
        assert!(host.room.step() > step);
    }
    assert_eq!(host.view("Ann")["game"]["current"], 1);
}

#[test]
fn the_timer_alone_sees_any_game_to_its_end() {
    for (mapkey, players) in [("usual", 5), ("fog-islands", 4)] {
        let settings = json!({"mapkey": mapkey, "players": players, "bots": players - 2, "timer": true, "pace": 500});
        let mut host = Host::started(settings, 2, 1);
        host.wait(1_000_000);
        assert!(host.room.is_over() && kinds(&host).contains(&json!("timeout")));
    }
}

#[test]
fn a_timer_goes_on_after_a_restart_and_nobody_loses_a_move_to_it() {
    let mut host = Host::started(json!({"players": 2, "timer": true}), 2, 1);
    let left = |host: &Host| host.view("Ann")["game"]["timer"]["left"].take();
    host.restart(30);
    assert_eq!(left(&host), 60_000);
    host.restart(3_600);
    assert_eq!(left(&host), 10_000);
    host.wait(10);
    assert_eq!(host.room.step(), 1);
}

#[test]
fn a_bot_stands_in_only_for_one_who_is_away_and_only_until_they_return() {
    let mut host = Host::started(json!({"players": 2}), 2, 1);
    host.room.open_page(Some(0)).unwrap();
    assert_eq!(host.refusal("Ann", "stand-in", json!({"seat": 1})), "Bo is at the table");
    host.wait(10);
    assert!(host.refusal("Bo", "stand-in", json!({"seat": 0})).contains("only the host"));
    host.ask("Ann", "stand-in", json!({"seat": 1})).unwrap();
    host.play_until(|host| host.view("Ann")["game"]["turn"] == 5);
    let entries = host.room.open_page(Some(1)).unwrap();
    host.commit(entries);
    host.play_until(|host| host.view("Bo")["actions"] != json!([]));
    assert_eq!(host.view("Ann")["seats"][1]["stand_in"], false);
}

#[test]
fn the_hosts_role_passes_on_and_comes_back() {
    let mut host = Host::lobby(json!({}), 3, 1);
    host.room.open_page(Some(2)).unwrap();
    assert_eq!(host.view("Cy")["next_host"], Value::Null);
    host.wait(59);
    assert_eq!(["host", "next_host"].map(|field| host.view("Cy")[field].take()), [0, 2]);
    host.wait(1);
    assert_eq!(host.view("Cy")["host"], 2);
    host.room.open_page(Some(0)).unwrap();
    assert_eq!(host.view("Cy")["host"], 0);
}

#[test]
fn bots_do_not_play_on_by_themselves() {
    let mut host = Host::started(json!({"bots": 3}), 1, 1);
    host.ask("Ann", "stand-in", json!({})).unwrap();
    host.wait(1_000);
    assert_eq!(host.view("Ann")["game"]["prompt"], "Paused until a person is back");
    assert_eq!((host.room.step(), &host.view("Ann")["game"]["timer"]), (0, &Value::Null));
}

#[test]
fn a_rematch_seats_everyone_under_the_same_keys() {
    let mut host = Host::started(json!({"players": 3, "bots": 1, "points": 3}), 2, 1);
    let secret = Secret::from([9; 32]);
    assert!(host.room.rematch(1, "next", secret).is_err());
    host.play_until(|host| host.room.is_over());
    let (entries, _) = host.room.rematch(1, "next", secret).unwrap();
    let mut next = Room::of(entries.into_iter().map(|entry| (0, entry)), 0).unwrap();
    assert_eq!(["Bo", "Ann"].map(|who| next.seat_of(who)), [Some(0), Some(2)]);
    let away = |next: &Room| column(&json!(next.view(Some(0), 0, 0))["seats"], "away");
    next.open_page(Some(0)).unwrap();
    assert_eq!(away(&next), json!([false, false, true]));
    next.open_page(Some(2)).unwrap();
    assert_eq!(away(&next), json!([false, false, false]));
}

#[test]
fn a_stand_in_that_was_asked_for_outlasts_a_reconnection() {
    let mut host = Host::started(json!({"players": 2}), 2, 1);
    host.ask("Bo", "stand-in", json!({})).unwrap();
    host.restart(1);
    assert_eq!(host.room.open_page(Some(1)).unwrap(), []);
    host.ask("Bo", "back", json!({})).unwrap();
    assert_eq!(host.view("Ann")["seats"][1]["stand_in"], false);
}

#[test]
fn the_host_gives_a_new_key_only_for_one_who_is_away_and_all_are_told() {
    let mut host = Host::started(json!({"bots": 1}), 3, 1);
    let relink = |host: &Host, who, seat| {
        host.room.relink(who, json!({"seat": seat}).to_string().as_bytes(), "Bo's new", host.now)
    };
    [0, 2].into_iter().for_each(|seat| drop(host.room.open_page(Some(seat))));
    host.wait(10);
    for (who, seat, cause) in
        [("Cy", 1, "only the host"), ("Ann", 2, "Cy is at the table"), ("Ann", 3, "is a bot")]
    {
        assert!(relink(&host, who, seat).unwrap_err().to_string().contains(cause));
    }
    host.commit(vec![relink(&host, "Ann", 1).unwrap()]);
    host.restart(1);
    assert_eq!(["Bo", "Bo's new"].map(|key| host.room.seat_of(key)), [None, Some(1)]);
    assert_eq!(kinds(&host).last().unwrap(), "relinked");
}

#[test]
fn a_host_for_the_time_being_cannot_delete_the_table() {
    let mut host = Host::started(json!({"players": 2}), 2, 1);
    host.room.open_page(Some(1)).unwrap();
    host.wait(60);
    assert_eq!(host.view("Bo")["host"], 1);
    assert_eq!(["Ann", "Bo"].map(|who| host.room.require_owner(who).is_ok()), [true, false]);
}

#[test]
fn a_table_at_its_limit_ends_and_gives_its_record_and_its_replay() {
    let mut host = Host::started(json!({"players": 2}), 2, 1);
    host.play_until(|host| host.room.step() == 10);
    host.commit(vec![Entry::Returned { seat: 0 }; 50_000 - host.room.entry_count()]);
    let table = host.view("Ann");
    assert_eq!((&table["over"], &table["actions"]), (&json!(true), &json!([])));
    assert_eq!(table["game"]["waiting"], json!([]));
    assert!(table["game"]["ending"]["parts"].to_string().contains("limit of moves"));
    assert_eq!(Record::from_json(&host.room.record(None).unwrap()).unwrap().actions.len(), 10);
    let earlier = host.room.clone().rewound(3).unwrap().view(None, usize::MAX, 0);
    assert_eq!(json!(earlier)["game"]["phase"], "setup");
    assert!(host.room.rematch(0, "next", Secret::from([9; 32])).is_ok());
}

#[test]
fn the_bank_takes_the_price_that_it_names() {
    let mut host = market(json!({"rules": {"decimal": true, "dynamic_rates": true}}));
    let price = |host: &Host, body: Value| {
        json!(host.room.price("Ann", body.to_string().as_bytes()).unwrap())
    };
    let ore = |host: &Host| host.view("Ann")["hand"]["resources"]["ore"].as_f64().unwrap_or(0.0);
    for asked in [json!({"give": "ore", "amount": 0.11}), json!({"give": "ore"})] {
        let (named, before) = (price(&host, asked), ore(&host));
        host.act(
            "Ann",
            json!({"bank": {"give": "ore", "get": "brick", "amount": named["amount"]}}),
        )
        .unwrap();
        assert!((before - ore(&host) - named["price"].as_f64().unwrap()).abs() < 1e-9, "{named}");
    }
}

#[test]
fn a_cards_text_is_true_of_the_tables_rules() {
    for (rules, about) in [
        (json!({}), "Move the robber, and take a card"),
        (json!({"rules": "seafarers"}), "Move the robber or the pirate, and take a card"),
        (json!({"rules": "peaceful"}), "Holding 3 of them is worth 2 points"),
        (
            json!({"rules": "peaceful", "knights": 0, "progress_cards": 2}),
            "Playing it ends your turn",
        ),
    ] {
        let mut only_one_kind = json!({"progress_cards": 0, "point_cards": 0});
        only_one_kind.as_object_mut().unwrap().extend(rules.as_object().unwrap().clone());
        let mut host = Host::started(json!({"players": 2, "rules": only_one_kind}), 2, 1);
        let card = |host: &Host| {
            let mut cards = PEOPLE.iter().map(|who| host.view(who)["hand"]["cards"][0].clone());
            cards.find(Value::is_object)
        };
        host.play_until(|host| card(host).is_some());
        let said = card(&host).unwrap()["about"].take();
        assert!(said.as_str().unwrap().ends_with(about), "{said}");
        assert_eq!(said.to_string().contains("robber"), rules["rules"] != "peaceful");
    }
}

#[test]
fn a_map_or_a_rule_file_that_is_given_in_the_lobby_brings_its_players() {
    let mut host = Host::lobby(json!({"bots": 3}), 1, 1);
    let key = mapkey::Preset::Base.key();
    for (settings, players) in [
        (json!({"mapkey": format!("@players(3) {key}")}), 3),
        (json!({"players": 5}), 5),
        (json!({"shuffle": true}), 5),
        (json!({"mapkey": key}), 5),
        (json!({"mapkey": format!("@players(3) {key}"), "players": 4}), 4),
        (json!({"rules": "players = 2"}), 2),
    ] {
        host.ask("Ann", "settings", settings.clone()).unwrap();
        assert_eq!(host.view("Ann")["terms"]["players"], players, "{settings}");
    }
}

/// The board and the rules that a new table is given.
fn opened(settings: Value, seed: u64) -> (mapkey::Board, Value) {
    let body = settings.to_string();
    let entries = Room::open(body.as_bytes(), "", Secret::from([0; 32]), seed.into()).unwrap();
    let mut setup = json!(entries[0])["opened"]["setup"].take();
    (setup["board"].as_str().unwrap().parse().unwrap(), setup["rules"].take())
}

#[test]
fn a_board_of_islands_keeps_its_ships_under_any_rule_set() {
    let (_, own) = opened(json!({"name": "Ann", "mapkey": "four-islands"}), 1);
    for name in ["standard", "paired", "constructor", "peaceful"] {
        let settings =
            json!({"name": "Ann", "mapkey": "four-islands", "players": 4, "rules": name});
        let (_, rules) = opened(settings, 1);
        assert_eq!((&rules["ships"], &rules["points"]), (&json!(15), &own["points"]), "{name}");
        assert_eq!(rules["pirate"] == true, name != "peaceful");
        assert_eq!(rules["paired"] == true, name == "paired");
    }
}

#[test]
fn the_usual_board_has_a_real_frame() {
    use mapkey::shuffle::{Options, Part, Ports, Shuffler};
    for (players, seed) in [(3, 1), (4, 2), (4, 3), (6, 4)] {
        let (board, _) = opened(json!({"name": "Ann", "players": players}), seed);
        // With its ports held, a frame is found only if it has those ports.
        let mut options = Options::default();
        (options.ports, options.only) = (Ports::Frame, vec![Part::Numbers]);
        assert_eq!(Shuffler::new(&board.into(), &options).err(), None);
    }
    assert_eq!(opened(json!({"name": "Ann", "players": 8}), 1).1["players"], 8);
}

#[test]
fn a_record_has_the_names_and_colours_of_the_table() {
    let mut host = Host::started(json!({"players": 3, "points": 3, "mapkey": "base"}), 3, 2);
    host.play_until(|host| host.room.is_over());
    let seats = host.view("Ann")["seats"].clone();
    let record = Record::from_json(&host.room.record(None).unwrap()).unwrap();
    let game = record.replay().unwrap();
    let colours: Vec<_> = (0..3).map(|seat| game.colour(seat)).collect();
    assert_eq!(json!(colours), column(&seats, "colour"));
    assert_eq!(column(&json!(record.players), "name"), column(&seats, "name"));
    let picture = mapkey::scene::game(&game, &record.players).svg();
    assert!(PEOPLE[..3].iter().all(|name| picture.contains(name)));
}
