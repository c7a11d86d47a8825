//! What the bank asks.

use super::seats::Seat;
use super::state::Game;
use crate::map::board::Resource;
use crate::map::rules::{Amount, Cards};

impl Game {
    /// How much of each resource buys `seat` one card.
    #[inline]
    pub(super) fn rates(&self, seat: Seat) -> Cards {
        let by_port = self.players[seat].rates;
        if self.rules.dynamic_rates { self.dynamic_rates(by_port) } else { by_port }
    }

    /// What `amount` of anything costs in `give`. The bank rounds up, or it could be milked.
    #[inline]
    pub(super) fn bank_price(&self, seat: Seat, give: Resource, amount: Amount) -> Amount {
        Amount::from_hundredths(
            (self.rates(seat)[give].hundredths() * amount.hundredths()).div_ceil(100),
        )
    }

    #[inline(never)]
    fn dynamic_rates(&self, by_port: Cards) -> Cards {
        let held = self.players.iter().fold(Cards::NONE, |held, player| held + player.hand);
        let cards = |amount: Amount| f64::from(amount.hundredths()) / 100.0;
        let score = |amount: Amount| {
            if held.is_empty() {
                0.0
            } else {
                cards(amount) * cards(amount) / (3.0 * cards(held.total()))
            }
        };
        let highest = held.iter().map(|(_, amount)| score(amount)).fold(0.0, f64::max);
        let rate = |(resource, amount)| {
            let exact = 2.0 + 4.0 / (1.0 + libm::exp(-(score(amount) - highest / 2.0)));
            let tenths = (10.0 * exact + 0.5) as u32;
            // A port's ratio is the quarters that are left to pay.
            (resource, Amount::from_hundredths(10 * ((tenths * by_port[resource].floor() + 2) / 4)))
        };
        held.iter().map(rate).collect()
    }
}
