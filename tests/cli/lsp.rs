//! The language server, through its protocol.

use std::io::{BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout};

use lsp_server::{Message, Notification, Request};
use serde_json::{Value, json};

use crate::shell::*;

struct Editor {
    shell: Shell,
    server: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    uri: String,
}

impl Editor {
    fn new() -> Self {
        let shell = Shell::new();
        let mut server = shell.command("lsp").spawn().unwrap();
        let (input, output) = (server.stdin.take().unwrap(), server.stdout.take().unwrap());
        let mut editor =
            Self { shell, server, input, output: BufReader::new(output), uri: "".into() };
        editor.ask("initialize", json!({"capabilities": {}}));
        editor
    }

    fn tell(&mut self, method: &str, params: Value) {
        Message::from(Notification::new(method.into(), params)).write(&mut self.input).unwrap();
    }

    fn wait(&mut self, fits: impl Fn(&Value) -> bool) -> Value {
        let next = || Some(json!(Message::read(&mut self.output).unwrap().unwrap()));
        std::iter::from_fn(next).find(fits).unwrap()
    }

    fn ask(&mut self, method: &str, mut params: Value) -> Value {
        params["textDocument"] = json!({"uri": self.uri});
        Message::from(Request::new(1.into(), method.into(), params))
            .write(&mut self.input)
            .unwrap();
        let reply = self.wait(|it| it["id"] == 1 && it["method"].is_null());
        reply.get("error").unwrap_or(&reply["result"]).clone()
    }

    fn ask_at(&mut self, method: &str, line: u32, character: u32) -> Value {
        let position = json!({"line": line, "character": character});
        let range = json!({"start": position, "end": position});
        self.ask(method, json!({"position": position, "range": range}))
    }

    fn findings(&mut self) -> Vec<Value> {
        let uri = self.uri.clone();
        let message = self.wait(|it| it["params"]["uri"] == uri);
        message["params"]["diagnostics"].as_array().unwrap().clone()
    }

    fn open(&mut self, name: &str, text: &str) -> Vec<Value> {
        let path = self.shell.path(name).display().to_string();
        self.uri = format!("file:///{}", path.trim_start_matches('/'));
        let file = json!({"uri": self.uri, "version": 1, "text": text});
        self.tell("textDocument/didOpen", json!({"textDocument": file}));
        self.findings()
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        self.server.kill().and(self.server.wait()).unwrap();
    }
}

fn column<'a>(list: &'a Value, field: &str) -> Vec<&'a str> {
    list.as_array().unwrap().iter().map(|it| it[field].as_str().unwrap()).collect()
}

fn range(line: u32, from: u32, to: u32) -> Value {
    json!({"start": {"line": line, "character": from}, "end": {"line": line, "character": to}})
}

#[test]
fn findings_follow_changes_in_units_of_utf16() {
    let mut editor = Editor::new();
    let found = editor.open("a.mapkey", "S.S # 🐑\r\n-S.🐑.M7\r\n+S.S");
    let seven = found.iter().find(|it| it["code"] == "bad-number").unwrap();
    assert_eq!(seven["range"], range(1, 6, 8));
    let changes = json!([{"range": range(1, 3, 8), "text": "M9.S"}]);
    let file = json!({"uri": editor.uri, "version": 2});
    editor.tell("textDocument/didChange", json!({"textDocument": file, "contentChanges": changes}));
    assert!(editor.findings().iter().all(|it| it["severity"] != 1));
}

#[test]
fn a_broken_key_has_hovers_completions_colours_and_a_picture() {
    let mut editor = Editor::new();
    editor.open("a.mapkey", "S.S(\n-S.M8.X5.F\n+S.S");
    let hover = editor.ask_at("textDocument/hover", 1, 3);
    assert!(hover["contents"]["value"].as_str().unwrap().contains("5 pips"), "{hover}");
    let sides = editor.ask_at("textDocument/completion", 0, 4);
    assert!(column(&sides["items"], "label").contains(&"bl_"), "{sides}");
    assert_eq!(editor.ask_at("textDocument/documentHighlight", 1, 3)[0]["range"], range(1, 3, 5));
    let colours = editor.ask("textDocument/semanticTokens/full", json!({}));
    assert_eq!(colours["data"].as_array().unwrap()[..10], [0, 0, 1, 3, 0, 1, 1, 1, 3, 0]);
    let preview = editor.ask_at("mapkey/preview", 0, 0);
    assert!(preview["tiles"].as_array().unwrap().iter().any(|it| it["range"] == range(1, 3, 5)));
}

#[test]
fn settings_wants_and_rules_are_completed() {
    let mut editor = Editor::new();
    for (text, expected) in [
        ("@pla", "players("),
        ("@want(no red next ", "next to"),
        ("# mapkey: allow sep", "separate-islands"),
    ] {
        editor.open("a.mapkey", text);
        let found = editor.ask_at("textDocument/completion", 0, 99);
        assert!(column(&found["items"], "label").contains(&expected), "{text}: {found}");
    }
}

#[test]
fn edits_stay_inside_a_fence() {
    let mut editor = Editor::new();
    editor.open("a.md", "m8 is text\n```mapkey\nS.S-S.m8.S+S.S\n```\n");
    let actions = editor.ask_at("textDocument/codeAction", 2, 6);
    assert_eq!(
        actions[0]["edit"]["changes"][&editor.uri],
        json!([{"range": range(2, 6, 8), "newText": "M8"}])
    );
    let edit = &editor.ask("textDocument/formatting", json!({}))[0];
    assert_eq!(
        (&edit["range"]["start"]["line"], &edit["range"]["end"]["line"]),
        (&json!(2), &json!(3))
    );
    assert_eq!(editor.ask_at("textDocument/hover", 0, 1), Value::Null);
}

#[test]
fn filling_the_holes_keeps_comments() {
    let mut editor = Editor::new();
    editor.open("a.mapkey", "S.S.S # north\n-S.?.?.S\n+S.S.S\n");
    let actions = editor.ask_at("textDocument/codeAction", 1, 3);
    let fill =
        actions.as_array().unwrap().iter().find(|it| it["title"] == "Fill the holes").unwrap();
    let request = Request::new(2.into(), "workspace/executeCommand".into(), &fill["command"]);
    Message::from(request).write(&mut editor.input).unwrap();
    let asked = editor.wait(|it| it["method"] == "workspace/applyEdit");
    let text = asked["params"]["edit"]["changes"][&editor.uri][0]["newText"].as_str().unwrap();
    assert!(text.contains("# north") && !text.contains('?'), "{text}");
}

#[test]
fn a_bad_config_is_shown_on_its_line_and_maps_are_still_checked() {
    let mut editor = Editor::new();
    editor.shell.write("mapkey.toml", "wants = ['no red on ore']");
    let found = editor.open("a.mapkey", mapkey::Preset::Base.key());
    assert_eq!(column(&found.into(), "code"), ["unmet-want"]);
    editor.shell.write("mapkey.toml", "\nwnats = []");
    editor.tell("workspace/didChangeWatchedFiles", json!({"changes": []}));
    let told =
        editor.wait(|it| it["params"]["uri"].as_str().is_some_and(|it| it.ends_with(".toml")));
    assert_eq!(told["params"]["diagnostics"][0]["range"]["start"]["line"], 1);
    assert_eq!(column(&editor.open("b.mapkey", "S.M7.S").into(), "code"), ["bad-number"]);
}

#[test]
fn nothing_that_is_sent_ends_it() {
    let mut editor = Editor::new();
    editor.input.write_all(b"Content-Length: 3\r\n\r\n{\xff[nonsense\r\n\r\n").unwrap();
    editor.tell("textDocument/didOpen", json!({"textDocument": 7}));
    assert_eq!(
        column(&editor.open("big.mapkey", &"S.".repeat(3 << 20)).into(), "code"),
        ["over-limit"]
    );
    editor.open("a.mapkey", "F5");
    assert_eq!(
        editor.ask_at("textDocument/documentHighlight", u32::MAX, u32::MAX)[0]["range"],
        range(0, 0, 2)
    );
    assert_eq!(editor.ask("textDocument/hover", json!({"position": "here"}))["code"], -32602);
    assert_eq!(editor.ask("textDocument/rename", json!({}))["code"], -32601);
    assert_eq!(editor.ask("shutdown", json!({})), Value::Null);
    editor.tell("exit", Value::Null);
    assert!(editor.server.wait().unwrap().success());
}

#[test]
fn a_completion_takes_the_place_of_a_whole_tile_and_never_of_a_fence() {
    let mut editor = Editor::new();
    editor.open("a.md", "```mapkey\nM10.G2\n```\n");
    let found = editor.ask_at("textDocument/completion", 1, 1);
    assert_eq!(found["items"][0]["textEdit"]["range"], range(1, 0, 3));
    assert_eq!(editor.ask_at("textDocument/completion", 2, 0)["items"], json!([]));
}

#[test]
fn an_excluded_file_is_neither_checked_nor_formatted() {
    let mut editor = Editor::new();
    editor.shell.write("mapkey.toml", "exclude = ['draft*']");
    assert!(editor.open("draft.mapkey", "f5.g4+m3").is_empty());
    assert_eq!(editor.ask("textDocument/formatting", json!({})), json!([]));
}
