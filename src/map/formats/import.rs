//! Recognising another format, and making a document of its tiles.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::entry::{Entry, Found, refusal};
use super::fields::{Fields, integer, items};
use super::{catanatron, colonist, constructor, extras, json, pioneers, save, visualizer, words};
use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::hex::Hex;
use crate::base::limits::{LimitError, MAX_BYTES, MAX_TILES};
use crate::base::text::{printable, quoted};
use crate::map::board::{Slot, Tile};
use crate::map::notation::{self, Document};

/// Lists beside `tiles` that no format has, and without which the board would be another.
const PORT_LISTS: [&str; 3] = ["ports", "harbors", "harbours"];

type TileReader = fn(&Fields<'_>) -> Result<(Hex, Tile), String>;

/// Reads a board in any [`Format`](super::Format), which it recognises by content.
pub fn read(text: &str) -> Document<'_> {
    if text.len() > MAX_BYTES {
        return Document::over_limit(LimitError::Bytes);
    }
    let (body, mut file) = (crate::base::object::unwrapped(text), Fields::default());
    if let Some(board) = colonist::read(text, body) {
        return board;
    }
    let entries = match body.as_bytes().first() {
        Some(b'{') => json_entries(text, body, &mut file),
        Some(b'[') if body[1..].trim_start().starts_with(['{', '[']) => {
            Some(refusal(text, &body[..1], "a board in JSON is an object with `tiles`, not a list"))
        }
        _ => constructor::read(text, body),
    };
    entries.map_or_else(|| in_lines(text, body), |entries| document(text, entries, &file))
}

/// A key comes first, since its title and its comments may name any terrain. One that is only quoted
/// in a file of Pioneers is not that file's board.
fn in_lines<'a>(text: &'a str, body: &str) -> Document<'a> {
    let key = notation::parse(text);
    if key.has_a_board() && key.is_bare_key() {
        return key;
    }
    if let Some(board) = save::read(&key, body) {
        return board;
    }
    let words = || if key.has_a_board() { None } else { words::read(text) };
    pioneers::read(text, body).or_else(words).unwrap_or(key)
}

/// The entries, or `None` if the text should be read as a key. `file` gets a board's fields.
fn json_entries<'a>(text: &str, body: &'a str, file: &mut Fields<'a>) -> Option<Vec<Entry>> {
    let refuse = |message: String| refusal(text, &body[..1], message);
    let fault = match serde_json::from_str::<Fields<'_>>(body) {
        Err(error) => syntax_error(text, body, &error),
        Ok(fields) => match fields.optional("tiles").map(|tiles| tiles.map(items)) {
            Ok(Some(Some(tiles))) => {
                *file = fields;
                return Some(read_tiles(text, file, &tiles).unwrap_or_else(refuse));
            }
            Ok(Some(None)) => refuse("`tiles` must be a list".into()),
            Ok(None) => refuse("this JSON has neither `tiles` nor `mapkey`".into()),
            Err(message) => refuse(message),
        },
    };
    (!sets_a_key(body)).then_some(fault)
}

/// Whether this is a config in JSON or JavaScript, which the reader of keys unwraps. The word alone
/// is not enough: a damaged board may well say what wrote it.
fn sets_a_key(body: &str) -> bool {
    let is_padding = |letter: char| letter.is_whitespace() || "\"'`\\".contains(letter);
    let body = body.to_ascii_lowercase();
    body.split("mapkey")
        .skip(1)
        .any(|rest| rest.trim_start_matches(is_padding).starts_with([':', '=', '%']))
}

fn syntax_error(text: &str, body: &str, error: &serde_json::Error) -> Vec<Entry> {
    let line = body.split('\n').nth(error.line().saturating_sub(1)).unwrap_or(body);
    let at = (0..error.column()).rev().find_map(|at| line.get(at..at)).unwrap_or(&line[..0]);
    let cause = error.to_string();
    let cause: String =
        cause.split(" at line ").next().unwrap_or_default().chars().take(100).collect();
    refusal(text, at, format!("this JSON can't be read: {}", printable(&cause)))
}

/// An error is a fault of the whole file.
fn read_tiles(text: &str, file: &Fields<'_>, tiles: &[&RawValue]) -> Result<Vec<Entry>, String> {
    if tiles.is_empty() {
        return Err("`tiles` is empty".into());
    }
    if tiles.len() > MAX_TILES {
        return Err(LimitError::Tiles.to_string());
    }
    let objects: Vec<_> = tiles.iter().map(|tile| Fields::of(tile, "a tile")).collect();
    let any_has = |name: &str| objects.iter().flatten().any(|tile| tile.has(name));
    let is_ours = any_has("terrain");
    let read_tile: TileReader = if !is_ours && any_has("coordinate") {
        catanatron::read_tile
    } else if !is_ours && any_has("resource") {
        visualizer::read_tile
    } else if let Some(version) = file
        .optional("version")?
        .filter(|&raw| !matches!(integer(raw, "version"), Ok(1..=json::VERSION)))
    {
        let message = format!(
            "this board is of version {}; this mapkey reads up to version {}",
            quoted(version.get()),
            json::VERSION
        );
        return Ok(refusal(text, version.get(), message));
    } else {
        json::read_tile
    };
    for name in PORT_LISTS {
        if let Some(ports) =
            file.optional(name)?.filter(|ports| items(ports).is_some_and(|list| !list.is_empty()))
        {
            let message = format!("`{name}` would be lost: a port is read only from its sea tile");
            return Ok(refusal(text, &ports.get()[..1], message));
        }
    }
    let has_marks = is_ours && extras::version(file) != Some(1);
    let read_cell = |tile: Fields<'_>| {
        let (hex, read) = read_tile(&tile)?;
        Ok((hex, if has_marks { json::marked(read, &tile)? } else { Slot::from(read).into() }))
    };
    let entry = |(raw, tile): (&&RawValue, Result<Fields<'_>, String>)| {
        (Span::of(raw.get(), text), tile.and_then(read_cell))
    };
    Ok(tiles.iter().zip(objects).map(entry).collect())
}

fn document<'a>(text: &'a str, entries: Vec<Entry>, file: &Fields<'_>) -> Document<'a> {
    let (mut cells, mut errors) = (BTreeMap::new(), Vec::new());
    for (span, entry) in entries {
        match entry {
            Ok((hex, cell)) => {
                if let Some((_, first)) = cells.insert(hex, (cell, span)) {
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
    let mut found = Found { cells, ..Found::default() };
    extras::settings(text, file, &mut found);
    found.findings.extend(extras::ignored_mark(text, file));
    found.into_document(text, |board, origin| extras::robber(text, file, board, origin))
}
