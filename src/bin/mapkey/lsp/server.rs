//! The server's loop. It keeps the open files and publishes their findings. Requests are answered
//! on other threads, so that none holds up typing.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Weak, mpsc};
use std::thread;

use lsp_server::{ErrorCode, Message, Notification, Request};
use mapkey::app::config::Config;
use mapkey::app::editor::is_markdown;
use serde_json::{Value, json};

use super::client::{self, field};
use super::diagnostics::Publisher;
use super::file::{File, Position};
use super::{actions, requests};
use crate::failure::{Failure, Outcome};

type Refusal = (ErrorCode, String);
type Task = Box<dyn FnOnce() + Send>;

struct Server {
    /// What the editor said it can do. `None` until then.
    capabilities: Option<Value>,
    is_shut_down: bool,
    /// A change replaces a file, so a request keeps the text that it was asked of.
    files: BTreeMap<String, Arc<File>>,
    /// Those whose findings are not published yet.
    changed: BTreeSet<String>,
    publisher: Publisher,
    worker: mpsc::Sender<Task>,
}

pub fn serve() -> Outcome {
    let (sender, messages) = mpsc::channel();
    thread::spawn(move || {
        let mut input = std::io::stdin().lock();
        std::iter::from_fn(|| client::receive(&mut input))
            .try_for_each(|message| sender.send(message))
    });
    let (worker, tasks) = mpsc::channel::<Task>();
    let working = thread::spawn(move || tasks.into_iter().for_each(|task| task()));
    let (files, changed, publisher) = Default::default();
    let mut server =
        Server { capabilities: None, is_shut_down: false, files, changed, publisher, worker };
    // Findings wait until the editor has nothing more to say, so a burst of changes is checked once.
    while let Some(message) = messages.try_recv().ok().or_else(|| {
        server.publish();
        messages.recv().ok()
    }) {
        match message {
            Message::Notification(exit) if exit.method == "exit" => break,
            Message::Notification(notification) => {
                server.notified(&notification).unwrap_or_else(|(_, why)| {
                    client::tell("window/logMessage", json!({"type": 1, "message": why}));
                })
            }
            Message::Request(request) => {
                let id = request.id.clone();
                server.asked(request).unwrap_or_else(|refusal| client::reply(id, Err(refusal)));
            }
            Message::Response(_) => {}
        }
    }
    let is_shut_down = server.is_shut_down;
    drop(server);
    let _ = working.join();
    if is_shut_down { Ok(()) } else { Err(Failure::Reported(1)) }
}

impl Server {
    fn can(&self, pointer: &str) -> bool {
        self.capabilities.as_ref().and_then(|it| it.pointer(pointer)) == Some(&Value::Bool(true))
    }

    fn publish(&mut self) {
        for uri in std::mem::take(&mut self.changed) {
            self.files.get(&uri).into_iter().for_each(|file| self.publisher.publish(file));
        }
    }

    fn notified(&mut self, Notification { method, params }: &Notification) -> Result<(), Refusal> {
        let uri = || field::<String>(params, "/textDocument/uri");
        let version =
            || field::<Option<i64>>(params, "/textDocument/version").map(Option::unwrap_or_default);
        match method.as_str() {
            "initialized" if self.can("/workspace/didChangeWatchedFiles/dynamicRegistration") => {
                let options =
                    json!({"watchers": [{"globPattern": format!("**/{}", Config::FILE)}]});
                let watch = json!({"id": "config", "method": "workspace/didChangeWatchedFiles", "registerOptions": options});
                client::ask("client/registerCapability", json!({"registrations": [watch]}));
            }
            "textDocument/didOpen" => {
                let (uri, text) = (uri()?, field(params, "/textDocument/text")?);
                let is_markdown =
                    is_markdown(&uri) || params["textDocument"]["languageId"] == "markdown";
                self.keep(File { uri, version: version()?, text, is_markdown });
            }
            "textDocument/didChange" => {
                let Some(old) = self.files.get(&uri()?) else { return Ok(()) };
                let mut file = File { version: version()?, ..File::clone(old) };
                for change in params["contentChanges"].as_array().into_iter().flatten() {
                    file.change(field(change, "/range")?, &field::<String>(change, "/text")?);
                }
                self.keep(file);
            }
            "textDocument/didClose" => {
                self.files.remove(&uri()?);
                self.publisher.clear(&uri()?);
            }
            // Some editors watch no files, and a config may have changed meanwhile.
            "textDocument/didSave" | "workspace/didChangeWatchedFiles" => {
                self.changed.extend(self.files.keys().cloned())
            }
            _ => {}
        }
        Ok(())
    }

    fn keep(&mut self, file: File) {
        self.changed.insert(file.uri.clone());
        self.files.insert(file.uri.clone(), file.into());
    }

    fn asked(&mut self, Request { id, method, params }: Request) -> Result<(), Refusal> {
        let result = match method.as_str() {
            _ if self.is_shut_down => {
                return Err((ErrorCode::InvalidRequest, "mapkey has shut down".into()));
            }
            "initialize" => {
                self.capabilities = Some(field(&params, "/capabilities")?);
                let info = json!({"name": "mapkey", "version": env!("CARGO_PKG_VERSION")});
                json!({"capabilities": requests::capabilities(), "serverInfo": info})
            }
            _ if self.capabilities.is_none() => {
                return Err((ErrorCode::ServerNotInitialized, "initialize comes first".into()));
            }
            "shutdown" => {
                self.publish();
                self.is_shut_down = true;
                Value::Null
            }
            "workspace/executeCommand" => {
                self.shuffle(&params)?;
                Value::Null
            }
            _ => {
                let handler = requests::handler(&method)?;
                let file = self.files.get(&field::<String>(&params, "/textDocument/uri")?).cloned();
                let answer = move || {
                    client::reply(id, file.map_or(Ok(Value::Null), |it| handler(&it, &params)))
                };
                return self
                    .worker
                    .send(Box::new(answer))
                    .map_err(|it| (ErrorCode::InternalError, it.to_string()));
            }
        };
        client::reply(id, Ok(result));
        Ok(())
    }

    /// On a thread of its own. If the file changes meanwhile, the board is thrown away.
    fn shuffle(&self, params: &Value) -> Result<(), Refusal> {
        let (uri, position): (String, Position) = field(params, "/arguments")?;
        let file = self.files.get(&uri).filter(|_| params["command"] == actions::SHUFFLE);
        let file =
            file.ok_or((ErrorCode::InvalidParams, "there is no such command or file".into()))?;
        let (current, file): (Weak<File>, _) = (Arc::downgrade(file), File::clone(file));
        let has_versions = self.can("/workspace/workspaceEdit/documentChanges");
        thread::spawn(move || {
            let Some(edit) = actions::shuffle(&file, position) else { return };
            if current.strong_count() == 0 {
                return client::warn(
                    "The text changed during the shuffle, so it is left as it is.",
                );
            }
            let edit = match has_versions {
                true => {
                    json!({"documentChanges": [{"textDocument": {"uri": uri, "version": file.version}, "edits": [edit]}]})
                }
                false => json!({"changes": {uri: [edit]}}),
            };
            client::ask("workspace/applyEdit", json!({"label": "Shuffle", "edit": edit}));
        });
        Ok(())
    }
}
