//! What a table's log holds. The JSON is stored, so variants and fields are only ever added.

use serde::{Deserialize, Serialize};

use super::setup::Setup;
use super::wish::Wish;
use crate::map::board::Colour;
use crate::play::bots::Kind;
use crate::play::game::{Action, Goods, Seat, Secret};

/// One change to a table. Entries hold its secrets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "the names are the documentation")]
pub enum Entry {
    /// Always the first.
    Opened {
        setup: Box<Setup>,
        secret: Secret,
    },
    SetUp(Box<Setup>),
    /// A person has a `key`, and a bot a kind.
    Seated {
        seat: Seat,
        name: String,
        colour: Colour,
        key: Option<String>,
        bot: Option<Kind>,
    },
    Unseated {
        seat: Seat,
    },
    Restyled {
        seat: Seat,
        name: String,
        colour: Colour,
    },
    /// With the seats of the lobby, in the order of play.
    Started {
        order: Vec<Seat>,
    },
    Acted {
        seat: Seat,
        action: Action,
        #[serde(default, skip_serializing_if = "Cause::is_choice")]
        cause: Cause,
    },
    /// Only in the logs of mapkey 0.1, whose engine had no counter-offers.
    Countered {
        seat: Seat,
        give: Goods,
        get: Goods,
    },
    Said {
        seat: Seat,
        text: String,
    },
    /// One that the player `asked` for plays on until they say that they are back.
    StoodIn {
        seat: Seat,
        #[serde(default)]
        asked: bool,
    },
    Returned {
        seat: Seat,
    },
    /// The seat's old key no longer holds.
    Relinked {
        host: Seat,
        seat: Seat,
        key: String,
    },
    Rematched {
        seat: Seat,
        table: String,
    },
    /// In place of `Started`: the game goes on from this record.
    Resumed {
        save: String,
    },
    UndoAsked {
        seat: Seat,
    },
    UndoAnswered {
        seat: Seat,
        agrees: bool,
    },
    /// The game is back at this step.
    Undone {
        seat: Seat,
        step: usize,
    },
    Wished(Wish),
    /// A player's own is withdrawn, or about to be taken.
    WishRefused {
        seat: Seat,
        of: Seat,
    },
}

/// Why an action was made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    #[default]
    Choice,
    Timeout,
    /// Only in the logs of mapkey 0.1, which spelt a counter-offer out in other actions.
    Counter,
    /// It is a part of the trade that came of a wish.
    Wish,
    /// It declines a bot's offer that the person was not troubled with.
    Unasked,
}

impl Cause {
    fn is_choice(&self) -> bool {
        *self == Self::Choice
    }
}

impl Entry {
    pub(super) fn chosen(seat: Seat, action: Action) -> Self {
        Self::Acted { seat, action, cause: Cause::Choice }
    }
}
