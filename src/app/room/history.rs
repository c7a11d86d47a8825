//! The lines of a table's history. They are numbered alike for everyone.

use serde::Serialize;

use super::player::Player;
use crate::base::hex::Hex;
use crate::map::board::{Colour, CornerId, EdgeId};
use crate::play::game::{Event, EventKind, Goods, Seat};

/// A line as it is kept.
#[derive(Clone, Debug)]
pub(super) enum Note {
    /// One of the game's, which is worded for whoever reads it.
    Event {
        number: u32,
        step: u32,
    },
    Other(Box<LogLine>),
}

/// Something that happened, or that was said.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct LogLine {
    pub number: usize,
    /// How many actions there had been, with the one that led to it.
    pub step: usize,
    /// Such as `rolled`, `built`, `stole` or `chat`.
    pub kind: &'static str,
    /// Whom it is about, once the order of play is settled.
    pub seat: Option<Seat>,
    /// The sentence: plain text, players and cards.
    pub parts: Vec<Part>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<Place>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub roll: Option<Roll>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub(super) enum Part {
    Text(String),
    Player { player: String, colour: Colour },
    Cards { cards: Goods },
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(super) enum Place {
    Corner(CornerId),
    Edge(EdgeId),
    Tile(Hex),
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Roll {
    pub sum: u8,
    /// A roll that was named has none.
    pub dice: Option<[u8; 2]>,
}

impl Note {
    pub fn step(&self) -> usize {
        match self {
            Self::Event { step, .. } => *step as usize,
            Self::Other(line) => line.step,
        }
    }
}

impl Roll {
    pub fn of(event: Event) -> Option<Self> {
        let EventKind::Rolled(sum) = event.kind else { return None };
        Some(Self { sum, dice: event.dice })
    }
}

impl From<&Player> for Part {
    fn from(player: &Player) -> Self {
        Self::Player { player: player.name.clone(), colour: player.colour }
    }
}

impl From<&str> for Part {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Part {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Goods> for Part {
    fn from(cards: Goods) -> Self {
        Self::Cards { cards }
    }
}

impl From<crate::play::game::Cards> for Part {
    fn from(cards: crate::play::game::Cards) -> Self {
        Goods::from(cards).into()
    }
}

macro_rules! parts {
    ($($part:expr),+ $(,)?) => { vec![$($crate::app::room::history::Part::from($part)),+] };
}
pub(super) use parts;
