//! A tournament's list of names, as it is typed or opened.

use serde::Serialize;

use super::refusal::{Refusal, RefusalKind};
use crate::app::tournament::{NameList, Results};
use crate::base::text::{DecodeError, decode};
use crate::map::formats;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Roster {
    text: String,
    /// Who was read and what was left out, or else what is wrong.
    summary: String,
    /// Empty if something is wrong.
    names: Vec<String>,
    /// Whether the text is a board instead.
    is_a_board: bool,
    /// Or a tournament's results.
    is_results: bool,
}

pub(super) fn read(file: &[u8]) -> Result<Roster, Refusal> {
    let text = decode(file).map_err(|error| match error {
        DecodeError::NotText(_) => {
            RefusalKind::Unsuitable.because("that file is not text; save the list as CSV UTF-8")
        }
        _ => RefusalKind::TooLarge.because(error),
    })?;
    let (summary, names) = match NameList::read(&text) {
        Ok(list) => (list.to_string(), list.names),
        Err(cause) => (cause, Vec::new()),
    };
    let is_a_board = formats::read(&text).template().is_ok();
    let is_results = Results::read(&text).is_ok_and(|results| !results.games.is_empty());
    Ok(Roster { text: text.into_owned(), summary, names, is_a_board, is_results })
}
