//! A game as it would be, for weighing a counter-offer or playing on without offers.

use super::action::{Phase, Seat};
use super::state::Game;

impl Game {
    /// The game as if `seat` had just rolled, and might make an offer.
    pub(crate) fn in_turn_of(&self, seat: Seat) -> Self {
        let mut game = self.clone();
        (game.current, game.roller, game.has_rolled) = (seat, seat, true);
        game.wait_for(seat, Phase::Main);
        game
    }

    pub(crate) fn without_offers(mut self) -> Self {
        self.rules.player_trade = false;
        self
    }
}
