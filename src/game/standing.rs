//! What the whole table knows about a player.

use super::{Amount, Award, Cards, Development, Game, Seat};

/// What everyone can see of one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// Their points, without point cards.
    pub points: u32,
    /// Their roads on the board.
    pub roads: u32,
    /// Their settlements on the board.
    pub settlements: u32,
    /// Their cities on the board.
    pub cities: u32,
    /// The length of their longest chain of roads.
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
}

impl Game {
    #[inline]
    pub(super) fn standing(&self, seat: Seat) -> Standing {
        let player = &self.players[seat];
        Standing {
            points: self.public_points(seat),
            roads: player.roads.len() as u32,
            settlements: player.settlements.len() as u32,
            cities: player.cities.len() as u32,
            road_length: player.roads.longest(),
            knights: player.knights,
            has_longest_road: self.holders[Award::LongestRoad as usize] == Some(seat),
            has_largest_army: self.holders[Award::LargestArmy as usize] == Some(seat),
            resource_cards: player.hand.total(),
            development_cards: Development::ALL.iter().map(|&card| player.holds(card)).sum(),
            rates: self.rates(seat),
        }
    }
}
