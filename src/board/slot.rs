//! One place of a template: a tile, or a hole for the shuffler to fill.

use std::fmt;

use super::{Number, Port, Resource, Terrain, Tile, Trade};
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
        !matches!(self, Self::Tile(Tile::Sea(_)) | Self::AnyPort(_))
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

    /// The canonical spelling, in ASCII, and its length. Bulk shuffles spend much of their time
    /// here, so it is packed into one word, with the first letter lowest, and has few branches.
    #[inline]
    pub(crate) fn spelling(self) -> (u64, usize) {
        let pair = |first: u8, second: u8| u64::from(first) | u64::from(second) << 8;
        let numbered = |letter: char, number: Number| {
            let digits = [pair(b'0' + number.get(), 0), pair(b'1', b'0' + number.get() % 10)];
            let has_two = usize::from(number.get() >= 10);
            (letter as u64 | digits[has_two] << 8, 2 + has_two)
        };
        let port = |side: Direction, trade: u64, length: usize| {
            let code = side
                .code()
                .bytes()
                .rev()
                .fold(u64::from(b'_'), |word, letter| word << 8 | u64::from(letter));
            let start = 3 + side.code().len();
            (
                pair(b'S', b'(')
                    | code << 16
                    | (trade | u64::from(b')') << (8 * length)) << (8 * start),
                start + length + 1,
            )
        };
        match self {
            Self::Tile(Tile::Producer(resource, number)) => {
                numbered(resource.terrain().letter(), number)
            }
            Self::Tile(Tile::Sea(Some(Port { side, trade }))) => port(
                side,
                pair(trade.resource().map_or('*', Resource::letter) as u8, b'0' + trade.ratio()),
                2,
            ),
            Self::Tile(tile) => (tile.terrain().letter() as u64, 1),
            Self::AnyLand => (b'?'.into(), 1),
            Self::AnyNumber(resource) => (pair(resource.terrain().letter() as u8, b'?'), 2),
            Self::AnyResource(number) => numbered('?', number),
            Self::AnyPort(side) => port(side, b'?'.into(), 1),
        }
    }
}

impl From<Tile> for Slot {
    fn from(tile: Tile) -> Self {
        Self::Tile(tile)
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (word, length) = self.spelling();
        f.pad(str::from_utf8(&word.to_le_bytes()[..length]).map_err(|_| fmt::Error)?)
    }
}
