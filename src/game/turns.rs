//! The flow of turns, and the end of the game.

use super::action::{Outcome, Phase, Seat};
use super::event::{Deed, Event, Log};
use super::stalemate::TURNS_BETWEEN_CHECKS;
use super::state::Game;
use crate::rules::{Deck, Purchase};

/// How far to the left of the roller the paired player sits.
const PAIRED_AT: usize = 3;

impl Game {
    #[inline]
    pub(super) fn tell(&self, log: &mut impl Log, seat: Seat, deed: Deed) {
        log(Event::new(self.turn, seat, deed));
    }

    #[inline]
    pub(super) fn wait_for(&mut self, seat: Seat, phase: Phase) {
        (self.phase, self.waiting) = (phase, 1 << seat);
    }

    /// Back to the turn, after whatever broke into it.
    #[inline]
    pub(super) fn resume(&mut self) {
        self.wait_for(self.current, if self.has_rolled { Phase::Main } else { Phase::Roll });
    }

    /// On from something that a development card may have set off.
    #[inline]
    pub(super) fn go_on(&mut self, log: &mut impl Log) {
        if self.rules.card_ends_turn && !self.may_play_card {
            self.end_by_card(log);
        } else {
            self.resume();
        }
    }

    #[cold]
    fn end_by_card(&mut self, log: &mut impl Log) {
        self.end(self.current, log);
    }

    /// On from a piece that `seat` placed in `phase`.
    #[inline]
    pub(super) fn go_on_from(&mut self, seat: Seat, phase: Phase, log: &mut impl Log) {
        match phase {
            Phase::SetupSettlement if self.rules.setup_roads => {
                self.wait_for(seat, Phase::SetupRoad)
            }
            Phase::SetupSettlement | Phase::SetupRoad => self.go_on_with_setup(log),
            Phase::FreeRoad => self.offer_free_road(log),
            _ => self.wait_for(seat, phase),
        }
    }

    /// The snake draft: up the seats, then down.
    pub(super) fn go_on_with_setup(&mut self, log: &mut impl Log) {
        let settled =
            self.players.iter().map(|player| player.corners_of(Purchase::Settlement).len());
        let (placed, players) = (settled.sum::<usize>(), self.players.len());
        if placed == 2 * players {
            return self.begin_turn(0, log);
        }
        self.current = placed.min(2 * players - 1 - placed);
        self.roller = self.current;
        self.wait_for(self.current, Phase::SetupSettlement);
        if self.pieces.starting_corners().is_empty() {
            self.finish(Outcome::NoRoom, log);
        }
    }

    #[inline]
    fn after(&self, seat: Seat) -> Seat {
        if seat + 1 == self.players.len() { 0 } else { seat + 1 }
    }

    #[inline]
    pub(super) fn end(&mut self, seat: Seat, log: &mut impl Log) {
        let player = &mut self.players[seat];
        player.new_ships = 0;
        if player.fresh != Deck::default() {
            let fresh = std::mem::take(&mut player.fresh);
            player.ready.iter_mut().zip(fresh).for_each(|(ready, fresh)| *ready += fresh);
        }
        if seat == self.current {
            self.tell(log, seat, Deed::EndedTurn);
        }
        if self.rules.special_build && self.after(seat) != self.current {
            self.wait_for(self.after(seat), Phase::SpecialBuild);
        } else if self.rules.paired && seat == self.roller {
            self.begin_paired_turn(log);
        } else {
            self.begin_turn(self.after(self.roller), log);
        }
    }

    #[inline]
    pub(super) fn begin_turn(&mut self, seat: Seat, log: &mut impl Log) {
        self.turn = self.turn.saturating_add(1);
        (self.roller, self.current, self.has_rolled, self.may_play_card) =
            (seat, seat, false, true);
        self.may_move_ship = true;
        self.resume();
        self.claim_win(log);
        if self.turn % TURNS_BETWEEN_CHECKS == 1 && self.is_stalemate() {
            self.finish(Outcome::Stalemate, log);
        }
    }

    fn begin_paired_turn(&mut self, log: &mut impl Log) {
        self.current = (self.roller + PAIRED_AT) % self.players.len();
        (self.has_rolled, self.may_play_card, self.may_move_ship) = (true, true, true);
        self.resume();
        self.tell(log, self.current, Deed::BeganPairedTurn);
        self.claim_win(log);
    }

    pub(super) fn is_paired_turn(&self) -> bool {
        self.current != self.roller
    }

    /// Only the player whose turn it is can win, and not once they have ended it. Says whether
    /// they did.
    #[inline]
    pub(super) fn claim_win(&mut self, log: &mut impl Log) -> bool {
        let wins =
            self.points(self.current) >= self.rules.points && self.phase != Phase::SpecialBuild;
        if wins {
            self.finish(Outcome::Won(self.current), log);
        }
        wins
    }

    fn finish(&mut self, outcome: Outcome, log: &mut impl Log) {
        (self.phase, self.waiting, self.outcome) = (Phase::Over, 0, Some(outcome));
        self.tell(log, self.current, Deed::Finished(outcome));
    }
}
