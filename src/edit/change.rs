//! The changes that can be asked for, and their refusal.

use serde::Deserialize;

use crate::board::{Number, Resource, Terrain};
use crate::hex::Hex;

/// One change. Its hexes are on the board, or among its [`places`](super::places).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Change {
    /// Paint a tile. Land that had no number gets one that suits its place, and ports that lose
    /// their land turn to other land or go.
    Terrain {
        /// The tile.
        at: Hex,
        /// What it becomes.
        terrain: Terrain,
    },
    /// Give a tile a number.
    Number {
        /// The tile.
        at: Hex,
        /// Its number.
        number: Number,
    },
    /// Let two tiles change places.
    Swap {
        /// One tile.
        at: Hex,
        /// The other.
        with: Hex,
    },
    /// Turn sea into land, of the resource that the board has least of.
    AddLand {
        /// The sea.
        at: Hex,
    },
    /// Put a port on sea beside land, or change what it trades.
    Port {
        /// The sea.
        at: Hex,
        /// What it takes at 2:1, or `None` for anything at 3:1.
        resource: Option<Resource>,
    },
    /// Turn a port clockwise to the next land.
    TurnPort {
        /// The port.
        at: Hex,
    },
}

/// Why a change can't be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct EditError(String);

impl EditError {
    pub(super) fn new(reason: impl ToString) -> Self {
        Self(reason.to_string())
    }
}
