//! One place of a template: a tile, or a hole for the shuffler to fill.

use super::tile::{Number, Port, Resource, Terrain, Tile, Trade};
use crate::hex::Direction;

/// A tile, or a hole. It displays as it is written in a key.
///
/// ```
/// use mapkey::{Resource, Slot};
///
/// assert_eq!(Slot::AnyNumber(Resource::Ore).to_string(), "M?");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Slot {
    /// A tile that is written in full.
    Tile(Tile),
    /// `?`: any land tile, desert included.
    AnyLand,
    /// `M?`: this resource, on any number.
    AnyNumber(Resource),
    /// `?8`: any resource, on this number.
    AnyResource(Number),
    /// `S(r_?)`: any port, on this side.
    AnyPort(Direction),
}

impl Slot {
    /// Sea with no port.
    pub const SEA: Self = Self::Tile(Tile::Sea(None));

    /// The tile, unless this is a hole.
    pub const fn tile(self) -> Option<Tile> {
        if let Self::Tile(tile) = self { Some(tile) } else { None }
    }

    /// Whether it is land, or will be.
    pub const fn is_land(self) -> bool {
        match self {
            Self::Tile(tile) => tile.is_land(),
            Self::AnyLand | Self::AnyNumber(_) | Self::AnyResource(_) => true,
            Self::AnyPort(_) => false,
        }
    }

    /// Its terrain, if that is written.
    pub const fn terrain(self) -> Option<Terrain> {
        match self {
            Self::Tile(tile) => Some(tile.terrain()),
            Self::AnyNumber(resource) => Some(resource.terrain()),
            Self::AnyPort(_) => Some(Terrain::Sea),
            Self::AnyLand | Self::AnyResource(_) => None,
        }
    }

    /// What it yields, if that is written.
    pub fn resource(self) -> Option<Resource> {
        self.terrain()?.resource()
    }

    /// Its number, if that is written.
    pub const fn number(self) -> Option<Number> {
        match self {
            Self::Tile(tile) => tile.number(),
            Self::AnyResource(number) => Some(number),
            _ => None,
        }
    }

    /// The side that its port is on, or will be.
    pub const fn port_side(self) -> Option<Direction> {
        match self {
            Self::Tile(Tile::Sea(Some(Port { side, .. }))) | Self::AnyPort(side) => Some(side),
            _ => None,
        }
    }

    /// What its port trades, if that is written.
    pub fn trade(self) -> Option<Trade> {
        Some(self.tile()?.port()?.trade)
    }

    /// Land that is not desert, with whichever parts are known.
    pub(crate) const fn producer(resource: Option<Resource>, number: Option<Number>) -> Self {
        match (resource, number) {
            (Some(resource), Some(number)) => Self::Tile(Tile::Producer(resource, number)),
            (Some(resource), None) => Self::AnyNumber(resource),
            (None, Some(number)) => Self::AnyResource(number),
            (None, None) => Self::AnyLand,
        }
    }

    pub(crate) const fn port(side: Direction, trade: Option<Trade>) -> Self {
        match trade {
            Some(trade) => Self::Tile(Tile::Sea(Some(Port { side, trade }))),
            None => Self::AnyPort(side),
        }
    }

    pub(crate) fn map_port_side(self, turn: impl Fn(Direction) -> Direction) -> Self {
        self.port_side().map_or(self, |side| Self::port(turn(side), self.trade()))
    }

    pub(crate) fn pips(self) -> u8 {
        self.number().map_or(0, Number::pips)
    }
}

impl From<Tile> for Slot {
    fn from(tile: Tile) -> Self {
        Self::Tile(tile)
    }
}
