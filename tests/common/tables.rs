//! A client of the tables, over plain HTTP and WebSockets.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

/// Turns a test that would wait for ever into one that fails.
const GIVE_UP: Duration = Duration::from_secs(120);

pub fn connect(server: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(server).unwrap();
    stream.set_read_timeout(Some(GIVE_UP)).unwrap();
    stream
}

/// A null body makes it a GET. It gives `None` if the server goes away.
pub fn call(server: SocketAddr, path: &str, headers: &str, body: Value) -> Option<(u16, Value)> {
    let (method, body) =
        if body.is_null() { ("GET", "".into()) } else { ("POST", body.to_string()) };
    let (mut stream, length, mut reply) =
        (TcpStream::connect(server).ok()?, body.len(), String::new());
    stream.set_read_timeout(Some(GIVE_UP)).unwrap();
    let head = format!("{method} /api/{path} HTTP/1.1\r\nHost: localhost\r\nConnection: close");
    stream
        .write_all(format!("{head}\r\n{headers}Content-Length: {length}\r\n\r\n{body}").as_bytes())
        .ok()?;
    stream.read_to_string(&mut reply).ok()?;
    let body = serde_json::from_str(reply.split_once("\r\n\r\n")?.1).ok()?;
    Some((reply[9..12].parse().unwrap(), body))
}

#[derive(Clone)]
pub struct Guest {
    pub server: SocketAddr,
    pub id: String,
    pub token: Option<String>,
}

impl Guest {
    pub fn host(server: SocketAddr, mut settings: Value) -> Self {
        settings["name"] = "Ann".into();
        let (status, reply) = call(server, "tables", "", settings).unwrap();
        assert_eq!(status, 201, "{reply}");
        let [id, token] = ["id", "token"].map(|field| reply[field].as_str().unwrap().to_owned());
        Self { server, id, token: Some(token) }
    }

    /// Of a game for two people that has begun.
    pub fn pair(server: SocketAddr, mut settings: Value) -> [Self; 2] {
        settings["players"] = 2.into();
        let host = Self::host(server, settings);
        let token = host.ask("/join", json!({"name": "Bo"})).1["token"].as_str().map(Into::into);
        assert_eq!(host.ask("/start", json!({})).0, 200);
        [host.clone(), Self { token, ..host }]
    }

    pub fn spectator(&self) -> Self {
        Self { token: None, ..self.clone() }
    }

    pub fn try_ask(&self, route: &str, body: Value) -> Option<(u16, Value)> {
        let header = self.token.as_ref().map(|token| format!("Authorization: Bearer {token}\r\n"));
        call(self.server, &format!("tables/{}{route}", self.id), &header.unwrap_or_default(), body)
    }

    pub fn ask(&self, route: &str, body: Value) -> (u16, Value) {
        self.try_ask(route, body).unwrap()
    }

    pub fn look(&self) -> Value {
        self.ask("?since=0", Value::Null).1
    }

    pub fn listen(&self) -> Page {
        let url = format!("ws://localhost/api/tables/{}/events", self.id);
        let mut socket = tungstenite::client(url, connect(self.server)).unwrap().0;
        socket.send(Message::text(json!({"token": self.token}).to_string())).unwrap();
        Page(socket)
    }
}

/// Makes the first action of whoever has one, and gives the reply.
pub fn next_move(players: &[Guest]) -> Option<(u16, Value)> {
    players.iter().find_map(|player| {
        let table = player.try_ask("", Value::Null)?.1;
        let action = table["actions"].get(0)?;
        player.try_ask("/actions", json!({"step": table["step"], "action": action}))
    })
}

pub struct Page(pub WebSocket<TcpStream>);

impl Page {
    /// The first message that `fits`.
    pub fn until(&mut self, fits: impl Fn(&Value) -> bool) -> Value {
        let texts = std::iter::repeat_with(|| self.0.read().unwrap()).filter(Message::is_text);
        texts.map(|text| serde_json::from_slice(&text.into_data()).unwrap()).find(fits).unwrap()
    }
}
