//! The things that players buy and hold.

use crate::base::names::named_enum;

named_enum! {
    /// A development card.
    pub enum Development as "development card" {
        /// Moves the robber, and counts towards the largest army.
        Knight = "knight",
        /// Two free roads.
        RoadBuilding = "roads",
        /// Two cards from the bank.
        Plenty = "plenty",
        /// All that the others hold of one resource.
        Monopoly = "monopoly",
        /// A hidden point.
        Point = "point",
    }
}

impl Development {
    /// Its name in the rulebook, such as "Year of Plenty".
    pub const fn title(self) -> &'static str {
        match self {
            Self::Knight => "Knight",
            Self::RoadBuilding => "Road Building",
            Self::Plenty => "Year of Plenty",
            Self::Monopoly => "Monopoly",
            Self::Point => "Victory Point",
        }
    }
}

/// How many there are of each [`Development`].
pub(crate) type Deck = [u8; Development::ALL.len()];

named_enum! {
    /// Something that has a price.
    pub enum Purchase as "purchase" {
        /// A road.
        Road = "road",
        /// A building of level 1.
        Settlement = "settlement",
        /// A building of level 2.
        City = "city",
        /// A building of level 3, in the rule sets that have them.
        Tower = "tower",
        /// A development card.
        Card = "development card",
        /// A ship, in the rule sets that have them.
        Ship = "ship",
    }
}

impl Purchase {
    /// By level, from 1.
    pub(crate) const BUILDINGS: [Self; 3] = [Self::Settlement, Self::City, Self::Tower];
    /// Those that stand on land.
    pub(crate) const PIECES: [Self; 4] = [Self::Road, Self::Settlement, Self::City, Self::Tower];

    /// A building's level, which is also its place in [`Purchase::PIECES`].
    #[inline]
    pub(crate) const fn level(self) -> usize {
        self as usize
    }
}

const _: () = assert!(Purchase::Settlement.level() == 1 && Purchase::Tower.level() == 3);
