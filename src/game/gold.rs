//! The picks that gold pays, which break into whatever else is going on.

use super::action::{Phase, Seat};
use super::event::{Deed, Log};
use super::state::Game;
use crate::rules::{Amount, Cards};

impl Game {
    /// After the ordinary yields of a roll.
    #[cold]
    pub(super) fn pay_gold(&mut self, roll: usize, log: &mut impl Log) {
        for (at, tile) in self.layout.tiles.iter().enumerate() {
            if tile.is_gold && usize::from(tile.roll) == roll && self.robber != Some(at) {
                for building in
                    tile.corners.iter().filter_map(|&corner| self.pieces.building(corner.into()))
                {
                    self.players[building.seat()].picks += building.level();
                }
            }
        }
        self.interrupted = (self.current, Phase::Main);
        self.ask_for_picks(log);
    }

    /// On from a piece that `seat` has placed, once it has picked for any gold that came of it.
    #[inline]
    pub(super) fn go_on_after_picks(&mut self, seat: Seat, log: &mut impl Log) {
        if self.players[seat].picks == 0 {
            return self.go_on_from(seat, self.phase, log);
        }
        self.interrupted = (seat, self.phase);
        self.ask_for_picks(log);
    }

    /// From the roller round, as long as the bank has cards.
    #[cold]
    fn ask_for_picks(&mut self, log: &mut impl Log) {
        let mut seats = (self.current..self.players.len()).chain(0..self.current);
        match seats.find(|&seat| self.picks_due(seat) > Amount::ZERO) {
            Some(seat) => self.wait_for(seat, Phase::Gold),
            None => {
                self.players.iter_mut().for_each(|player| player.picks = 0);
                self.go_on_from(self.interrupted.0, self.interrupted.1, log);
            }
        }
    }

    pub(super) fn picks_due(&self, seat: Seat) -> Amount {
        Amount::whole(self.players[seat].picks.min(self.bank.whole_cards().iter().sum()))
    }

    #[cold]
    pub(super) fn pick_gold(&mut self, seat: Seat, cards: Cards, log: &mut impl Log) {
        self.players[seat].picks = 0;
        self.draw(seat, cards);
        self.tell(log, seat, Deed::Picked(cards));
        self.ask_for_picks(log);
    }
}
