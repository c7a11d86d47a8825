//! A want, as it was understood.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::map::board::{Number, Resource, Terrain, Zone};

/// A sentence that a board should make true, such as `no lumber next to brick`.
///
/// It displays as it was typed. Two that differ only in their spelling are equal.
#[derive(Clone, Debug, Eq)]
pub struct Want {
    pub(super) text: Arc<str>,
    pub(crate) amount: Amount,
    pub(super) things: Arc<Things>,
}

crate::base::names::json_schema!(Want, {"type": "string", "maxLength": 200});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Amount {
    pub least: i32,
    pub most: i32,
}

impl Amount {
    /// More than any board has of anything.
    pub const UNLIMITED: i32 = 1_000_000;
    pub const NONE: Self = Self { least: 0, most: 0 };

    /// Whether it has no most.
    pub fn is_open(self) -> bool {
        self.most == Self::UNLIMITED
    }

    /// How far `count` is from it.
    #[inline]
    pub fn miss(self, count: i32) -> i32 {
        (self.least - count).max(count - self.most).max(0)
    }
}

/// What a want counts.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Things {
    Sum(Measure),
    /// The tiles of the first that are not of the second.
    Strays(Tiles, Tiles),
    Pairs(Tiles, Tiles),
    SameTerrain(Tiles),
    SameNumber(Tiles),
    Corners(Amount, Measure),
    /// Of one kind, if it is given; its `None` is the 3:1 port. With no tiles, by their own resource.
    Ports(Option<Option<Resource>>, Option<Tiles>),
    SharedNumbers(Tiles, Tiles),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Measure {
    Tiles(Tiles),
    Pips(Tiles),
}

/// The tiles that fit some word of every kind.
pub(super) type Tiles = Vec<Vec<Word>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Word {
    Terrain(Terrain),
    Number(Number),
    Red,
    Rare,
    Land,
    Coast,
    Inland,
    Center,
    Row(i32),
    Zone(Zone),
}

impl Want {
    pub(super) fn words(&self) -> impl Iterator<Item = Word> + '_ {
        let (first, second) = match &*self.things {
            Things::Sum(Measure::Tiles(tiles) | Measure::Pips(tiles))
            | Things::Corners(_, Measure::Tiles(tiles) | Measure::Pips(tiles))
            | Things::SameTerrain(tiles)
            | Things::SameNumber(tiles) => (Some(tiles), None),
            Things::Strays(a, b) | Things::Pairs(a, b) | Things::SharedNumbers(a, b) => {
                (Some(a), Some(b))
            }
            Things::Ports(_, tiles) => (tiles.as_ref(), None),
        };
        first.into_iter().chain(second).flatten().flatten().copied()
    }

    /// So many of what it counts, such as "3 pairs".
    pub(crate) fn counted(&self, count: usize) -> String {
        let (noun, more) = match *self.things {
            Things::Sum(Measure::Tiles(_)) => ("tile", ""),
            Things::Sum(Measure::Pips(_)) => ("pip", ""),
            Things::Strays(..) => ("tile", " elsewhere"),
            Things::Pairs(..) | Things::SameTerrain(_) | Things::SameNumber(_) => ("pair", ""),
            Things::Corners(..) => ("corner", ""),
            Things::Ports(..) => ("port", ""),
            Things::SharedNumbers(..) => ("number", ""),
        };
        crate::base::text::counted(count, noun) + more
    }
}

impl PartialEq for Want {
    fn eq(&self, other: &Self) -> bool {
        self.amount == other.amount && self.things == other.things
    }
}

impl Hash for Want {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.amount, &self.things).hash(state);
    }
}

impl fmt::Display for Want {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

/// As it displays.
impl Serialize for Want {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}
