//! Why something can't be done.

use crate::base::limits::LimitError;
use crate::base::names::named_enum;

named_enum! {
    /// What sort of thing a [`Refusal`] objects to, for a program to go by.
    pub enum RefusalKind as "kind of refusal" {
        /// It is somebody else's move, or the game is over.
        OutOfTurn = "out-of-turn",
        /// The move may be made, but not now.
        WrongMoment = "wrong-moment",
        /// There is no such corner, edge, tile or player.
        Unknown = "unknown",
        /// The piece can't go there, or the player can't be chosen.
        BadTarget = "bad-target",
        /// The piece or the card is not to be had.
        NoneLeft = "none-left",
        /// The player or the bank lacks the cards.
        CannotPay = "cannot-pay",
        /// The amounts of a trade, a discard or a roll make no sense.
        BadAmount = "bad-amount",
        /// The rule set has no such move.
        NotInRules = "not-in-rules",
        /// No game can be played by these rules, or on this board.
        BadSetup = "bad-setup",
        /// A request or a file can't be read.
        Unreadable = "unreadable",
        /// Something is past a [limit](crate::limits).
        OverLimit = "over-limit",
        /// Taking the move back would give a secret away.
        Revealing = "revealing",
        /// A bot gave no move.
        BotFailed = "bot-failed",
        /// Whoever asked has no seat at the table.
        NoSeat = "no-seat",
        /// Only the table's host may do it.
        NotHost = "not-host",
        /// The game has gone on since the step that the move was meant for.
        Stale = "stale",
    }
}

/// Why an action or a setting is refused, in words for the player. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct Refusal {
    kind: RefusalKind,
    reason: Box<str>,
}

impl Refusal {
    /// A refusal of your own, such as that of a bot which has no move to give.
    #[cold]
    pub fn new(kind: RefusalKind, reason: impl std::fmt::Display) -> Self {
        Self { kind, reason: reason.to_string().into() }
    }

    /// What it objects to. Unlike the words, this stays the same in later releases.
    pub fn kind(&self) -> RefusalKind {
        self.kind
    }
}

impl From<LimitError> for Refusal {
    fn from(limit: LimitError) -> Self {
        Self::new(RefusalKind::OverLimit, limit)
    }
}

macro_rules! refusal {
    ($kind:ident, $($reason:tt)+) => {
        $crate::base::refusal::Refusal::new($crate::base::refusal::RefusalKind::$kind, format_args!($($reason)+))
    };
}

/// Returns a [`Refusal`] unless the condition holds.
macro_rules! require {
    ($condition:expr, $kind:ident, $($reason:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::base::refusal::refusal!($kind, $($reason)+));
        }
    };
}

pub(crate) use {refusal, require};
