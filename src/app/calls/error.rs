//! Why a call failed.

use std::fmt::Display;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use crate::base::diagnostic::Report;
use crate::base::limits::LimitError;
use crate::base::refusal::Refusal;
use crate::map::notation::{Document, ParseError};
use crate::map::shuffle::{ShuffleError, ShuffleErrorKind};
use crate::play::game::RecordError;
use crate::play::playtest::PlaytestError;
use crate::play::review::ReviewError;

/// Why a call failed. Nothing has changed.
#[derive(Clone, Debug, Serialize, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    /// For a program to go by: that of a [`Refusal`], or one of those in docs/python.md.
    pub kind: &'static str,
    /// The cause, for people.
    pub message: String,
    /// For a text that can't be read, the findings as `check` gives them.
    pub diagnostics: Option<Box<RawValue>>,
}

impl Error {
    pub(super) fn new(kind: &'static str, message: impl Display) -> Self {
        Self { kind, message: message.to_string(), diagnostics: None }
    }

    /// Of an option that makes no sense.
    pub fn bad_option(message: impl Display) -> Self {
        Self::new("bad-option", message)
    }

    pub(super) fn in_text(document: &Document<'_>, error: &ParseError) -> Self {
        let found = Report::new("", document.text(), error.diagnostics()).located();
        let diagnostics = serde_json::value::to_raw_value(&found).ok();
        Self { diagnostics, ..Self::new("bad-board", error) }
    }
}

/// Reads options from JSON. An empty text stands for the defaults.
pub fn options<T: DeserializeOwned + Default>(json: &str) -> Result<T, Error> {
    if json.is_empty() {
        return Ok(T::default());
    }
    // The JSON is the package's, so a place in it would mean nothing to the user.
    serde_json::from_str(json).map_err(|error| {
        let message = error.to_string();
        Error::bad_option(message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause))
    })
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal.kind().name(), refusal)
    }
}

impl From<LimitError> for Error {
    fn from(limit: LimitError) -> Self {
        Refusal::from(limit).into()
    }
}

impl From<RecordError> for Error {
    fn from(error: RecordError) -> Self {
        Self::new("bad-save", error)
    }
}

impl From<ShuffleError> for Error {
    fn from(error: ShuffleError) -> Self {
        match error.kind {
            ShuffleErrorKind::Limit(limit) => limit.into(),
            ShuffleErrorKind::Conflict => Self::bad_option(error),
            _ => Self::new("unsuitable", error),
        }
    }
}

impl From<PlaytestError> for Error {
    fn from(error: PlaytestError) -> Self {
        match error {
            PlaytestError::Refused(refusal) => refusal.into(),
            PlaytestError::Bot(..) => Self::new("bot-failed", error),
            PlaytestError::Cancelled => Self::new("cancelled", error),
            _ => Self::new("unplayable", error),
        }
    }
}

impl From<ReviewError> for Error {
    fn from(error: ReviewError) -> Self {
        match error {
            ReviewError::Stopped(stop) => stop.into(),
            ReviewError::NoSuchSeat(_) => Self::bad_option(error),
            ReviewError::TooLong(_) => Self::new("over-limit", error),
            _ => Self::new("bad-save", error),
        }
    }
}
