//! The changes that can be asked for, and their refusal.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::base::hex::Hex;
use crate::map::board::{Number, Resource, Terrain, Zone};

/// One change. Its hexes are on the board, or among its [`places`](super::places).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Change {
    /// Paint a tile. Land that had no number gets one that suits its place, and ports that lose
    /// their land turn to other land or go. Fog hides the tile that is there, and any other
    /// terrain takes the fog's place. Land stays in its zone, and new land joins its neighbours'.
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
    /// Let two tiles change places. Between two of land or two ports, the zones stay where they are.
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
    /// Put land or a port in a zone. That lifts any fog from it, unless the zone is the fog's.
    Zone {
        /// The tile.
        at: Hex,
        /// Its zone: in JSON `home`, `fog` or a letter.
        #[serde(deserialize_with = "zone_by_name")]
        zone: Zone,
    },
}

fn zone_by_name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Zone, D::Error> {
    let name = String::deserialize(deserializer)?;
    let mut zones = ('a'..='z').filter_map(Zone::named).chain([Zone::HOME, Zone::FOG]);
    let zone = zones.find(|zone| zone.to_string() == name);
    zone.ok_or_else(|| D::Error::custom("a zone is home, fog or a letter from a to z"))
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
