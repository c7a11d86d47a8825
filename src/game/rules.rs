//! The rule set, as data.

use serde::{Deserialize, Serialize};

use super::Refusal;
use super::chain::MOST_ROADS;
use crate::limits::check_players;
use crate::names::named_enum;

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
pub(super) type Deck = [u8; 5];

/// The most settlements, and the most cities, that a rule set may give a player.
pub(super) const MOST_BUILDINGS: usize = 10;

/// What a game is played by. Start from [`Rules::for_players`], and change what you like.
///
/// ```
/// let mut rules = mapkey::game::Rules::for_players(6);
/// rules.points = 12;
/// assert!(rules.special_build && rules.check().is_ok());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Rules {
    /// How many play: 2 to 10.
    pub players: usize,
    /// The points that win.
    pub points: u32,
    /// Each player's roads: 2 to 30.
    pub roads: u32,
    /// Each player's settlements: 2 to 10.
    pub settlements: u32,
    /// Each player's cities: up to 10.
    pub cities: u32,
    /// The cards of each resource: 1 to 99.
    pub bank: u32,
    /// The knights in the deck: up to 99, like the next two.
    pub knights: u32,
    /// The copies of each progress card in the deck.
    pub progress_cards: u32,
    /// The point cards in the deck.
    pub point_cards: u32,
    /// The most cards that are safe from a 7.
    pub hand_limit: u32,
    /// The fewest roads that make a longest road.
    pub longest_road: u32,
    /// The fewest knights that make a largest army.
    pub largest_army: u32,
    /// After each turn the others may build and buy.
    pub special_build: bool,
    /// Trades and Year of Plenty may be in hundredths.
    pub decimal: bool,
    /// The bank's rates follow what the players hold. It needs `decimal`.
    pub dynamic_rates: bool,
    /// A player may name their roll.
    pub loaded_dice: bool,
}

impl Rules {
    /// The rulebook's for up to 6 players, and the same steps on from there.
    pub fn for_players(players: usize) -> Self {
        let size = (players.saturating_sub(3) / 2).min(3);
        Self {
            players,
            points: 10,
            roads: 15,
            settlements: 5,
            cities: 4,
            bank: [19, 24, 29, 34][size],
            knights: [14, 20, 26, 32][size],
            progress_cards: [2, 3, 4, 5][size],
            point_cards: [5, 5, 8, 10][size],
            hand_limit: 7,
            longest_road: 5,
            largest_army: 3,
            special_build: size > 0,
            decimal: false,
            dynamic_rates: false,
            loaded_dice: false,
        }
    }

    /// Says what is wrong with them, if anything.
    pub fn check(&self) -> Result<(), Refusal> {
        check_players(self.players)?;
        let counts = [
            ("roads", self.roads, 2..=MOST_ROADS as u32),
            ("settlements", self.settlements, 2..=MOST_BUILDINGS as u32),
            ("cities", self.cities, 0..=MOST_BUILDINGS as u32),
            ("bank", self.bank, 1..=99),
            ("knights", self.knights, 0..=99),
            ("progress_cards", self.progress_cards, 0..=99),
            ("point_cards", self.point_cards, 0..=99),
            ("hand_limit", self.hand_limit, 1..=500),
            ("longest_road", self.longest_road, 3..=99),
            ("largest_army", self.largest_army, 1..=99),
        ];
        for (name, count, range) in counts {
            require!(
                range.contains(&count),
                "{name} must be from {} to {}, not {count}",
                range.start(),
                range.end()
            );
        }
        let (points, most) =
            (self.points, self.settlements + 2 * self.cities + self.point_cards + 4);
        require!(points >= 3, "everyone starts with 2 points, so play to 3 or more, not {points}");
        require!(
            points <= most,
            "nobody can ever reach {points} points: the pieces, cards and awards make {most} at most"
        );
        require!(self.decimal || !self.dynamic_rates, "dynamic rates need decimal amounts");
        Ok(())
    }

    pub(super) fn deck(&self) -> Deck {
        let progress = self.progress_cards;
        [self.knights, progress, progress, progress, self.point_cards].map(|count| count as u8)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::for_players(4)
    }
}
