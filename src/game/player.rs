//! All that one seat has.

use super::chain::Chain;
use super::map::{BANK_RATES, Few};
use super::rules::{Deck, MOST_BUILDINGS};
use super::{Cards, Development};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Player {
    pub hand: Cards,
    /// By the ports alone, whatever the rule set.
    pub rates: Cards,
    /// What each roll pays, with the robber's tile left out. Deserts are under 0.
    pub income: [Cards; 13],
    /// Development cards that may be played, and those that were bought this turn.
    pub ready: Deck,
    pub fresh: Deck,
    pub knights: u32,
    pub settlements: Few<u16, MOST_BUILDINGS>,
    pub cities: Few<u16, MOST_BUILDINGS>,
    pub roads: Chain,
}

impl Player {
    pub fn new() -> Self {
        Self {
            hand: Cards::NONE,
            rates: BANK_RATES,
            income: [Cards::NONE; 13],
            ready: Deck::default(),
            fresh: Deck::default(),
            knights: 0,
            settlements: Few::default(),
            cities: Few::default(),
            roads: Chain::default(),
        }
    }

    pub fn holds(&self, card: Development) -> u32 {
        u32::from(self.ready[card as usize]) + u32::from(self.fresh[card as usize])
    }

    pub fn buildings(&self) -> impl Iterator<Item = usize> + '_ {
        self.settlements.iter().chain(self.cities.iter()).map(|&corner| corner.into())
    }
}
