//! What the engine, the bots and the front ends ask a rule set.

use super::cards::Cards;
use super::fields::{MOST_ROADS, MOST_SHIPS, Rules};
use super::items::{Deck, Development, Purchase};
use crate::map::board::Bonus;

/// The most buildings of one level that a player can have.
pub(crate) const MOST_BUILDINGS: usize = 30;
/// More than any board has edges.
const ANY_NUMBER_OF_ROADS: u32 = 9_999;

impl Rules {
    /// What something costs.
    #[inline]
    pub fn price(&self, purchase: Purchase) -> Cards {
        match purchase {
            Purchase::Road => self.road_price,
            Purchase::Settlement => self.settlement_price,
            Purchase::City => self.city_price,
            Purchase::Tower => self.tower_price,
            Purchase::Card => self.card_price,
            Purchase::Ship => self.ship_price,
        }
    }

    /// How many of a piece each player has, or how many development cards there are in all.
    pub fn stock(&self, purchase: Purchase) -> u32 {
        let counted = match purchase {
            Purchase::Road => self.roads,
            Purchase::Settlement => self.settlements,
            Purchase::City => self.cities,
            Purchase::Tower => self.towers,
            Purchase::Ship => self.ships,
            Purchase::Card => return self.deck().iter().map(|&count| u32::from(count)).sum(),
        };
        match purchase {
            _ if self.piece_limits || counted == 0 => counted,
            Purchase::Road if self.has_longest_road() => MOST_ROADS,
            Purchase::Road => ANY_NUMBER_OF_ROADS,
            Purchase::Ship => MOST_SHIPS,
            _ => MOST_BUILDINGS as u32,
        }
    }

    /// The points of a building. Other things have none for certain.
    #[inline]
    pub fn points_of(&self, purchase: Purchase) -> u32 {
        match purchase {
            Purchase::Settlement => self.settlement_points,
            Purchase::City => self.city_points,
            Purchase::Tower => self.tower_points,
            Purchase::Road | Purchase::Card | Purchase::Ship => 0,
        }
    }

    /// What the mortgage of a building pays, where there are mortgages.
    pub fn mortgage(&self, purchase: Purchase) -> Option<Cards> {
        let pays = match purchase {
            Purchase::Settlement => self.settlement_mortgage,
            Purchase::City => self.city_mortgage,
            Purchase::Tower => self.tower_mortgage,
            Purchase::Road | Purchase::Card | Purchase::Ship => return None,
        };
        self.mortgages.then_some(pays)
    }

    /// What players call something, such as "city" or "house".
    pub fn name_of(&self, purchase: Purchase) -> &'static str {
        match purchase {
            Purchase::Settlement if self.basements => "basement",
            Purchase::City if self.basements => "house",
            other => other.name(),
        }
    }

    /// The plural of [`Rules::name_of`].
    pub fn plural_of(&self, purchase: Purchase) -> &'static str {
        match purchase {
            Purchase::Road => "roads",
            Purchase::Settlement if self.basements => "basements",
            Purchase::Settlement => "settlements",
            Purchase::City if self.basements => "houses",
            Purchase::City => "cities",
            Purchase::Tower => "towers",
            Purchase::Ship => "ships",
            Purchase::Card => "development cards",
        }
    }

    /// "robber" or "geese".
    pub fn name_of_robber(&self) -> &'static str {
        if self.geese { "geese" } else { "robber" }
    }

    /// Whether playing such a card can do anything.
    pub fn allows_playing(&self, card: Development) -> bool {
        match card {
            Development::Knight => self.robber || self.pirate || self.has_largest_army(),
            Development::Point => false,
            Development::RoadBuilding | Development::Plenty | Development::Monopoly => true,
        }
    }

    #[inline]
    pub(crate) fn has_ships(&self) -> bool {
        self.ships > 0
    }

    #[inline]
    pub(crate) fn has_bonus(&self) -> bool {
        self.bonus != Bonus::NONE
    }

    #[inline]
    pub(crate) fn has_longest_road(&self) -> bool {
        self.longest_road_points > 0
    }

    /// Whether there is an award for playing the most knights.
    #[inline]
    pub(crate) fn has_largest_army(&self) -> bool {
        self.largest_army_points > 0 && !self.army_in_hand
    }

    /// The points for holding so many knights.
    #[inline]
    pub(crate) fn points_of_knights_held(&self, knights: u32) -> u32 {
        u32::from(self.army_in_hand && knights >= self.largest_army) * self.largest_army_points
    }

    /// The most points that buildings on so many corners can make, out of `stock`.
    pub(crate) fn points_on(&self, corners: u32, stock: impl Fn(Purchase) -> u32) -> u32 {
        let (mut left, mut points) = (corners, 0);
        for building in Purchase::BUILDINGS.into_iter().rev() {
            let built = left.min(stock(building));
            (left, points) = (left - built, points + built * self.points_of(building));
        }
        points
    }

    pub(crate) fn deck(&self) -> Deck {
        std::array::from_fn(|card| match Development::ALL[card] {
            Development::Knight => self.knights,
            Development::Point => self.point_cards,
            _ => self.progress_cards,
        } as u8)
    }
}
