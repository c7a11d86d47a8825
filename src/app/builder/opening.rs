//! Boards that come from outside: files, and what is pasted.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::editing::Key;
use super::reading::{as_key, check_likeness, check_size};
use super::refusal::{Refusal, RefusalKind};
use crate::base::text::decode;
use crate::map::formats;

fn decoded(file: &[u8]) -> Result<Cow<'_, str>, Refusal> {
    let text = decode(file);
    let text = text.map_err(|error| RefusalKind::NotABoard.because(error))?;
    if text.trim().is_empty() {
        return Err(RefusalKind::NotABoard.because("it is empty"));
    }
    Ok(text)
}

pub(super) fn import(file: &[u8]) -> Result<Key, Refusal> {
    Ok(Key { text: as_key(&formats::read(&decoded(file)?)) })
}

pub(super) fn open(file: &[u8]) -> Result<Key, Refusal> {
    let text = decoded(file)?;
    let document = formats::read(&text);
    check_likeness(&document)?;
    document.template().ok().map(check_size).transpose()?;
    Ok(Key { text: as_key(&document) })
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct PasteRequest {
    /// The whole text, with the paste in it.
    text: String,
    pasted: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Pasted {
    /// The key that takes the text's place, or null if the paste stays where it is.
    replacement: Option<String>,
}

impl PasteRequest {
    pub fn answer(&self) -> Pasted {
        let pasted = formats::read(&self.pasted);
        // A tile or a row may come in a chat's quotes, but only a whole board comes as a link.
        let is_whole = pasted.template().is_ok_and(|board| {
            !pasted.is_bare_key()
                && (!pasted.is_key() || board.rows().len() > 1 || self.pasted.contains('='))
        });
        let is_cited = || {
            let whole = formats::read(&self.text);
            whole.comments().any(|(comment, ..)| comment.contains(self.pasted.trim()))
        };
        Pasted { replacement: (is_whole && !is_cited()).then(|| as_key(&pasted)) }
    }
}
