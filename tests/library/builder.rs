//! The builder's requests, with no server.

use std::ops::ControlFlow;

use mapkey::app::builder::{JobLine, Refusal, RefusalKind, Reply, Request, Route, start};
use mapkey::formats::{self, Format, Options};
use mapkey::{Board, Preset};
use serde_json::{Value, json};

use crate::schema::Schema;

fn answer(route: Route, body: &str) -> Result<Reply, Refusal> {
    Request::parse(route, body.as_bytes())?.job(7.into()).run()
}

pub fn ask(route: Route, request: Value) -> Value {
    serde_json::from_slice(&answer(route, &request.to_string()).unwrap().body).unwrap()
}

pub fn refusal(route: Route, request: Value) -> Refusal {
    answer(route, &request.to_string()).unwrap_err()
}

fn written(key: &str, format: Format) -> String {
    formats::write(&key.parse().unwrap(), format, &Options::default()).unwrap().text
}

#[test]
fn requests_and_replies_fit_their_schemas() {
    let (requests, replies) = (Schema::named("builder-request"), Schema::named("builder-reply"));
    let (text, at) = (Preset::Base.key(), json!({"q": 0, "r": 2}));
    let options = json!({"mode": "random", "locked": [at], "corner_pips": {"start": 0, "end": 15}});
    for (route, request) in [
        (Route::View, json!({"text": text, "theme": "dark", "overlay": "pips", "balance": true})),
        (Route::View, json!({"text": "M8.W5"})),
        (Route::Edit, json!({"text": text, "change": {"kind": "number", "at": at, "number": 9}})),
        (Route::New, json!({"shape": "ring", "players": 4})),
        (Route::Paste, json!({"text": "M8", "pasted": "M8"})),
        (Route::Shuffle, json!({"text": text, "options": options})),
        (Route::Link, json!({"text": text, "players": 3})),
    ] {
        requests.parse(&json!({route.name(): request}).to_string());
        replies.parse(&json!({route.name(): ask(route, request)}).to_string());
    }
    for games in [0, 30] {
        let request = json!({"text": text, "players": 4, "games": games});
        let line = JobLine::End(answer(Route::Playtest, &request.to_string()));
        let line = replies.parse(&format!(r#"{{"playtest": {line}}}"#));
        assert_eq!(line["playtest"]["result"]["finished"].as_u64().unwrap_or(0), games);
    }
    let start = String::from_utf8(start("M8", 4).unwrap().body).unwrap();
    replies.parse(&format!(r#"{{"start": {start}}}"#));
}

#[test]
fn the_fresh_seed_is_used_only_when_the_request_names_none() {
    let shuffle = |seed| ask(Route::Shuffle, json!({"text": Preset::Base.key(), "seed": seed}));
    assert_eq!(shuffle(None), shuffle(Some("7")));
    assert_ne!(shuffle(None)["text"], shuffle(Some("8"))["text"]);
}

#[test]
fn the_watcher_stops_shuffles_and_jobs() {
    let text = Preset::Base.key();
    for (route, request) in [
        (Route::Shuffle, json!({"text": text})),
        (Route::Fair, json!({"text": text})),
        (Route::Playtest, json!({"text": text, "players": 4, "games": 200_000})),
    ] {
        let request = Request::parse(route, request.to_string().as_bytes()).unwrap();
        let refusal = request.job(1.into()).watch(|_| ControlFlow::Break(())).unwrap_err();
        assert_eq!(refusal.kind, RefusalKind::Cancelled, "{route}");
    }
}

#[test]
fn only_a_board_or_a_key_with_typos_is_opened() {
    for file in
        ["milk\neggs\n2 lemons", "<svg><path d='M8 5'/></svg>", "https://a.test/", " ", "\0"]
    {
        assert_eq!(answer(Route::Open, file).unwrap_err().kind, RefusalKind::NotABoard, "{file}");
    }
    let opened = |file: &str| answer(Route::Open, file).unwrap().body;
    assert_eq!(opened("M8.W5"), br#"{"text":"M8.W5"}"#);
    assert_eq!(opened(&written("M8.F5", Format::Url)), br#"{"text":"M8.F5\n"}"#);
}

#[test]
fn a_paste_replaces_the_key_only_if_it_is_a_whole_board_outside_a_comment() {
    let replacement = |before: &str, pasted: &str| {
        let request = json!({"text": format!("{before}{pasted}\n+G4"), "pasted": pasted});
        ask(Route::Paste, request)["replacement"].take()
    };
    let (link, json) = (written("C9.D", Format::Url), written("C9.D", Format::Json));
    for whole in [&link, &json, "config.mapkey = `C9.D`;"] {
        assert_eq!(replacement("M8.", whole), "C9.D\n", "{whole}");
    }
    for part in ["F5", "`F5`", "\n+F5.G4\n-J3.D\n", "> +F5.G4", "https://a.test/?a=b", "{eggs}"] {
        assert_eq!(replacement("M8.", part), Value::Null, "{part}");
    }
    assert_eq!(replacement("M8  # after ", &link), Value::Null);
}

#[test]
fn refusals_have_kinds() {
    let (base, large) = (Preset::Base.key(), "S.".repeat(4_000) + "D");
    for (route, request, kind) in [
        (Route::View, json!({"txet": "M8"}), RefusalKind::BadRequest),
        (Route::View, json!({"text": " ".repeat(4 << 20)}), RefusalKind::TooLarge),
        (Route::View, json!({"text": large}), RefusalKind::OverLimit),
        (Route::Shuffle, json!({"text": "milk and eggs"}), RefusalKind::NotABoard),
        (Route::Shuffle, json!({"text": "M8.W5"}), RefusalKind::BadBoard),
        (Route::Shuffle, json!({"text": "M8.F6"}), RefusalKind::Unsuitable),
        (Route::Link, json!({"text": base, "players": 6}), RefusalKind::Unsuitable),
        (Route::Playtest, json!({"text": "D", "players": 4, "games": 1}), RefusalKind::Unplayable),
    ] {
        assert_eq!(refusal(route, request).kind, kind, "{route}");
    }
}

#[test]
fn hints_name_the_controls_of_the_page() {
    let base = Preset::Base.key();
    for (text, options, hint) in [
        ("M8.F6", json!({}), "set “Red numbers apart” to Off"),
        (base, json!({"mode": "official", "only": ["tiles"]}), "tick Move numbers"),
        (base, json!({"corner_pips": {"start": 11, "end": 4}}), "set Corner pips from 4 to 11"),
        (base, json!({"corner_pips": {"start": 12, "end": 11}}), "at most 11; widen Corner pips"),
    ] {
        let message = refusal(Route::Shuffle, json!({"text": text, "options": options})).message;
        assert!(message.contains(hint), "{message}");
    }
}

#[test]
fn a_game_link_comes_with_its_warnings_and_needs_a_desert() {
    let base = Board::base().to_string();
    let warnings = |text: String| ask(Route::Link, json!({"text": text}))["warnings"].take();
    assert_eq!(warnings(base.clone()), json!([]));
    assert!(warnings(base.replace("W2", "W3")).to_string().contains("port"));
    let text = base.replace('D', "M2");
    assert!(refusal(Route::Link, json!({"text": text})).message.contains("desert"));
    let export = refusal(Route::Export, json!({"text": text, "format": "game-url"}));
    assert!(export.message.contains("desert"));
}

#[test]
fn a_maps_settings_are_kept_and_obeyed() {
    let text = format!("@players(3) @points(4)\n{}", Preset::Base.key());
    let players = |text: &str| ask(Route::View, json!({"text": text}))["board"]["players"].clone();
    assert_eq!([&*text, "@rules(paired) D", "D"].map(players), [json!(3), json!(6), json!(null)]);
    let shuffled = ask(Route::Shuffle, json!({"text": text}));
    assert!(shuffled["text"].as_str().unwrap().starts_with("@players(3) @points(4)\nS"));
    let turns = |text: &str| {
        let report = ask(Route::Playtest, json!({"text": text, "players": 3, "games": 30}));
        report["mean_turns"].as_f64().unwrap()
    };
    assert!(2.0 * turns(&text) < turns(Preset::Base.key()));
    let link = |players: Value| {
        ask(Route::Link, json!({"text": text, "players": players}))["url"].to_string()
    };
    assert!(
        link(json!(null)).contains("player_count%22%3A3")
            && link(json!(4)).contains("player_count%22%3A4")
    );
    let too_few =
        refusal(Route::Playtest, json!({"text": "@rules(paired) D", "players": 3, "games": 1}));
    assert_eq!(too_few.message, "paired needs 4 players or more, not 3");
}

#[test]
fn a_list_of_names_says_who_is_in_it_or_what_is_wrong() {
    let read = |file: &str| {
        serde_json::from_slice::<Value>(&answer(Route::Names, file).unwrap().body).unwrap()
    };
    assert_eq!(read("Name\nAnn\nBo")["names"], json!(["Ann", "Bo"]));
    assert!(read("Ann\nBo,3")["summary"].to_string().contains("line 2 has 2 columns"));
    assert_eq!(["Ann\nBo", "M8.F5"].map(|file| read(file)["is_a_board"].take()), [false, true]);
    assert!(answer(Route::Names, "PK\u{3}\u{4}\0").unwrap_err().message.contains("CSV UTF-8"));
}

#[test]
fn a_board_of_another_size_says_that_the_locks_go() {
    let shuffle = |players: usize| {
        let (text, options) = (Preset::Base.key(), json!({"locked": [{"q": 0, "r": 2}]}));
        ask(
            Route::Shuffle,
            json!({"text": text, "options": options, "players": players, "resize": true}),
        )
    };
    assert_eq!(
        shuffle(6)["warnings"],
        json!(["The board for 6 players has another shape, so it can't keep the 1 locked tile."])
    );
    assert_eq!(shuffle(3)["locked"], json!([{"q": 0, "r": 2}]));
}

#[test]
fn each_scenario_has_its_title_and_shuffles_without_a_warning() {
    for scenario in mapkey::shape::Scenario::ALL {
        for players in [3, 4] {
            let new = ask(Route::New, json!({"scenario": scenario, "players": players}));
            let title = new["text"].as_str().unwrap().lines().next().unwrap().to_owned();
            let shuffled = ask(Route::Shuffle, new);
            assert!(
                title.starts_with("# ") && shuffled["text"].as_str().unwrap().starts_with(&title)
            );
            assert_eq!(shuffled["warnings"], json!([]), "{scenario} for {players}");
        }
    }
}

#[test]
fn an_edit_says_that_it_turned_a_port() {
    let change = json!({"kind": "terrain", "at": {"q": 1, "r": 0}, "terrain": "fog"});
    let edited = ask(Route::Edit, json!({"text": "S(r_O2).M8\n+F5", "change": change}));
    assert!(edited["note"].to_string().contains("port to other land"), "{edited}");
}
