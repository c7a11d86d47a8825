//! The picks that gold pays, which break into whatever else is going on.

use super::decision::Decision;
use super::event::{EventKind, Log};
use super::seats::{Seat, Seats};
use super::state::Game;
use crate::base::limits::PLAYERS;
use crate::map::rules::{Amount, Cards};

impl Game {
    /// After the ordinary yields of a roll, from the roller round.
    #[inline(never)]
    pub(super) fn pay_gold(&mut self, roll: usize) {
        let mut picks = [0; *PLAYERS.end()];
        for (at, tile) in self.layout.tiles.iter().enumerate() {
            if tile.is_gold && usize::from(tile.roll) == roll && self.robber != Some(at) {
                for (seat, level) in tile.corners.map(|at| self.pieces.seat_and_level(at.into())) {
                    picks[seat] += level;
                }
            }
        }
        let current = self.turn.current;
        for seat in (current..self.players.len()).chain(0..current).rev() {
            self.grant_picks(seat, picks[seat]);
        }
    }

    pub(super) fn grant_picks(&mut self, seat: Seat, picks: u32) {
        if picks > 0 {
            self.push(Seats::only(seat), Decision::Gold { picks });
        }
    }

    /// As far as the bank has cards.
    pub(super) fn picks_due(&self) -> Amount {
        let Decision::Gold { picks } = self.due.decision else { return Amount::ZERO };
        Amount::whole(picks.min(self.bank.whole_cards().iter().sum()))
    }

    #[inline(never)]
    pub(super) fn pick_gold(&mut self, seat: Seat, cards: Cards, log: &mut impl Log) {
        self.draw(seat, cards);
        self.emit(log, seat, EventKind::Picked(cards));
        self.pop();
    }
}
