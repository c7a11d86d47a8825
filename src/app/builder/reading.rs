//! The text that a request brings.

use super::refusal::{Refusal, RefusalKind};
use crate::map::board::Template;
use crate::map::formats;
use crate::map::notation::{Document, Style};

/// Past this a browser can't redraw as fast as people type.
const MOST_TILES: usize = 4_000;

pub(super) fn check_size(board: &Template) -> Result<(), Refusal> {
    match board.slots().count() {
        ..=MOST_TILES => Ok(()),
        tiles => Err(RefusalKind::OverLimit.because(format_args!(
            "the builder takes up to {MOST_TILES} tiles, and this board has {tiles}; the command line takes more"
        ))),
    }
}

/// Lets a key with typos pass.
pub(super) fn check_likeness(document: &Document<'_>) -> Result<(), Refusal> {
    if document.is_like_a_board() {
        return Ok(());
    }
    let error = document.diagnostics().iter().find(|finding| finding.is_error());
    Err(RefusalKind::NotABoard.because(error.map_or("it is no board", |error| &error.message)))
}

/// A text without errors, whose board the page can show.
pub(super) fn read(text: &str) -> Result<Document<'_>, Refusal> {
    let document = formats::read(text);
    check_likeness(&document)?;
    check_size(document.template()?)?;
    Ok(document)
}

/// A link or another format as a key. A key, or what can't be read, stays as it is.
pub(super) fn as_key(document: &Document<'_>) -> String {
    let key = (!document.is_bare_key()).then(|| document.format(Style::Rows).ok());
    key.flatten().unwrap_or_else(|| document.text().to_owned())
}
