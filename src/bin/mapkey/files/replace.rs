//! Whether a file that exists may be replaced. Nothing else decides that.

use std::fs::File;
use std::io;
use std::path::Path;

use mapkey::app::text::decode;
use mapkey::formats::{self, Format};
use mapkey::game::Record;
use serde_json::Value;

use super::inputs::is_input;
use super::read::read_bounded;

/// Endings that say what a file is for, so that naming one is asking to replace its like.
const OUTPUT_ENDINGS: [&str; 5] = ["svg", "png", "html", "htm", "snapshot"];
/// What `--games-out` writes. Any other table may be somebody's only copy.
const STARTS_OF_ROWS: [&str; 2] = ["game,seed,winner,", r#"{"version":1,"game":"#];
/// The files of `--state-dir`, whose names the visualizer fixes.
const STATE_FILES: [&str; 2] = ["base_map.json", "state.json"];

/// Why a file is written.
#[derive(Clone, Copy)]
pub enum Purpose<'a> {
    /// A picture, a report or a snapshot.
    Output,
    /// A new text for a file that was read as these bytes.
    Rewrite(&'a [u8]),
    /// A game, where this one may have been saved before.
    Save { before: Option<&'a Record> },
    /// One of the many games of a playtest.
    Playtest,
}

pub(super) enum Verdict {
    Replace,
    /// It is somebody's game, with these bytes.
    KeepACopy(Vec<u8>),
}

pub(super) fn decide(path: &Path, purpose: Purpose<'_>) -> io::Result<Verdict> {
    if !path.is_file() {
        return Ok(Verdict::Replace);
    }
    let bytes = File::open(path).and_then(read_bounded)?;
    let text = decode(&bytes);
    let objection = match (purpose, text.as_deref()) {
        (Purpose::Rewrite(read), _) if read == bytes => None,
        (Purpose::Rewrite(_), Ok(text)) if text.contains(char::REPLACEMENT_CHARACTER) => {
            Some("it is not all UTF-8, and would lose characters; save it as UTF-8 first")
        }
        (Purpose::Rewrite(_), _) => Some("it has changed since it was read"),
        _ if is_input(path) => Some("it is an input of this command; choose another name"),
        (_, Ok(text)) if text.trim().is_empty() => None,
        (Purpose::Save { .. } | Purpose::Playtest, text) => match text.map(Record::from_json) {
            Ok(Ok(old)) if old.is_of_bots_alone() => None,
            Ok(Ok(old)) if matches!(purpose, Purpose::Save { before } if before == Some(&old)) => {
                None
            }
            Ok(Ok(_)) => return Ok(Verdict::KeepACopy(bytes)),
            _ => Some("it is not a save that this mapkey reads; choose another name"),
        },
        (Purpose::Output, text) => objection_to_output(path, &bytes, text.unwrap_or("")),
    };
    objection.map_or(Ok(Verdict::Replace), |objection| Err(io::Error::other(objection)))
}

fn objection_to_output(path: &Path, bytes: &[u8], text: &str) -> Option<&'static str> {
    let is_named = |part: Option<&std::ffi::OsStr>, names: &[&str]| {
        part.is_some_and(|part| names.iter().any(|name| part.eq_ignore_ascii_case(name)))
    };
    let is_rows = is_named(path.extension(), &["csv", "jsonl"]);
    if is_picture(bytes) {
        None
    } else if Record::from_json(text).is_ok() {
        Some("it holds a saved game; choose another name")
    } else if is_named(path.file_name(), &STATE_FILES) {
        (!is_our_state(text) && !is_our_map(text)).then_some(
            "it holds something that mapkey did not write; choose another folder, or delete it",
        )
    } else if is_rows {
        let is_ours = STARTS_OF_ROWS.iter().any(|start| text.starts_with(start));
        (!is_ours).then_some(
            "it holds something other than rows of games; choose another name, or delete it",
        )
    } else if formats::read(text).is_like_a_board() {
        Some("it holds a board; choose another name")
    } else if is_named(path.extension(), &OUTPUT_ENDINGS) {
        None
    } else {
        Some("it holds something other than a picture; choose another name, or delete it")
    }
}

/// Other programs write these fields too, so only our own layout of them counts.
fn is_our_state(text: &str) -> bool {
    serde_json::from_str::<Value>(text).is_ok_and(|state| {
        let has_fields = state.as_object().is_some_and(|fields| fields.len() == 2)
            && state["roads"].is_array()
            && state["buildings"].is_array();
        has_fields && format!("{state:#}\n") == text
    })
}

fn is_our_map(text: &str) -> bool {
    let written = |board| formats::write(&board, Format::Visualizer, &Default::default()).ok();
    formats::read(text).board().ok().and_then(written).is_some_and(|map| map.text == text)
}

fn is_picture(bytes: &[u8]) -> bool {
    let marks: [&[u8]; 3] = [b"\x89PNG", b"<svg", b"<!doctype html"];
    let starts_with = |mark: &&[u8]| {
        bytes.get(..mark.len()).is_some_and(|start| start.eq_ignore_ascii_case(mark))
    };
    // The top of a hex in a text picture.
    const ROOF: &[u8] = b".'   '.";
    marks.iter().any(starts_with) || bytes.windows(ROOF.len()).any(|window| window == ROOF)
}
