//! Recognising another format, and making a document of its tiles.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::fields::Fields;
use super::{catanatron, constructor, json, visualizer};
use crate::board::{Template, Tile};
use crate::diagnostic::{Diagnostic, Span};
use crate::hex::Hex;
use crate::limits::{LimitError, MAX_TILES};
use crate::notation::Document;

/// A tile as a file gives it, or what is wrong with it.
pub(super) type Entry = (Span, Result<(Hex, Tile), String>);

#[derive(Deserialize)]
struct Envelope<'a> {
    #[serde(borrow)]
    version: Option<&'a RawValue>,
    #[serde(borrow)]
    tiles: Option<Vec<&'a RawValue>>,
}

/// The entries of a text in another format, or `None` if it should be read as a key.
pub(super) fn tiles(text: &str) -> Option<Vec<Entry>> {
    let body = crate::object::unwrapped(text);
    match body.as_bytes().first()? {
        b'0'..=b'9' => constructor::read(text),
        b'{' => json_tiles(text, body),
        b'[' if body[1..].trim_start().starts_with(['{', '[']) => {
            let message = "a board in JSON is an object with `tiles`, not a list";
            Some(vec![(Span::of(&body[..1], text), Err(message.into()))])
        }
        _ => None,
    }
}

fn json_tiles(text: &str, body: &str) -> Option<Vec<Entry>> {
    let refuse = |part: &str, message: String| Some(vec![(Span::of(part, text), Err(message))]);
    // A config in JSON or JavaScript, which the reader of keys unwraps.
    let holds_a_key = || body.to_ascii_lowercase().contains("mapkey");
    let (version, tiles) = match serde_json::from_str(body) {
        Ok(Envelope { version, tiles: Some(tiles) }) => (version, tiles),
        _ if holds_a_key() => return None,
        Ok(_) => return refuse(&body[..1], "this JSON has neither `tiles` nor `mapkey`".into()),
        Err(error) => {
            let line = body.split('\n').nth(error.line().saturating_sub(1)).unwrap_or(body);
            let at =
                (0..error.column()).rev().find_map(|at| line.get(at..at)).unwrap_or(&line[..0]);
            let cause = error.to_string();
            let cause = cause.split(" at line ").next().unwrap_or_default().chars().take(100);
            return refuse(
                at,
                format!(
                    "this JSON can't be read: {}",
                    crate::text::printable(&cause.collect::<String>())
                ),
            );
        }
    };
    if tiles.is_empty() || tiles.len() > MAX_TILES {
        let message = if tiles.is_empty() {
            "`tiles` is empty".into()
        } else {
            LimitError::Tiles.to_string()
        };
        return refuse(&body[..1], message);
    }
    let has = |field: &str| tiles.iter().any(|tile| tile.get().contains(field));
    let read_tile = match () {
        () if has("\"coordinate\"") => catanatron::read_tile,
        () if !has("\"terrain\"") && has("\"resource\"") => visualizer::read_tile,
        () => match version.map(RawValue::get) {
            None | Some("1" | "1.0" | "\"1\"") => json::read_tile,
            Some(other) => {
                let version = crate::text::quoted(other);
                return refuse(
                    other,
                    format!("this board is of version {version}; this mapkey reads version 1"),
                );
            }
        },
    };
    let entry = |raw: &&RawValue| {
        let value = serde_json::from_str::<Value>(raw.get()).map_err(|error| error.to_string());
        (
            Span::of(raw.get(), text),
            value.and_then(|value| read_tile(Fields::of(&value, "a tile")?)),
        )
    };
    Some(tiles.iter().map(entry).collect())
}

pub(super) fn document(text: &str, entries: Vec<Entry>) -> Document<'_> {
    let (mut slots, mut spans, mut errors) = (BTreeMap::new(), BTreeMap::new(), Vec::new());
    for (span, entry) in entries {
        match entry {
            Ok((hex, tile)) => {
                slots.insert(hex, tile.into());
                if let Some(first) = spans.insert(hex, span) {
                    let error =
                        Diagnostic::error("bad-import", span, format!("two tiles are at {hex}"));
                    errors.push(Diagnostic { related: vec![first], ..error });
                }
            }
            Err(message) => errors.push(Diagnostic::error("bad-import", span, message)),
        }
    }
    if !errors.is_empty() {
        return Document::refused(text, errors);
    }
    match Template::arranged(&slots) {
        Ok((template, origin)) => {
            let span_of =
                |(hex, _): (Hex, _)| spans.get(&hex.plus(origin)).copied().unwrap_or_default();
            let spans = template.slots().map(span_of).collect();
            Document::imported(text, template, spans)
        }
        Err(limit) => Document::over_limit(limit),
    }
}
