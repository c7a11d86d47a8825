//! The tables of `mapkey serve`, and what becomes of them on the disk.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::shell::*;
use crate::table_client::{Guest, call, next_move};

const SERVE: &str = "serve --port 0 --no-open --data data";
const DATABASE: &str = "data/tables.sqlite";
const DAY: i64 = 86_400_000;

/// It is killed, with no chance to tidy up, when it is dropped.
struct Server(Child, SocketAddr);

impl Server {
    fn of(mut command: Command) -> Self {
        let (mut child, mut url) = (command.spawn().unwrap(), String::new());
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut url).unwrap();
        Self(child, url.trim().trim_start_matches("http://").trim_end_matches('/').parse().unwrap())
    }

    fn start(shell: &Shell) -> Self {
        Self::of(shell.command(SERVE))
    }

    /// All that it has written to standard error.
    fn log(mut self) -> String {
        self.0.kill().unwrap();
        std::io::read_to_string(self.0.stderr.take().unwrap()).unwrap()
    }

    fn welcome<const N: usize>(&self, guests: [Guest; N]) -> [Guest; N] {
        guests.map(|guest| Guest { server: self.1, ..guest })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn edit_database(shell: &Shell, statements: &str) {
    Connection::open(shell.path(DATABASE)).unwrap().execute_batch(statements).unwrap();
}

/// The text in all the files of the data folder.
fn stored(shell: &Shell) -> String {
    let files = shell.names_in("data").into_iter();
    let bytes = files.flat_map(|name| std::fs::read(shell.path("data").join(name)).unwrap());
    String::from_utf8_lossy(&Vec::from_iter(bytes)).into_owned()
}

fn eventually(holds: impl Fn() -> bool) {
    let pause = || std::thread::sleep(std::time::Duration::from_millis(100));
    assert!(std::iter::repeat_with(pause).take(1_200).any(|()| holds()));
}

fn age(shell: &Shell, days: i64) {
    let age = days * DAY;
    edit_database(
        shell,
        &format!(
            "UPDATE entries SET time = time - {age}; UPDATE tables SET changed = changed - {age}"
        ),
    );
}

#[test]
fn the_folder_is_made_with_the_first_table_and_holds_no_token() {
    let shell = Shell::new();
    let server = Server::start(&shell);
    assert_eq!(call(server.1, "tables", "", Value::Null), Some((200, json!({"tables": []}))));
    assert!(!shell.path("data").exists());
    let host = Guest::host(server.1, json!({}));
    let stored = stored(&shell);
    assert!(stored.contains(&host.id) && !stored.contains(&host.token.unwrap()));
}

#[test]
fn each_kind_of_refusal_has_its_status() {
    let shell = Shell::new();
    let server = Server::start(&shell);
    let [ann, bo] = Guest::pair(server.1, json!({}));
    let stranger = Guest { id: ann.id.clone(), ..Guest::host(server.1, json!({})) };
    let lost = Guest { id: "nowhere".into(), ..ann.clone() };
    let first = json!({"step": 0, "action": ann.look()["actions"][0]});
    for (guest, route, body, status) in [
        (&ann, "/actions", json!({"step": 0}), 400),
        (&ann, "?since=x", Value::Null, 400),
        (&ann.spectator(), "/actions", first.clone(), 401),
        (&stranger, "", Value::Null, 401),
        (&ann, "/record", Value::Null, 403),
        (&ann, "/replay?step=0", Value::Null, 403),
        (&ann, "/board?step=0", Value::Null, 403),
        (&lost, "", Value::Null, 404),
        (&ann, "/chat", json!({"text": "x".repeat(5_000)}), 413),
        (&bo, "/actions", first.clone(), 422),
        (&ann, "/actions", first.clone(), 200),
        (&ann, "/actions", first, 409),
    ] {
        let (given, reply) = guest.ask(route, body);
        assert_eq!((given, reply["error"].is_string()), (status, status != 200), "{route} {reply}");
    }
}

#[test]
fn pages_hear_of_a_move_each_as_their_own_seat() {
    let shell = Shell::new();
    let server = Server::start(&shell);
    let players = Guest::pair(server.1, json!({}));
    let forger = Guest { token: Some("0".repeat(32)), ..players[0].clone() };
    let pages = [&players[0], &players[1], &forger].map(Guest::listen);
    next_move(&players).unwrap();
    let heard = pages.map(|mut page| page.until(|table| table["step"] == 1));
    assert_eq!(heard.each_ref().map(|table| table["you"].as_u64()), [Some(0), Some(1), None]);
    assert_eq!(heard.map(|table| table["hand"].is_object()), [true, true, false]);
}

#[test]
fn a_kill_amid_moves_loses_none_that_was_acknowledged() {
    let shell = Shell::new();
    let first = Server::start(&shell);
    let mut players = Guest::pair(first.1, json!({"points": 20}));
    drop(first);
    let mut acknowledged = 0;
    for moves in 1..=8 {
        let server = Server::start(&shell);
        players = server.welcome(players);
        assert!(players[0].look()["step"].as_u64().unwrap() >= acknowledged);
        let (steps, heard) = mpsc::channel();
        std::thread::scope(|scope| {
            scope.spawn(|| {
                while let Some((200, reply)) = next_move(&players) {
                    steps.send(reply["step"].as_u64().unwrap()).unwrap();
                }
            });
            acknowledged = heard.iter().nth(moves).unwrap();
            drop(server);
        });
        acknowledged = heard.try_iter().last().unwrap_or(acknowledged);
    }
    assert!(acknowledged >= 44);
}

#[test]
fn a_timer_goes_on_after_a_restart_with_nobody_asking() {
    let shell = Shell::new();
    let server = Server::start(&shell);
    Guest::pair(server.1, json!({"timer": {"setup": 1}}));
    drop(server);
    let database = Connection::open(shell.path(DATABASE)).unwrap();
    let count = "SELECT count(*) FROM entries WHERE entry LIKE '%\"timeout\"%'";
    let timeouts = || database.query_row(count, [], |row| row.get::<_, i64>(0)).unwrap();
    let (before, _server) = (timeouts(), Server::start(&shell));
    eventually(|| timeouts() > before);
}

#[cfg(unix)]
#[test]
fn a_full_disk_refuses_the_move_and_loses_nothing() {
    let shell = Shell::new();
    let mut limited = Command::new("sh");
    limited.args([
        "-c",
        &format!("ulimit -f 400; exec \"$0\" {SERVE}"),
        env!("CARGO_BIN_EXE_mapkey"),
    ]);
    limited.current_dir(shell.path("")).stdout(Stdio::piped()).stderr(Stdio::piped());
    let server = Server::of(limited);
    // With a robber, the server would make a forced theft by itself.
    let players = Guest::pair(server.1, json!({"points": 20, "rules": {"robber": false}}));
    let mut step = Value::Null;
    let refusal = loop {
        match next_move(&players).unwrap() {
            (200, mut reply) => step = reply["step"].take(),
            (status, reply) => break (status, reply["error"].to_string()),
        }
    };
    assert!(
        refusal.0 >= 500 && refusal.1.contains("nothing was saved") && refusal.1.contains("full"),
        "{refusal:?}"
    );
    assert_eq!(players[0].look()["step"], step);
    assert_ne!(next_move(&players).unwrap().0, 200);
    let log = server.log();
    assert_eq!(log.lines().filter(|line| line.contains("full")).count(), 1, "{log}");
    let server = Server::start(&shell);
    let players = server.welcome(players);
    assert_eq!(players[0].look()["step"], step);
    assert_eq!(next_move(&players).unwrap().0, 200);
}

#[test]
fn a_lobby_expires_and_a_game_only_under_keep() {
    let shell = Shell::new();
    let server = Server::start(&shell);
    let [game, _] = Guest::pair(server.1, json!({}));
    game.ask("/chat", json!({"text": "between us"}));
    let mut guests = [Guest::host(server.1, json!({})), game];
    drop(server);
    for (days, keep, statuses) in [
        (6, "", [200, 200]),
        (2, "", [404, 200]),
        (3_000, "", [404, 200]),
        (0, " --keep 3009", [404, 200]),
        (2, " --keep 3009", [404, 404]),
    ] {
        age(&shell, days);
        assert!(stored(&shell).contains("between us"));
        let server = Server::of(shell.command(&format!("{SERVE}{keep}")));
        guests = server.welcome(guests);
        assert_eq!(guests.each_ref().map(|guest| guest.ask("", Value::Null).0), statuses);
        if statuses[1] == 404 {
            eventually(|| !stored(&shell).contains("between us"));
        }
    }
}

#[test]
fn the_first_player_deletes_a_table_and_nothing_of_it_is_left() {
    let shell = Shell::new();
    let server = Server::start(&shell);
    let ([ann, bo], other) = (Guest::pair(server.1, json!({})), Guest::pair(server.1, json!({})));
    bo.ask("/chat", json!({"text": "between us"}));
    let mut page = bo.listen();
    page.until(|table| table["you"] == 1);
    assert_eq!([&ann.spectator(), &bo].map(|guest| guest.ask("/delete", json!({})).0), [401, 403]);
    assert!(stored(&shell).contains("between us"));
    assert_eq!(ann.ask("/delete", json!({})).0, 200);
    assert_eq!(page.until(|message| message["error"].is_string())["kind"], "no-table");
    assert_eq!(bo.ask("/chat", json!({"text": "hello?"})).0, 404);
    let stored = stored(&shell);
    assert!(!stored.contains("between us") && !stored.contains(&ann.id));
    assert_eq!(next_move(&other).unwrap().0, 200);
}

#[test]
fn a_rematch_is_made_once_and_again_if_it_is_deleted() {
    let shell = Shell::new();
    let (_server, [(ended, _), (owner, _), _]) = version_1(&shell, 0);
    let rematch = || ended.ask("/rematch", json!({})).1["id"].as_str().unwrap().to_owned();
    let first = rematch();
    assert_eq!(rematch(), first);
    assert_eq!(owner.ask("/delete", json!({})).0, 200);
    assert_ne!(rematch(), first);
}

#[test]
fn a_folder_that_cannot_be_used_is_refused_and_left_alone() {
    let shell = Shell::new();
    let server = Server::start(&shell);
    Guest::host(server.1, json!({}));
    shell.run(SERVE).fails(2, "another `mapkey serve`");
    drop(server);
    edit_database(&shell, "PRAGMA user_version = 3");
    shell.run(SERVE).fails(2, "upgrade mapkey");
    let letter = "Dear diary, ".repeat(100);
    shell.write(DATABASE, &letter);
    shell.run(SERVE).fails(2, "not a database of mapkey's");
    assert_eq!(shell.read(DATABASE), letter);
}

#[test]
fn a_damaged_log_spoils_only_its_own_table_and_is_not_quoted() {
    let shell = Shell::new();
    let server = Server::start(&shell);
    let guests = [(); 2].map(|()| Guest::host(server.1, json!({})));
    drop(server);
    let id = guests[0].id.clone();
    edit_database(
        &shell,
        &format!("UPDATE entries SET entry = entry || '}}' WHERE table_id = '{id}'"),
    );
    let server = Server::start(&shell);
    let [damaged, sound] = server.welcome(guests).map(|guest| guest.look());
    assert_eq!(
        (&damaged["error"], &sound["you"]),
        (&json!("this table's log is damaged"), &json!(0))
    );
    assert!(server.log().contains(&format!("error: the log of table {id} is damaged")));
}

#[test]
fn a_damaged_database_is_logged() {
    let shell = Shell::new();
    let server = Server::start(&shell);
    let host = Guest::host(server.1, json!({}));
    drop(server);
    edit_database(&shell, "PRAGMA wal_checkpoint(TRUNCATE)");
    let mut bytes = std::fs::read(shell.path(DATABASE)).unwrap();
    // The first page has the schema.
    bytes[4_096..].fill(0xff);
    shell.write(DATABASE, bytes);
    let server = Server::start(&shell);
    assert_eq!(server.welcome([host])[0].ask("", Value::Null).0, 503);
    assert!(server.log().contains("error: the server's database is damaged"));
}

/// A server on the stored database, whose tables changed `days` ago and are past their date of
/// deletion. With a guest at each, and what they see.
fn version_1(shell: &Shell, days: i64) -> (Server, [(Guest, Value); 3]) {
    let stored = |name| format!("{}/fixtures/stored/v1/{name}", env!("CARGO_MANIFEST_DIR"));
    shell.write(DATABASE, std::fs::read(stored("tables.sqlite")).unwrap());
    let then = format!("unixepoch() * 1000 - {days} * {DAY}");
    edit_database(
        shell,
        &format!("UPDATE entries SET time = {then}; UPDATE tables SET expires = {then}"),
    );
    let server = Server::start(shell);
    let seats: [Value; 3] =
        serde_json::from_slice(&std::fs::read(stored("tables.json")).unwrap()).unwrap();
    let guests = seats.map(|mut seat| {
        let [id, token] = ["id", "token"].map(|field| seat[field].as_str().unwrap().to_owned());
        (Guest { server: server.1, id, token: Some(token) }, seat["sees"].take())
    });
    (server, guests)
}

#[test]
fn version_1_of_the_database_opens_whole_and_goes_on() {
    let shell = Shell::new();
    let (server, seats) = version_1(&shell, 0);
    for (guest, sees) in &seats {
        let table = guest.look();
        for (pointer, value) in sees.as_object().unwrap() {
            assert_eq!(table.pointer(pointer), Some(value), "{pointer}");
        }
    }
    let [.., (playing, _)] = seats;
    assert_eq!(next_move(std::slice::from_ref(&playing)).unwrap().0, 200);
    drop(server);
    let server = Server::start(&shell);
    assert!(server.welcome([playing])[0].look()["step"].as_u64() > Some(41));
}

#[test]
fn the_games_of_version_1_are_kept_past_their_date() {
    let shell = Shell::new();
    let (_server, seats) = version_1(&shell, 400);
    assert_eq!(seats.map(|(guest, _)| guest.ask("", Value::Null).0), [200, 404, 200]);
}
