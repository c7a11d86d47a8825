//! What the whole table knows about a player.

use super::event::Award;
use super::seats::Seat;
use super::state::Game;
use crate::map::rules::{Amount, Cards, Development, Purchase};

/// What everyone can see of one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Standing {
    /// Their points, without those of the cards in their hand.
    pub points: u32,
    /// Their roads on the board.
    pub roads: u32,
    /// Their settlements on the board.
    pub settlements: u32,
    /// Their cities on the board.
    pub cities: u32,
    /// Their towers on the board.
    pub towers: u32,
    /// The length of their longest chain of roads and ships, or 0 where there is no award for it.
    pub road_length: u32,
    /// The knights that they have played.
    pub knights: u32,
    /// Whether they hold the longest road.
    pub has_longest_road: bool,
    /// Whether they hold the largest army.
    pub has_largest_army: bool,
    /// The size of their hand.
    pub resource_cards: Amount,
    /// Their unplayed development cards.
    pub development_cards: u32,
    /// How much of each resource buys them one card from the bank.
    pub rates: Cards,
    /// Their ships on the board.
    pub ships: u32,
    /// How many of their points are for new regions.
    pub bonus: u32,
}

/// A player's points by source, hidden ones too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Points {
    /// From settlements.
    pub settlements: u32,
    /// From cities.
    pub cities: u32,
    /// From towers.
    pub towers: u32,
    /// From the longest road.
    pub longest_road: u32,
    /// From the largest army, or from knights in hand.
    pub largest_army: u32,
    /// From point cards.
    pub point_cards: u32,
    /// From new regions.
    pub bonus: u32,
}

impl Game {
    /// Where [`Game::points`] come from.
    pub fn points_by_source(&self, seat: Seat) -> Points {
        let (Some(player), rules) = (self.players.get(seat), &self.rules) else {
            return Points::default();
        };
        let [settlements, cities, towers] = Purchase::BUILDINGS
            .map(|building| player.corners_of(building).len() as u32 * rules.points_of(building));
        let award = |award, points| u32::from(self.holds_award(seat, award)) * points;
        Points {
            settlements,
            cities,
            towers,
            longest_road: award(Award::LongestRoad, rules.longest_road_points),
            largest_army: award(Award::LargestArmy, rules.largest_army_points)
                + rules.points_of_knights_held(player.holds(Development::Knight)),
            point_cards: player.holds(Development::Point),
            bonus: rules.bonus.of(player.new_regions),
        }
    }

    #[inline(always)]
    pub(super) fn standing(&self, seat: Seat) -> Standing {
        let player = &self.players[seat];
        let [settlements, cities, towers] =
            Purchase::BUILDINGS.map(|building| player.corners_of(building).len() as u32);
        Standing {
            points: player.points,
            roads: self.rules.stock(Purchase::Road) - player.left(Purchase::Road),
            settlements,
            cities,
            towers,
            road_length: player.network.longest(),
            knights: player.knights,
            has_longest_road: self.holds_award(seat, Award::LongestRoad),
            has_largest_army: self.holds_award(seat, Award::LargestArmy),
            resource_cards: player.hand.total(),
            development_cards: player.development_cards(),
            rates: self.rates(seat),
            ships: player.fleet.len() as u32,
            bonus: self.rules.bonus.of(player.new_regions),
        }
    }
}
