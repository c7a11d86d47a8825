//! One place of a template: a tile, or a hole for the shuffler to fill.

use super::tile::{Number, Port, Resource, Terrain, Tile, Trade};
use crate::base::hex::Direction;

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
    /// `A?`: gold, on any number.
    AnyGold,
}

impl Slot {
    /// Sea with no port.
    pub const SEA: Self = Self::Tile(Tile::Sea(None));
    /// A tile that lies face down.
    pub const FOG: Self = Self::Tile(Tile::Fog);
    /// No tile.
    pub const GAP: Self = Self::Tile(Tile::Gap);

    /// The tile, unless this is a hole.
    pub const fn tile(self) -> Option<Tile> {
        if let Self::Tile(tile) = self { Some(tile) } else { None }
    }

    /// Whether it is land, or will be.
    pub const fn is_land(self) -> bool {
        match self {
            Self::Tile(tile) => tile.is_land(),
            Self::AnyLand | Self::AnyNumber(_) | Self::AnyResource(_) | Self::AnyGold => true,
            Self::AnyPort(_) => false,
        }
    }

    /// Whether it is sea, with a port or without.
    pub const fn is_sea(self) -> bool {
        matches!(self, Self::Tile(Tile::Sea(_)) | Self::AnyPort(_))
    }

    /// Whether it is sure to have a number token.
    pub fn is_productive(self) -> bool {
        self.number().is_some() || self.terrain().is_some_and(Terrain::is_productive)
    }

    /// Its terrain, if that is written.
    pub const fn terrain(self) -> Option<Terrain> {
        match self {
            Self::Tile(tile) => Some(tile.terrain()),
            Self::AnyNumber(resource) => Some(resource.terrain()),
            Self::AnyPort(_) => Some(Terrain::Sea),
            Self::AnyGold => Some(Terrain::Gold),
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

    /// A terrain that takes a token, on its number if that is known.
    pub(crate) fn numbered(terrain: Terrain, number: Option<Number>) -> Self {
        match terrain {
            Terrain::Gold => number.map_or(Self::AnyGold, |number| Tile::Gold(number).into()),
            _ => Self::producer(terrain.resource(), number),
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
