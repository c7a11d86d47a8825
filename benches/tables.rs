//! `mapkey serve` under load, on loopback: how soon everyone hears of a move, its memory, and a restart.
//!
//! `TABLES`, `SEATS`, `MOVES` (a second), `DURATION` and `STORED` change the load, and `MAPKEY` the program.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use futures_util::stream::{self, SelectAll};
use futures_util::{SinkExt, StreamExt};
use rayon::prelude::*;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::task::spawn_blocking;
use tokio::time::{Instant, timeout_at};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

#[allow(dead_code)]
#[path = "../tests/common/tables.rs"]
mod table_client;
use table_client::{Guest, next_move};

struct Server(Child, SocketAddr);

impl Server {
    fn start(data: &Path) -> Self {
        let mut command =
            Command::new(std::env::var("MAPKEY").unwrap_or(env!("CARGO_BIN_EXE_mapkey").into()));
        command.args(["serve", "--no-open", "--port", "0", "--data"]).arg(data);
        let (mut child, mut url) =
            (command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap(), String::new());
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut url).unwrap();
        Self(child, url.trim().trim_start_matches("http://").trim_end_matches('/').parse().unwrap())
    }

    fn peak_memory(&self) -> String {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.0.id()));
        let peak = status.ok().and_then(|status| {
            status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<u64>().ok()
        });
        peak.map_or("unknown".into(), |kilobytes| format!("{} MB", kilobytes / 1_000))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[derive(Default, Deserialize)]
struct Heard {
    you: usize,
    step: usize,
    actions: Vec<Value>,
}

struct Table {
    players: Vec<Guest>,
    pages: SelectAll<WebSocketStream<TcpStream>>,
    heard: Vec<Heard>,
}

fn started(server: SocketAddr) -> Vec<Guest> {
    // The timers run, but make no move of their own.
    let timer = json!({"setup": 3_600, "roll": 3_600, "turn": 3_600, "choice": 3_600});
    let seats = setting("SEATS", 4);
    let mut players = vec![Guest::host(server, json!({"players": seats, "timer": timer}))];
    for _ in 1..seats {
        let reply = players[0].ask("/join", json!({"name": "Guest"})).1;
        players
            .push(Guest { token: reply["token"].as_str().map(Into::into), ..players[0].clone() });
    }
    assert_eq!(players[0].ask("/start", json!({})).0, 200);
    players
}

impl Table {
    async fn open(players: Vec<Guest>) -> Self {
        let mut pages = SelectAll::new();
        for Guest { server, id, token } in &players {
            let url = format!("ws://localhost/api/tables/{id}/events");
            let config = WebSocketConfig::default().read_buffer_size(4_096);
            let stream = TcpStream::connect(server).await.unwrap();
            let mut page = client_async_with_config(url, stream, Some(config)).await.unwrap().0;
            page.send(Message::text(json!({"token": token}).to_string())).await.unwrap();
            pages.push(page);
        }
        let heard = players.iter().map(|_| Heard::default()).collect();
        Self { players, pages, heard }
    }

    async fn hear(&mut self) {
        if let Message::Text(text) = self.pages.next().await.unwrap().unwrap() {
            let heard: Heard = serde_json::from_str(&text).unwrap();
            let seat = heard.you;
            self.heard[seat] = heard;
        }
    }

    /// The time from each move's due moment, so that a stall counts for all the moves that it delays.
    async fn play(mut self, times: impl Iterator<Item = Instant>) -> Vec<Duration> {
        let mut delays = Vec::new();
        for (number, due) in times.enumerate() {
            while timeout_at(due, self.hear()).await.is_ok() {}
            let Some(mover) = self.heard.iter().find(|it| !it.actions.is_empty()) else { continue };
            let (player, step) = (self.players[mover.you].clone(), mover.step);
            let body =
                json!({"step": step, "action": mover.actions[number * 7 % mover.actions.len()]});
            let reply = spawn_blocking(move || player.ask("/actions", body));
            while self.heard.iter().any(|heard| heard.step <= step) {
                self.hear().await;
            }
            delays.push(due.elapsed());
            assert_eq!(reply.await.unwrap().0, 200);
        }
        delays
    }
}

fn setting(name: &str, usual: u32) -> u32 {
    std::env::var(name).map_or(usual, |text| text.parse().unwrap())
}

async fn under_load(server: &Server, seated: Vec<Vec<Guest>>) {
    let (count, moves, seconds) =
        (seated.len() as u32, setting("MOVES", 500), setting("DURATION", 60));
    let tables: Vec<_> = stream::iter(seated).map(Table::open).buffered(16).collect().await;
    let (start, gap) = (Instant::now() + Duration::from_secs(2), Duration::from_secs(1) / moves);
    let games = tables.into_iter().zip(0..).map(|(table, first)| {
        let turns = (first..moves * seconds).step_by(count as usize);
        tokio::spawn(table.play(turns.map(move |turn| start + gap * turn)))
    });
    let mut delays = Vec::new();
    for game in Vec::from_iter(games) {
        delays.extend(game.await.unwrap());
    }
    delays.sort();
    let [median, rare, worst] =
        [50, 99, 100].map(|percent| delays[(delays.len() - 1) * percent / 100]);
    println!(
        "{count} tables, {} connections, {:.0} moves a second: median {median:.1?}, \
         99th percentile {rare:.1?}, worst {worst:.1?}, {}",
        setting("SEATS", 4) * count,
        delays.len() as f64 / start.elapsed().as_secs_f64(),
        server.peak_memory()
    );
}

fn seated(server: &Server, count: u32, moves: usize) -> Vec<Vec<Guest>> {
    let table = |_| {
        let players = started(server.1);
        (0..moves).for_each(|_| drop(next_move(&players)));
        players
    };
    (0..count).into_par_iter().map(table).collect()
}

fn main() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    rayon::ThreadPoolBuilder::new().num_threads(16).build_global().unwrap();
    let folder = || tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();

    let data = folder();
    let server = Server::start(data.path());
    // Past set-up, so that the moves are those of a game.
    let tables = seated(&server, setting("TABLES", 1_000), 16);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(under_load(&server, tables));
    drop(server);

    let (data, count) = (folder(), setting("STORED", 10_000));
    let server = Server::start(data.path());
    let oldest = seated(&server, count, 2).swap_remove(0).swap_remove(0);
    drop(server);
    let start = Instant::now();
    let server = Server::start(data.path());
    assert!(Guest { server: server.1, ..oldest }.look()["step"].as_u64() >= Some(2));
    println!("A restart with {count} stored tables serves one in {:.1?}", start.elapsed());
}
