//! Messages to and from the editor.

use std::io::{self, BufRead, Read};
use std::sync::atomic::{AtomicI32, Ordering};

use lsp_server::{ErrorCode, Message, Notification, Request, RequestId, Response};
use serde_json::{Value, json};

/// Room for a file at the limit, however it is escaped, and for one well past it to be told so.
const LONGEST_MESSAGE: u64 = 64 << 20;
const LONGEST_HEADER: u64 = 1 << 16;

pub type Reply = Result<Value, (ErrorCode, String)>;

/// The next message that makes sense, or `None` at the end.
///
/// lsp-server's own reader loses its place after a bad header, and believes any length.
pub fn receive(input: &mut impl BufRead) -> Option<Message> {
    let mut length = None::<u64>;
    loop {
        let mut line = Vec::new();
        input.take(LONGEST_HEADER).read_until(b'\n', &mut line).ok().filter(|&read| read > 0)?;
        let line = String::from_utf8_lossy(&line).to_ascii_lowercase();
        if let Some((_, figure)) = line.rsplit_once("content-length:") {
            length = figure.trim().parse().ok().filter(|&length| length <= LONGEST_MESSAGE);
        } else if let Some(length) = length.take_if(|_| line.trim().is_empty()) {
            let mut body = Vec::new();
            input.take(length).read_to_end(&mut body).ok()?;
            match serde_json::from_slice(&body) {
                Ok(message) => return Some(message),
                Err(error) => tell(
                    "window/logMessage",
                    json!({"type": 1, "message": format!("a message can't be read: {error}")}),
                ),
            }
        }
    }
}

/// If the editor has gone, the input ends too.
fn send(message: impl Into<Message>) {
    let _ = message.into().write(&mut io::stdout().lock());
}

pub fn tell(method: &str, params: Value) {
    send(Notification::new(method.into(), params));
}

/// Nothing waits for the answer.
pub fn ask(method: &str, params: Value) {
    static SENT: AtomicI32 = AtomicI32::new(0);
    send(Request::new(SENT.fetch_add(1, Ordering::Relaxed).into(), method.into(), params));
}

pub fn warn(message: &str) {
    tell("window/showMessage", json!({"type": 2, "message": message}));
}

pub fn reply(id: RequestId, reply: Reply) {
    send(match reply {
        Ok(result) => Response::new_ok(id, result),
        Err((code, message)) => Response::new_err(id, code as i32, message),
    });
}

/// A part of a message's parameters.
pub fn field<T: serde::de::DeserializeOwned>(
    params: &Value,
    pointer: &str,
) -> Result<T, (ErrorCode, String)> {
    T::deserialize(params.pointer(pointer).unwrap_or(&Value::Null))
        .map_err(|error| (ErrorCode::InvalidParams, format!("{pointer}: {error}")))
}
