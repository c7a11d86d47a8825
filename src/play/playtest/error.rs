//! Why a playtest or a search stopped.

use crate::map::board::Colour;
use crate::play::game::{Refusal, Seat};

/// Why there is no report.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlaytestError {
    /// No game can be set up with this board and these rules.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The bot in this seat broke the rules, or never ended a turn.
    #[error("the bot that plays {colour} is at fault: {1}", colour = Colour::of_seat(*.0))]
    Bot(Seat, Refusal),
    /// The search has no board on which games finish.
    #[error("{0}")]
    Unplayable(String),
    /// The watcher asked to stop.
    #[error("it was cancelled")]
    Cancelled,
}
