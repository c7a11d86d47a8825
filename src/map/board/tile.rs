//! The pieces: terrain, numbers, ports, and the tiles that carry them.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::base::hex::Direction;
use crate::base::names::named_enum;

named_enum! {
    /// What land yields and players trade.
    pub enum Resource as "resource" {
        /// From jungle.
        Lumber = "lumber",
        /// From clay pits.
        Brick = "brick",
        /// From grassland.
        Sheep = "sheep",
        /// From fields.
        Wheat = "wheat",
        /// From mountains.
        Ore = "ore",
    }
}

impl Resource {
    pub(crate) const COUNT: usize = Self::ALL.len();

    /// The terrain that yields it.
    pub const fn terrain(self) -> Terrain {
        match self {
            Self::Lumber => Terrain::Jungle,
            Self::Brick => Terrain::Clay,
            Self::Sheep => Terrain::Grassland,
            Self::Wheat => Terrain::Fields,
            Self::Ore => Terrain::Mountain,
        }
    }

    /// Its letter in a port.
    pub const fn letter(self) -> char {
        match self {
            Self::Lumber => 'L',
            Self::Brick => 'B',
            Self::Sheep => 'S',
            Self::Wheat => 'W',
            Self::Ore => 'O',
        }
    }
}

named_enum! {
    /// What a tile shows.
    pub enum Terrain as "terrain" {
        /// `J`: yields lumber.
        Jungle = "jungle",
        /// `C`: yields brick.
        Clay = "clay",
        /// `G`: yields sheep.
        Grassland = "grassland",
        /// `F`: yields wheat.
        Fields = "fields",
        /// `M`: yields ore.
        Mountain = "mountain",
        /// `D`: land that yields nothing.
        Desert = "desert",
        /// `S`: may hold a port.
        Sea = "sea",
        /// `A`: yields a resource of the player's choice.
        Gold = "gold",
        /// `~`: a tile that lies face down.
        Fog = "fog",
        /// `_`: no tile. Nothing is built or sails there.
        Gap = "gap",
    }
}

impl Terrain {
    /// What players call it: its resource, if it has one.
    pub(crate) fn common_name(self) -> &'static str {
        self.resource().map_or(self.name(), Resource::name)
    }

    /// All that people call it.
    pub(crate) fn synonyms(self) -> impl Iterator<Item = &'static str> {
        let names = match self {
            Self::Jungle => "lumber wood woods forest forests timber tree trees log logs jungle",
            Self::Clay => "brick bricks clay hill hills mud",
            Self::Grassland => "sheep wool pasture pastures meadow meadows grass grassland",
            Self::Fields => "wheat grain field fields corn hay",
            Self::Mountain => "ore mountain mountains stone rock rocks iron",
            Self::Gold => "gold goldfield goldfields",
            Self::Desert => "desert",
            Self::Sea => "sea water",
            Self::Fog | Self::Gap => "",
        };
        names.split_terminator(' ')
    }

    /// What it yields.
    pub fn resource(self) -> Option<Resource> {
        match self {
            Self::Jungle => Some(Resource::Lumber),
            Self::Clay => Some(Resource::Brick),
            Self::Grassland => Some(Resource::Sheep),
            Self::Fields => Some(Resource::Wheat),
            Self::Mountain => Some(Resource::Ore),
            Self::Desert | Self::Sea | Self::Gold | Self::Fog | Self::Gap => None,
        }
    }

    /// Its letter in a key.
    pub const fn letter(self) -> char {
        match self {
            Self::Jungle => 'J',
            Self::Clay => 'C',
            Self::Grassland => 'G',
            Self::Fields => 'F',
            Self::Mountain => 'M',
            Self::Desert => 'D',
            Self::Sea => 'S',
            Self::Gold => 'A',
            Self::Fog => '~',
            Self::Gap => '_',
        }
    }

    /// Whether it takes a number token.
    pub fn is_productive(self) -> bool {
        self == Self::Gold || self.resource().is_some()
    }
}

// Tables by resource and tables by terrain share their first rows.
const _: () = {
    let mut index = 0;
    while index < Resource::COUNT {
        assert!(Resource::ALL[index].terrain() as usize == index);
        index += 1;
    }
};

/// A number token: 2 to 6, or 8 to 12.
///
/// ```
/// use mapkey::Number;
///
/// assert_eq!(Number::new(9).map(Number::pips), Some(4));
/// assert_eq!(Number::new(7), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Number(u8);

crate::base::names::json_schema!(Number, {"enum": [2, 3, 4, 5, 6, 8, 9, 10, 11, 12]});

impl Number {
    /// The token with this value, if there is one.
    pub const fn new(value: u8) -> Option<Self> {
        // Without a branch on which side of 7 it is, which no processor can guess.
        if value.abs_diff(7).wrapping_sub(1) < 5 { Some(Self(value)) } else { None }
    }

    /// The roll on which it pays.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// How many of the 36 rolls of two dice give it.
    pub const fn pips(self) -> u8 {
        6 - self.0.abs_diff(7)
    }

    /// Whether it is a 6 or an 8.
    pub const fn is_red(self) -> bool {
        self.pips() == 5
    }
}

impl TryFrom<i64> for Number {
    type Error = String;

    fn try_from(value: i64) -> Result<Self, String> {
        let number = u8::try_from(value).ok().and_then(Self::new);
        number.ok_or_else(|| format!("{value} is no number token: they are 2 to 6 and 8 to 12"))
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What a port takes, and how many for one card.
///
/// ```
/// use mapkey::{Resource, Trade};
///
/// assert_eq!(Trade::new(Some(Resource::Ore), 2), Some(Trade::two_for_one(Resource::Ore)));
/// assert_eq!(Trade::new(None, 4), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Trade {
    resource: Option<Resource>,
    ratio: u8,
}

impl Trade {
    /// Any resource at 3:1.
    pub const ANY: Self = Self { resource: None, ratio: 3 };

    /// `resource` (`None` for any) at `ratio`:1, if `ratio` is 2 or 3.
    pub const fn new(resource: Option<Resource>, ratio: u8) -> Option<Self> {
        if matches!(ratio, 2 | 3) { Some(Self { resource, ratio }) } else { None }
    }

    /// One resource at 2:1.
    pub const fn two_for_one(resource: Resource) -> Self {
        Self { resource: Some(resource), ratio: 2 }
    }

    /// The resource that it takes; `None` for any.
    pub const fn resource(self) -> Option<Resource> {
        self.resource
    }

    /// How many cards buy one.
    pub const fn ratio(self) -> u8 {
        self.ratio
    }

    pub(crate) fn resource_name(self) -> &'static str {
        self.resource.map_or("any", Resource::name)
    }
}

impl fmt::Display for Trade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:1 {}", self.ratio, self.resource_name())
    }
}

/// A port, which stands on a sea tile and serves the two corners of one of its sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Port {
    /// The side of the sea tile that it is on.
    pub side: Direction,
    /// What it trades.
    pub trade: Trade,
}

/// Two ports on different sides of one sea tile. Each is a byte, so that a tile stays small.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PortPair([u8; 2]);

impl PortPair {
    pub(super) fn new(sites: [(Direction, Option<Trade>); 2]) -> Self {
        let goods = |trade: Trade| trade.resource.map_or(Resource::COUNT as u8, |it| it as u8);
        let packed = |trade: Option<Trade>| trade.map_or(0, |it| goods(it) << 2 | it.ratio);
        Self(sites.map(|(side, trade)| (side as u8) << 5 | packed(trade)))
    }

    /// Each one's side, and its trade unless that is a hole.
    pub fn sites(self) -> [(Direction, Option<Trade>); 2] {
        self.0.map(|byte| {
            let resource = Resource::ALL.get(usize::from(byte >> 2 & 7)).copied();
            (Direction::ALL[usize::from(byte >> 5)], Trade::new(resource, byte & 3))
        })
    }
}

/// One tile of a whole board. It displays as it is written in a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// Land that yields a resource on a number.
    Producer(Resource, Number),
    /// Land that yields nothing.
    Desert,
    /// Sea, perhaps with a port.
    Sea(Option<Port>),
    /// Land that yields a resource of the player's choice on a number.
    Gold(Number),
    /// A tile that lies face down. [`Template::stack`](crate::Template::stack) has what it may be.
    Fog,
    /// No tile at all.
    Gap,
    /// Sea with two ports, such as `S(tl_O2,br_*3)`.
    TwoPorts(PortPair),
}

impl Tile {
    /// Its terrain.
    pub const fn terrain(self) -> Terrain {
        match self {
            Self::Producer(resource, _) => resource.terrain(),
            Self::Desert => Terrain::Desert,
            Self::Sea(_) | Self::TwoPorts(_) => Terrain::Sea,
            Self::Gold(_) => Terrain::Gold,
            Self::Fog => Terrain::Fog,
            Self::Gap => Terrain::Gap,
        }
    }

    /// What it yields.
    pub fn resource(self) -> Option<Resource> {
        self.terrain().resource()
    }

    /// Its number token.
    pub const fn number(self) -> Option<Number> {
        if let Self::Producer(_, number) | Self::Gold(number) = self { Some(number) } else { None }
    }

    /// Its port, or the first of two.
    pub fn port(self) -> Option<Port> {
        self.ports().next()
    }

    /// Its ports, of which sea may have two.
    pub fn ports(self) -> impl Iterator<Item = Port> {
        let ports = match self {
            Self::Sea(port) => [port, None],
            Self::TwoPorts(pair) => {
                pair.sites().map(|(side, trade)| Some(Port { side, trade: trade? }))
            }
            _ => [None; 2],
        };
        ports.into_iter().flatten()
    }

    /// Whether it can be built on.
    pub const fn is_land(self) -> bool {
        match self {
            Self::Producer(..) | Self::Desert | Self::Gold(_) => true,
            Self::Sea(_) | Self::TwoPorts(_) | Self::Fog | Self::Gap => false,
        }
    }
}
