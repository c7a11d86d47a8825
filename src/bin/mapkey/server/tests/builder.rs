//! Connections, uploads and jobs.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use mapkey::Preset;
use serde_json::json;

use super::table_client::{call, connect};
use super::{ENDLESS, SHORT, Server, endless};
use crate::server::Bounds;
use crate::server::bounds::Rate;

const LARGE: usize = 1 << 20;

impl Server {
    fn send(&self, bytes: &str) -> TcpStream {
        let mut stream = connect(self.address);
        stream.write_all(bytes.as_bytes()).unwrap();
        stream
    }

    fn post(&self, route: &str, body: &str) -> TcpStream {
        self.send(&(head(route, body.len(), "Connection: close") + body))
    }

    /// An upload that the server has begun to read, and that never comes.
    fn stalled_upload(&self, length: usize) -> TcpStream {
        let stream = self.send(&head("view", length, "Expect: 100-continue"));
        assert_eq!(status(&stream), "100");
        stream
    }

    /// A job that takes hours, once it is under way.
    pub(super) fn long_job(&self) -> TcpStream {
        let stream = self.post("playtest", &playtest(&large_board(300), 200_000));
        let mut lines = BufReader::new(&stream).lines();
        assert!(lines.any(|line| line.unwrap().contains("progress")));
        stream
    }

    fn short_job(&self) -> String {
        all(self.post("playtest", &playtest(Preset::Base.key(), 100)))
    }

    /// A reply that is larger than what the sockets buffer, once it has begun.
    fn unread_reply(&self) -> TcpStream {
        let stream = self.post("import", &"\u{1}".repeat(4 * LARGE));
        assert_eq!(status(&stream), "200");
        stream
    }
}

fn head(route: &str, length: usize, header: &str) -> String {
    format!(
        "POST /api/{route} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n{header}\r\n\r\n"
    )
}

fn large_board(tiles: usize) -> String {
    let outline = mapkey::shape::Shape::ALL[0].template(tiles, 1.into()).unwrap();
    mapkey::shuffle::filled(&outline, 1.into()).unwrap().to_string()
}

fn playtest(key: &str, games: usize) -> String {
    json!({"text": key, "players": 4, "games": games}).to_string()
}

fn status(mut stream: &TcpStream) -> String {
    let mut start = [0; "HTTP/1.1 200".len()];
    stream.read_exact(&mut start).unwrap();
    String::from_utf8_lossy(&start[9..]).into()
}

/// All that comes until the server hangs up.
fn all(stream: TcpStream) -> String {
    std::io::read_to_string(stream).unwrap()
}

#[test]
fn silent_half_sent_and_idle_connections_are_closed() {
    let server = Server::start(Bounds { header_wait: SHORT, ..endless() });
    assert_eq!(all(server.send("")), "");
    assert_eq!(all(server.send("GET / HTTP/1.1\r\nHo")), "");
    let kept_alive = all(server.send("GET /api/start HTTP/1.1\r\nHost: localhost\r\n\r\n"));
    assert!(kept_alive.starts_with("HTTP/1.1 200"), "{kept_alive}");
}

#[test]
fn a_stalled_upload_is_told_so_and_closed() {
    let server = Server::start(Bounds { upload_wait: SHORT, ..endless() });
    let reply = all(server.stalled_upload(100));
    assert!(reply.contains("HTTP/1.1 408") && reply.contains("too long to arrive"), "{reply}");
}

#[test]
fn a_connection_past_the_most_waits_until_one_that_reads_nothing_is_closed() {
    let server = Server::start(Bounds { connections: 1, download_wait: SHORT, ..endless() });
    let unread = server.unread_reply();
    assert_eq!(status(&server.post("view", r#"{"text": "M8"}"#)), "200");
    assert!(!all(unread).ends_with('}'), "the reply was not broken off");
}

#[test]
fn large_uploads_share_their_room_and_small_ones_need_none() {
    let server = Server::start(Bounds { upload_bytes: 2 * LARGE, queue_wait: SHORT, ..endless() });
    let _stalled = [0; 2].map(|_| server.stalled_upload(LARGE));
    assert_eq!(status(&server.send(&head("view", LARGE, "Expect: 100-continue"))), "503");
    assert_eq!(status(&server.post("view", r#"{"text": "M8"}"#)), "200");
}

#[test]
fn an_unread_reply_holds_its_room_until_it_is_read() {
    let server = Server::start(Bounds { download_bytes: LARGE, ..endless() });
    let unread = server.unread_reply();
    let [large, small] = [LARGE, 10].map(|bytes| "x".repeat(bytes));
    assert_eq!([&large, &small].map(|file| status(&server.post("import", file))), ["503", "200"]);
    assert!(all(unread).ends_with('}'));
    assert_eq!(status(&server.post("import", &large)), "200");
}

#[test]
fn a_short_job_is_done_while_more_long_ones_run_than_there_are_lanes() {
    let server = Server::start(Bounds { lanes: 1, ..endless() });
    let _long = [0; 3].map(|_| server.long_job());
    assert!(server.short_job().contains(r#""finished":100"#));
}

#[test]
fn a_job_past_the_most_is_refused() {
    let server = Server::start(Bounds { jobs: 1, queue_wait: SHORT, ..endless() });
    let _long = server.long_job();
    assert!(server.short_job().contains(r#""kind":"busy""#));
}

#[test]
fn a_job_ends_with_its_page() {
    let server = Server::start(Bounds { jobs: 1, ..endless() });
    drop(server.long_job());
    assert!(server.short_job().contains(r#"{"result""#));
}

#[test]
fn a_job_that_outlives_its_time_is_told_so() {
    let server = Server::start(Bounds { job_life: Duration::ZERO, ..endless() });
    assert!(server.short_job().contains("the command line has no such limit"));
}

#[test]
fn an_address_has_its_share_of_the_builder_and_another_still_has_its_own() {
    let [calls_of_an_address, work_of_an_address] =
        [3, 1].map(|burst| Rate { every: ENDLESS, burst });
    let server = Server::start(Bounds { calls_of_an_address, work_of_an_address, ..endless() });
    let ask = |(address, route)| {
        let header = format!("X-Forwarded-For: 192.0.2.{address}\r\n");
        call(server.address, route, &header, json!({"text": Preset::Base.key()})).unwrap().0 == 429
    };
    let requests = [(1, "shuffle"), (1, "shuffle"), (1, "view"), (1, "view"), (2, "shuffle")];
    assert_eq!(requests.map(ask), [false, true, false, true, false]);
}

#[test]
fn an_address_has_its_share_of_jobs_at_once() {
    let server = Server::start(Bounds { jobs_of_an_address: 1, ..endless() });
    let _long = server.long_job();
    assert!(server.short_job().starts_with("HTTP/1.1 429"));
    let body = playtest(Preset::Base.key(), 10);
    let request = head("playtest", body.len(), "X-Forwarded-For: 192.0.2.2") + &body;
    assert_eq!(status(&server.send(&request)), "200");
}

#[test]
fn an_early_refusal_keeps_its_connection_or_says_that_it_closes() {
    let server = Server::start(endless());
    let mut small = server.send(&head("tables/nowhere/chat", 2, "Accept: */*"));
    std::thread::sleep(SHORT);
    small.write_all(b"{}GET / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n").unwrap();
    let replies = all(small);
    assert!(replies.starts_with("HTTP/1.1 404") && replies.contains("HTTP/1.1 200"), "{replies}");

    let reply = all(server.send(&head("view", LARGE, "Origin: http://a.test")));
    assert!(reply.starts_with("HTTP/1.1 403") && reply.contains("connection: close"), "{reply}");
}
