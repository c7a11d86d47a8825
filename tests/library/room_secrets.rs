//! Over whole games, nobody acts for another seat, or sees another's cards, the deck or the fog.

use mapkey::app::room::Entry;
use mapkey::game::{Outcome, Record};
use mapkey::render::Theme;
use serde_json::{Value, json};

use crate::room_host::{Host, PEOPLE};
use crate::schema::Schema;

const ONLOOKER: &str = "nobody";
const EVERYONE: [&str; 4] = ["Ann", "Bo", "Cy", ONLOOKER];

fn games() -> impl Iterator<Item = Host> {
    let settings = [
        json!({"points": 7}),
        json!({"points": 6, "mapkey": "fog-islands"}),
        json!({"points": 6, "rules": {"decimal": true, "dynamic_rates": true, "card_trade": true}}),
        json!({"points": 5, "rules": "paired", "players": 5, "bots": 2}),
        json!({"points": 5, "players": 5, "bots": 2}),
        json!({"points": 6, "rules": "peaceful", "players": 3, "bots": 0}),
        json!({"points": 5, "rules": "constructor"}),
    ];
    settings.into_iter().zip(1..).map(|(mut settings, secret)| {
        let fields = settings.as_object_mut().unwrap();
        fields.entry("players").or_insert(4.into());
        fields.entry("bots").or_insert(1.into());
        fields.insert("random_order".into(), true.into());
        Host::started(settings, 3, secret)
    })
}

#[test]
fn a_move_is_only_ever_made_for_the_seat_that_sends_it() {
    for mut host in games() {
        while let Some((mover, action)) = host.next_move() {
            let (request, public) =
                (json!({"step": host.room.step(), "action": action}), host.view(ONLOOKER));
            for other in EVERYONE.into_iter().filter(|&other| other != mover) {
                let Ok(entries) = host.decide(other, "actions", request.clone()) else { continue };
                let own = host.room.seat_of(other).unwrap();
                assert!(matches!(entries[..], [Entry::Acted { seat, .. }] if seat == own));
                let is_awaited =
                    public["game"]["waiting"].as_array().unwrap().contains(&json!(own));
                assert!(is_awaited || action == "cancel" && public["game"]["current"] == own);
            }
            host.act(mover, action).unwrap();
            assert!(host.decide(mover, "actions", request).is_err(), "a request moved twice");
        }
        assert!(host.room.is_over());
    }
}

/// What the line shows that only its own players may know.
fn confidence(line: &Value) -> Option<&Value> {
    let parts = line["parts"].as_array().unwrap();
    match line["kind"].as_str().unwrap() {
        "stole" => parts.iter().find(|part| part.get("cards").is_some()),
        "bought" => parts.iter().find(|part| part.as_str().is_some_and(|it| it.contains(':'))),
        _ => None,
    }
}

#[test]
fn everyone_is_sent_the_same_but_for_their_own_cards() {
    let (schema, mut confidences) = (Schema::named("table-reply"), 0);
    for mut host in games() {
        let mut since = 0;
        while let Some((mover, action)) = host.next_move() {
            assert!(host.room.record(None).is_err() && host.room.clone().rewound(0).is_err());
            let public = host.sight_since(ONLOOKER, since);
            assert_eq!([&public["hand"], &public["actions"]], [&Value::Null, &json!([])]);
            let standings = public["game"]["standings"].as_array().unwrap();
            assert!(standings.iter().all(|standing| standing.get("cards").is_none()));
            assert!(public["lines"].as_array().unwrap().iter().all(|it| confidence(it).is_none()));
            for who in PEOPLE {
                let mut own = host.sight_since(who, since);
                if who == mover {
                    schema.parse(&json!({"table": own}).to_string());
                }
                for (at, line) in own["lines"].as_array_mut().unwrap().iter_mut().enumerate() {
                    if confidence(line).is_some() {
                        let parts = line["parts"].as_array().unwrap();
                        assert!(parts.iter().any(|part| part["player"] == who), "{who}: {line}");
                        (*line, confidences) = (public["lines"][at].clone(), confidences + 1);
                    }
                }
                // A bot's offer is left out for one who was not asked.
                if own["game"]["offer"].is_null() {
                    own["game"]["offer"] = public["game"]["offer"].clone();
                }
                for field in ["/you", "/hand", "/actions", "/game/prompt"] {
                    *own.pointer_mut(field).unwrap() = public.pointer(field).unwrap().clone();
                }
                assert_eq!(own, public);
            }
            since = public["line_count"].as_u64().unwrap() as usize;
            host.act(mover, action).unwrap();
        }
    }
    assert!(confidences > 50, "only {confidences} thefts and cards were tried");
}

/// With the rolls named, the secret decides only the deck. No card is played, so none shows.
#[test]
fn nothing_that_another_is_sent_depends_on_the_deck() {
    let settings = json!({"players": 2, "points": 20, "rules": {"loaded_dice": true, "army_in_hand": true, "card_price": {"ore": 1}}});
    let mut twins = [1, 2].map(|secret| Host::started(settings.clone(), 2, secret));
    for sum in
        [2, 3, 4, 5, 6, 8, 9, 10, 11, 12].into_iter().flat_map(|sum| [sum; 2]).cycle().take(200)
    {
        let (who, any) = twins[0].next_move().unwrap();
        let actions = twins[0].view(who)["actions"].take();
        let actions = actions.as_array().unwrap();
        let wanted = ["buy", "end"].into_iter().find(|&it| actions.contains(&json!(it)));
        let action = match wanted {
            _ if actions.contains(&json!("roll")) => json!({"loaded_roll": sum}),
            Some("buy") if who == "Bo" => json!("end"),
            wanted => wanted.map_or(any, Value::from),
        };
        twins.iter_mut().for_each(|twin| twin.act(who, action.clone()).unwrap());
        for other in ["Bo", ONLOOKER] {
            let since = twins[0].view(other)["line_count"].as_u64().unwrap().saturating_sub(5);
            let [one, two] = twins.each_ref().map(|it| it.sight_since(other, since as usize));
            assert_eq!(one, two);
        }
    }
    let [one, two] = twins.map(|twin| twin.view("Ann")["hand"]["cards"].take());
    assert_ne!(one, two);
}

#[test]
fn the_keys_order_of_the_fog_shows_nowhere_and_decides_nothing() {
    let key = |fog: &str| {
        format!("@rules(seafarers)\nS.S.S.S.S\n-S.J8.C5.M4.S\n-S.F6.G9.D.S\n+S.{fog}.S")
    };
    let seen = ["~A10.~S.~M3", "~M3.~A10.~S"].map(|fog| {
        let settings = json!({"mapkey": key(fog), "players": 2, "points": 5});
        let mut host = Host::started(settings, 2, 1);
        let chart = |host: &Host| json!(host.room.charter(Theme::default())());
        let first = chart(&host);
        host.play_until(|host| host.view(ONLOOKER)["board"] == "1.1");
        assert_ne!(chart(&host)["svg"], first["svg"]);
        [first, chart(&host), host.sight_since("Ann", 0)]
    });
    assert_eq!(seen[0], seen[1]);
}

#[test]
fn the_dice_come_from_the_secret_and_not_from_the_board() {
    let [one, again, other] = [1, 1, 2].map(|secret| {
        let mut host = Host::started(json!({"players": 2}), 2, secret);
        host.play_until(|host| host.view("Ann")["game"]["turn"] == 20);
        host.view("Ann")["game"]["rolls"].take()
    });
    assert!(one == again && one != other);
}

#[test]
fn the_log_the_record_and_the_replay_all_give_the_game_that_was_played() {
    for mut host in games() {
        host.play_until(|host| host.room.step() >= 60);
        let (step, halfway) = (host.room.step(), host.view(ONLOOKER));
        let before = PEOPLE.map(|who| host.sight_since(who, 0));
        host.restart(0);
        assert_eq!(PEOPLE.map(|who| host.sight_since(who, 0)), before);

        host.play_until(|host| host.room.is_over());
        let record = host.room.record(None).unwrap();
        assert_eq!(Schema::named("record").parse(&record)["version"], 4);
        let (game, end) = (Record::from_json(&record).unwrap().replay().unwrap(), host.view("Bo"));
        let Some(Outcome::Won(winner)) = game.outcome() else { panic!("nobody won") };
        assert_eq!(end["game"]["ending"]["winner"], winner);
        let sources = end["game"]["ending"]["sources"].as_array().unwrap();
        let points = sources.iter().map(|source| source["points"][winner].as_u64().unwrap());
        assert_eq!(points.sum::<u64>(), u64::from(game.points(winner)));

        let replay = json!(host.room.rewound(step).unwrap().view(None, usize::MAX, 0));
        for field in ["roads", "buildings", "robber", "bank", "roll"] {
            assert_eq!(replay["game"][field], halfway["game"][field], "{field}");
        }
    }
}
