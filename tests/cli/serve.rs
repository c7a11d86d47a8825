//! The builder's server, over plain HTTP. `tests/browser` drives its page.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

use crate::shell::*;

struct Server {
    child: Child,
    address: String,
    _shell: Shell,
}

impl Server {
    fn start() -> Self {
        let shell = Shell::new();
        shell.write("secret.txt", "secret");
        let (mut child, mut url) =
            (shell.command("serve --port 0 --no-open --data data").spawn().unwrap(), String::new());
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut url).unwrap();
        Self {
            child,
            address: url.trim().trim_start_matches("http://").trim_end_matches('/').into(),
            _shell: shell,
        }
    }

    fn open(&self, request: &str, headers: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let length = body.len();
        // The server may hang up on a body that is too large.
        let _ = stream.write_all(format!("{request} HTTP/1.1\r\n{headers}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n{body}").as_bytes());
        stream
    }

    fn send(&self, request: &str, headers: &str, body: &str) -> (u16, String) {
        let mut reply = Vec::new();
        let _ = self.open(request, headers, body).read_to_end(&mut reply);
        let reply = String::from_utf8(reply).unwrap();
        (reply[9..12].parse().unwrap(), reply)
    }

    fn ask(&self, request: &str, body: &str) -> (u16, String) {
        self.send(request, "Host: localhost", body)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[test]
fn the_page_is_served_on_loopback_under_a_strict_policy() {
    let server = Server::start();
    let (status, reply) = server.ask("GET /", "");
    assert!(server.address.starts_with("127.0.0.1:") && status == 200);
    assert!(
        reply.contains("content-security-policy: default-src 'none'") && !reply.contains("unsafe-")
    );
}

#[test]
fn foreign_hosts_and_origins_are_refused() {
    let server = Server::start();
    let status = |headers| server.send("POST /api/view", headers, r#"{"text": "M8"}"#).0;
    let headers = [
        "Host: localhost\r\nOrigin: http://localhost",
        "Host: a.test",
        "Host: localhost\r\nOrigin: http://a.test",
        "Host: localhost\r\nOrigin: null",
    ];
    assert_eq!(headers.map(status), [200, 403, 403, 403]);
}

#[test]
fn no_file_is_read_from_disk() {
    let server = Server::start();
    assert_eq!(
        ["GET /secret.txt", "GET /../secret.txt"].map(|request| server.ask(request, "").0),
        [404; 2]
    );
    assert!(server.ask("POST /api/import", "secret.txt").1.ends_with(r#"{"text":"secret.txt"}"#));
}

#[test]
fn a_bad_or_oversized_request_gets_its_reason() {
    let server = Server::start();
    for (route, body, cause) in [
        ("view", "{".to_owned(), "bad request"),
        ("view", " ".repeat((4 << 20) + 1), "4 MiB"),
        (
            "export",
            format!(r#"{{"text": "{}D", "format": "png"}}"#, "S.".repeat(4_000)),
            "4000 tiles",
        ),
        (
            "playtest",
            r#"{"text": "M8", "players": 4, "games": 999999999}"#.to_owned(),
            "200000 games",
        ),
    ] {
        let (status, reply) = server.ask(&format!("POST /api/{route}"), &body);
        assert!((400..500).contains(&status) && reply.contains(cause), "{reply}");
    }
}

#[test]
fn long_jobs_hold_up_neither_typing_nor_a_short_job() {
    let server = Server::start();
    let job = |games| {
        serde_json::json!({"text": mapkey::Preset::Base.key(), "players": 2, "games": games})
            .to_string()
    };
    let mut pages =
        [0; 2].map(|_| server.open("POST /api/playtest", "Host: localhost", &job(200_000)));
    pages.iter_mut().for_each(|page| page.read_exact(&mut [0; 12]).unwrap());
    assert_eq!(server.ask("POST /api/view", r#"{"text": "M8"}"#).0, 200);
    assert!(server.ask("POST /api/playtest", &job(10)).1.contains(r#"{"result""#));
}

#[test]
fn a_busy_port_is_a_usage_error() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    Shell::new()
        .run(&format!("serve --no-open --port {}", taken.local_addr().unwrap().port()))
        .fails(2, "is busy");
}

#[test]
fn a_server_for_others_takes_no_other_port_than_the_usual() {
    // If this fails, the port is busy all the same.
    let _taken = std::net::TcpListener::bind("127.0.0.1:8619");
    Shell::new()
        .run("serve --no-open --data data --public-url https://games.test/")
        .fails(2, "port 8619 is busy");
}

/// What a server on every interface says last, in a network namespace of its own that has an
/// adapter for virtual machines and a home network. `None` where no namespace can be made.
#[cfg(target_os = "linux")]
fn said_on_a_private_network(routes: &str) -> Option<String> {
    let network = format!(
        "PATH=$PATH:/usr/sbin:/sbin; ip link set lo up; ip link add virtual type veth peer name home
         ip address add 192.168.56.1/24 dev virtual; ip address add 172.20.0.7/24 dev home
         ip link set virtual up; ip link set home up; {routes}"
    );
    let shell = Shell::new();
    let inside = |script: &str| {
        let mut command = std::process::Command::new("unshare");
        command.args(["-rn", "sh", "-ec", script, env!("CARGO_BIN_EXE_mapkey")]);
        command.current_dir(shell.path(""));
        command
    };
    inside(&network).output().ok().filter(|trial| trial.status.success())?;
    let serve = format!("{network}\nexec \"$0\" serve --no-open --data data --host 0.0.0.0 2>&1");
    let mut child = inside(&serve).stdout(std::process::Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let said = lines.find(|line| line.to_lowercase().contains("friends"));
    child.kill().and_then(|()| child.wait()).unwrap();
    Some(said.unwrap())
}

#[cfg(target_os = "linux")]
#[test]
fn the_link_for_friends_has_the_default_routes_address() {
    let Some(said) = said_on_a_private_network("ip route add default via 172.20.0.1") else {
        return eprintln!("skipped: no network namespace can be made here");
    };
    assert_eq!(said, "Friends join at http://172.20.0.7:8619/play/");
    assert!(said_on_a_private_network("").unwrap().contains("give --host its address"));
}
