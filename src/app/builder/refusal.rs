//! A request that can't be met.

use std::fmt::Display;

use serde::Serialize;

use super::hints;
use crate::base::names::named_enum;
use crate::map::notation::ParseError;
use crate::map::shuffle::{ShuffleError, ShuffleErrorKind};
use crate::play::playtest::PlaytestError;

const LONGEST_MESSAGE: usize = 600;

named_enum! {
    /// What stands in a request's way.
    pub enum RefusalKind as "kind of refusal" {
        /// It is not one that the page would send.
        BadRequest = "bad-request",
        /// Its bytes are too many to read.
        TooLarge = "too-large",
        /// Its text was never meant as a board.
        NotABoard = "not-a-board",
        /// Its key has errors, or holes where a whole board is needed.
        BadBoard = "bad-board",
        /// It asks for more or fewer tiles, players, games or minutes than the builder takes.
        OverLimit = "over-limit",
        /// That edit, shuffle or file can't be made of this board.
        Unsuitable = "unsuitable",
        /// Games on the board can't start, or never end.
        Unplayable = "unplayable",
        /// The watcher stopped it.
        Cancelled = "cancelled",
        /// The host has too much other work. The same request may do later.
        Busy = "busy",
        /// The fault is the builder's own.
        Failed = "failed",
    }
}

/// Why a request can't be met, in the page's terms.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[error("{message}")]
#[non_exhaustive]
pub struct Refusal {
    /// The cause, for people.
    #[serde(rename = "error")]
    pub message: String,
    /// The cause, for programs.
    pub kind: RefusalKind,
}

impl RefusalKind {
    /// A refusal of this kind. A long message is cut short.
    pub fn because(self, message: impl Display) -> Refusal {
        Refusal { kind: self, message: message.to_string().chars().take(LONGEST_MESSAGE).collect() }
    }
}

impl From<ParseError> for Refusal {
    fn from(error: ParseError) -> Self {
        RefusalKind::BadBoard.because(error)
    }
}

impl From<ShuffleError> for Refusal {
    fn from(error: ShuffleError) -> Self {
        let kind = match error.kind {
            ShuffleErrorKind::Limit(_) => RefusalKind::OverLimit,
            _ => RefusalKind::Unsuitable,
        };
        kind.because(hints::of_error(error))
    }
}

impl From<PlaytestError> for Refusal {
    fn from(error: PlaytestError) -> Self {
        let kind = match error {
            PlaytestError::Cancelled => RefusalKind::Cancelled,
            PlaytestError::Bot(..) => RefusalKind::Failed,
            _ => RefusalKind::Unplayable,
        };
        kind.because(error)
    }
}
