//! One place of a template: a tile, or a hole for the shuffler to fill.

use super::choices::Choices;
use super::tile::{Number, Port, PortPair, Resource, Terrain, Tile, Trade};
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
    /// `?(M|J)`: one of these terrains, on any number. It counts as land until it is filled.
    OneOf(Choices),
    /// `S(tl_?,br_*3)`: two ports, of which one or both are holes.
    AnyPorts(PortPair),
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
            Self::AnyLand
            | Self::AnyNumber(_)
            | Self::AnyResource(_)
            | Self::AnyGold
            | Self::OneOf(_) => true,
            Self::AnyPort(_) | Self::AnyPorts(_) => false,
        }
    }

    /// Whether it is sea, with a port or without.
    pub const fn is_sea(self) -> bool {
        matches!(
            self,
            Self::Tile(Tile::Sea(_) | Tile::TwoPorts(_)) | Self::AnyPort(_) | Self::AnyPorts(_)
        )
    }

    /// Whether it is sure to have a number token.
    pub fn is_productive(self) -> bool {
        self.number().is_some()
            || self.terrain().is_some_and(Terrain::is_productive)
            || self.choices().is_some_and(|choices| choices.terrains().all(Terrain::is_productive))
    }

    /// Its terrain, if that is written.
    pub const fn terrain(self) -> Option<Terrain> {
        match self {
            Self::Tile(tile) => Some(tile.terrain()),
            Self::AnyNumber(resource) => Some(resource.terrain()),
            Self::AnyPort(_) | Self::AnyPorts(_) => Some(Terrain::Sea),
            Self::AnyGold => Some(Terrain::Gold),
            Self::AnyLand | Self::AnyResource(_) | Self::OneOf(_) => None,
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

    /// The terrains that it may take, if it lists them.
    pub const fn choices(self) -> Option<Choices> {
        if let Self::OneOf(choices) = self { Some(choices) } else { None }
    }

    /// Whether it is a hole that may take a desert.
    pub(crate) fn takes_desert(self) -> bool {
        self == Self::AnyLand || self.choices().is_some_and(|it| it.allow(Terrain::Desert))
    }

    /// The same hole, once it is known to be land.
    pub(crate) fn on_land(self) -> Self {
        let Some(choices) = self.choices() else { return self };
        let Some(land) = choices.on_land() else { return Self::AnyLand };
        match Vec::from_iter(land.terrains())[..] {
            [Terrain::Desert] => Tile::Desert.into(),
            [only] => Self::numbered(only, None),
            _ => Self::OneOf(land),
        }
    }

    /// The side that its first port is on, or will be.
    #[inline]
    pub fn port_side(self) -> Option<Direction> {
        match self {
            Self::Tile(Tile::Sea(Some(Port { side, .. }))) | Self::AnyPort(side) => Some(side),
            _ => self.pair().map(|pair| pair.sites()[0].0),
        }
    }

    /// What its first port trades, if that is written.
    #[inline]
    pub fn trade(self) -> Option<Trade> {
        match self {
            Self::Tile(Tile::Sea(port)) => port.map(|port| port.trade),
            _ => self.pair()?.sites()[0].1,
        }
    }

    #[inline]
    pub(crate) fn pair(self) -> Option<PortPair> {
        match self {
            Self::Tile(Tile::TwoPorts(pair)) | Self::AnyPorts(pair) => Some(pair),
            _ => None,
        }
    }

    /// Each of its ports, as sea with that port alone.
    #[inline]
    pub fn ports(self) -> impl Iterator<Item = Self> + Clone {
        let ports = match self.pair() {
            Some(pair) => pair.sites().map(|(side, trade)| Some(Self::port(side, trade))),
            None => [self.port_side().map(|_| self), None],
        };
        ports.into_iter().flatten()
    }

    /// Sea with the first two of these single ports, or just the first if they are on one side.
    pub(crate) fn of_ports(ports: impl IntoIterator<Item = Self>) -> Self {
        let mut sites = ports.into_iter().filter_map(|it| Some((it.port_side()?, it.trade())));
        match (sites.next(), sites.next()) {
            (Some(a), Some(b)) if a.0 != b.0 => match a.1.and(b.1) {
                Some(_) => Tile::TwoPorts(PortPair::new([a, b])).into(),
                None => Self::AnyPorts(PortPair::new([a, b])),
            },
            (first, _) => first.map_or(Self::SEA, |(side, trade)| Self::port(side, trade)),
        }
    }

    /// With another trade, or a hole, for its first or its second port.
    #[inline]
    pub(crate) fn with_trade(self, nth: usize, trade: Option<Trade>) -> Self {
        let changed = |port: Self| port.port_side().map_or(port, |side| Self::port(side, trade));
        if self.pair().is_none() {
            return changed(self);
        }
        Self::of_ports(
            self.ports().enumerate().map(|(at, it)| if at == nth { changed(it) } else { it }),
        )
    }

    /// With holes for its ports.
    pub(crate) fn with_open_ports(self) -> Self {
        self.with_trade(0, None).with_trade(1, None)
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
        let turned = |port: Self| Some(Self::port(turn(port.port_side()?), port.trade()));
        if self.is_sea() { Self::of_ports(self.ports().filter_map(turned)) } else { self }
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
