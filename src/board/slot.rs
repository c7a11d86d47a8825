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

    /// The canonical spelling. Bulk shuffles spend much of their time here, so it does without
    /// the formatting machinery, and with few branches.
    #[inline(always)]
    pub(crate) fn spelling(self) -> Word {
        static NUMBERS: [Word; 13] =
            Word::all(["", "", "2", "3", "4", "5", "6", "", "8", "9", "10", "11", "12"]);
        static PORTS: [Word; 6] = Word::all(["S(tr_", "S(r_", "S(br_", "S(bl_", "S(l_", "S(tl_"]);
        static GOODS: [Word; 6] = Word::all(["L", "B", "S", "W", "O", "*"]);
        let letter = |terrain: Terrain| Word(terrain.letter() as u64, 1);
        let digits = |value: u8| NUMBERS[usize::from(value)];
        match self {
            Self::Tile(Tile::Producer(resource, number)) => {
                letter(resource.terrain()).then(digits(number.get()))
            }
            Self::Tile(Tile::Sea(Some(Port { side, trade }))) => {
                let goods = GOODS[trade.resource().map_or(Resource::COUNT, |own| own as usize)];
                PORTS[side as usize].then(goods).then(digits(trade.ratio())).then(Word::new(")"))
            }
            Self::Tile(tile) => letter(tile.terrain()),
            Self::AnyLand => Word::new("?"),
            Self::AnyNumber(resource) => letter(resource.terrain()).then(Word::new("?")),
            Self::AnyResource(number) => Word::new("?").then(digits(number.get())),
            Self::AnyPort(side) => PORTS[side as usize].then(Word::new("?)")),
        }
    }
}

/// Up to eight ASCII letters in one register, the first lowest, and how many they are.
#[derive(Clone, Copy)]
pub(crate) struct Word(u64, usize);

impl Word {
    const fn new(text: &str) -> Self {
        let mut bytes = [0; 8];
        bytes.split_at_mut(text.len()).0.copy_from_slice(text.as_bytes());
        Self(u64::from_le_bytes(bytes), text.len())
    }

    const fn all<const N: usize>(texts: [&str; N]) -> [Self; N] {
        let (mut words, mut index) = ([Self(0, 0); N], 0);
        while index < N {
            words[index] = Self::new(texts[index]);
            index += 1;
        }
        words
    }

    #[inline]
    fn then(self, more: Self) -> Self {
        Self(self.0 | more.0 << (8 * self.1), self.1 + more.1)
    }

    #[inline]
    pub fn len(self) -> usize {
        self.1
    }

    /// The letters, padded with zeros.
    pub fn bytes(self) -> [u8; 8] {
        self.0.to_le_bytes()
    }
}

impl From<Tile> for Slot {
    fn from(tile: Tile) -> Self {
        Self::Tile(tile)
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = self.spelling();
        f.pad(str::from_utf8(&word.bytes()[..word.len()]).map_err(|_| fmt::Error)?)
    }
}
