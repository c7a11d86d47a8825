//! What an importer hands back.

use crate::board::Tile;
use crate::diagnostic::Span;
use crate::hex::Hex;

/// A tile as a file gives it, or what is wrong with it.
pub(super) type Entry = (Span, Result<(Hex, Tile), String>);

/// One error for a whole text, which points at a `part` of it.
pub(super) fn refusal(text: &str, part: &str, message: impl Into<String>) -> Vec<Entry> {
    vec![(Span::of(part, text), Err(message.into()))]
}
