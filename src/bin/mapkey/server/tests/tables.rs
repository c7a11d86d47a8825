//! One client's excess holds up nobody else.

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use super::table_client::{Guest, call, next_move};
use super::{ENDLESS, SHORT, Server, endless};
use crate::server::Bounds;
use crate::server::bounds::Rate;

fn only(burst: u32) -> Rate {
    Rate { every: ENDLESS, burst }
}

#[test]
fn a_seats_flood_is_refused_and_its_neighbour_is_not() {
    let server =
        Server::start(Bounds { calls_of_a_seat: only(20), chat_of_a_seat: only(2), ..endless() });
    let [ann, bo] = Guest::pair(server.address, json!({}));
    assert_eq!([0; 3].map(|_| ann.ask("/chat", json!({"text": "hi"})).0), [200, 200, 429]);
    for flooder in [ann.spectator(), ann] {
        assert!((0..21).any(|_| flooder.ask("", Value::Null).0 == 429));
    }
    assert_eq!(bo.look()["you"], 1);
    assert_eq!(bo.ask("/chat", json!({"text": "hush"})).0, 200);
}

#[test]
fn an_address_makes_its_share_of_tables_and_another_still_can() {
    let server = Server::start(Bounds { boards_of_an_address: only(1), ..endless() });
    let found = |address| {
        let header = format!("X-Forwarded-For: {address}\r\n");
        call(server.address, "tables", &header, json!({"name": "Ann"})).unwrap().0
    };
    assert_eq!(["192.0.2.1", "192.0.2.1", "192.0.2.2"].map(found), [201, 429, 201]);
}

#[test]
fn a_proxy_that_adds_ports_or_names_nobody_lifts_no_limit() {
    let server = Server::start(Bounds { boards_of_an_address: only(1), ..endless() });
    let found = |header| call(server.address, "tables", header, json!({"name": "Ann"})).unwrap().0;
    let ported = ["X-Forwarded-For: 192.0.2.1:5000\r\n", "X-Forwarded-For: 192.0.2.1:5001\r\n"];
    assert_eq!([ported, ["", ""]].map(|headers| headers.map(found)), [[201, 429]; 2]);
}

#[test]
fn a_full_store_refuses_new_tables_until_one_is_deleted_and_its_games_go_on() {
    let server = Server::start(Bounds { stored_bytes: 64 << 10, ..endless() });
    let players = Guest::pair(server.address, json!({}));
    let found = || call(server.address, "tables", "", json!({"name": "Cy"})).unwrap();
    let mut replies = std::iter::repeat_with(found).take(90);
    let made = Vec::from_iter(replies.by_ref().take_while(|(status, _)| *status == 201));
    let (status, refusal) = found();
    assert!(status == 507 && refusal["error"].to_string().contains("--keep"), "{refusal}");
    assert_eq!(next_move(&players).unwrap().0, 200);
    for (_, table) in made {
        let [id, token] = ["id", "token"].map(|field| table[field].as_str().unwrap().to_owned());
        let host = Guest { server: server.address, id, token: Some(token) };
        assert_eq!(host.ask("/delete", json!({})).0, 200);
    }
    assert_eq!(found().0, 201);
}

#[test]
fn a_server_that_is_full_says_so_and_serves_the_tables_that_it_has() {
    let server = Server::start(Bounds { tables: 1, ..endless() });
    let players = Guest::pair(server.address, json!({}));
    assert_eq!(call(server.address, "tables", "", json!({"name": "Cy"})).unwrap().0, 503);
    assert_eq!(next_move(&players).unwrap().0, 200);
}

#[test]
fn a_page_that_reads_nothing_holds_up_not_even_its_own_table() {
    let unlimited = only(u32::MAX / 1_000_000);
    let server = Server::start(Bounds { calls_of_a_seat: unlimited, ..endless() });
    let players = Guest::pair(server.address, json!({}));
    let mut deaf = players[0].listen();
    // Each asks for the table, and together they are more than the sockets buffer.
    (0..4_000).for_each(|_| deaf.0.send(Message::text("{}")).unwrap());
    let mut page = players[1].listen();
    (0..20).for_each(|_| assert_eq!(next_move(&players).unwrap().0, 200));
    assert!(page.until(|table| table["step"].as_u64() >= Some(20))["game"].is_object());
}

#[test]
fn a_page_that_answers_no_ping_is_closed() {
    let server = Server::start(Bounds { ping_wait: SHORT, ..endless() });
    let mut page = Guest::host(server.address, json!({})).listen();
    assert!(std::io::copy(page.0.get_mut(), &mut std::io::sink()).is_ok());
}

#[test]
fn a_page_that_floods_or_sends_too_much_is_closed() {
    let server = Server::start(Bounds { calls_of_a_seat: only(5), ..endless() });
    let [ann, bo] = Guest::pair(server.address, json!({}));
    let (mut flooding, mut wordy) = (ann.listen(), bo.listen());
    (0..5).for_each(|_| flooding.0.send(Message::text("{}")).unwrap());
    assert_eq!(flooding.until(|message| message["error"].is_string())["kind"], "too-fast");
    wordy.0.send(Message::text("x".repeat(600))).unwrap();
    assert!((0..9).any(|_| wordy.0.read().map_or(true, |message| message.is_close())));
}

#[test]
fn long_jobs_and_thinking_bots_hold_up_no_other_table() {
    let server = Server::start(Bounds { lanes: 1, ..endless() });
    let _jobs = [0; 2].map(|_| server.long_job());
    let experts = Guest::host(
        server.address,
        json!({"players": 10, "bots": 9, "bot": "expert", "random_order": true}),
    );
    experts.ask("/start", json!({}));
    let host = Guest::host(server.address, json!({"players": 2, "bots": 1}));
    let mut page = host.listen();
    host.ask("/start", json!({}));
    (0..2).for_each(|_| assert_eq!(next_move(std::slice::from_ref(&host)).unwrap().0, 200));
    assert_eq!(page.until(|table| table["step"] == 6)["game"]["current"], 0);
}
