//! The flow of a game: from one decision to the next, from turn to turn, and to its end.

use super::action::Outcome;
use super::decision::{Decision, Pending};
use super::event::{Event, EventKind, Log};
use super::seats::{Seat, Seats};
use super::stalemate::TURNS_BETWEEN_CHECKS;
use super::state::{Game, Turn};
use crate::map::rules::{Amount, Deck};

/// How far to the left of the roller the paired player sits.
const PAIRED_AT: usize = 3;

impl Game {
    #[inline]
    pub(super) fn emit(&self, log: &mut impl Log, seat: Seat, kind: EventKind) {
        log(Event::new(self.turn.number, seat, kind));
    }

    /// Asks this in place of what is due.
    #[inline]
    pub(super) fn ask(&mut self, seat: Seat, decision: Decision) {
        self.due.seats = Seats::only(seat);
        self.due.decision = decision;
    }

    /// Asks this first, and then what is due.
    #[inline]
    pub(super) fn push(&mut self, seats: Seats, decision: Decision) {
        self.later.push(std::mem::replace(&mut self.due, Pending { seats, decision }));
    }

    #[inline]
    pub(super) fn pop(&mut self) {
        if let Some(next) = self.later.pop() {
            self.due = next;
        }
    }

    /// Goes on to the next decision that somebody has to make. It follows every move.
    #[inline]
    pub(super) fn advance(&mut self, log: &mut impl Log) {
        while !matches!(self.due.decision, Decision::Roll | Decision::Main) && self.skip(log) {}
    }

    /// Settles what is due, if that leaves nobody a choice. Says whether it did.
    #[inline(never)]
    fn skip(&mut self, log: &mut impl Log) -> bool {
        let (current, is_answered) = (self.turn.current, self.due.seats.is_empty());
        match self.due.decision {
            Decision::Discard if is_answered => self.pop(),
            Decision::Discard if self.rules.random_discard => self.discard_at_random(log),
            Decision::Robber if self.count_robber_tiles() + self.count_pirate_tiles() == 0 => {
                self.pop()
            }
            Decision::Robber if self.rules.random_robber => self.move_robber_at_random(log),
            Decision::Steal { victims, .. } if self.with_a_card(victims).is_empty() => self.pop(),
            Decision::Steal { victims, .. } if self.rules.random_robber => {
                self.steal_at_random(victims, log)
            }
            Decision::FreeRoads { left } if left == 0 || !self.has_room_for_a_way(current) => {
                self.pop()
            }
            Decision::Gold { .. } if self.picks_due() == Amount::ZERO => self.pop(),
            Decision::Offer(_) if is_answered => self.due.seats = Seats::only(current),
            Decision::Done if self.turn.number == 0 => self.go_on_with_setup(log),
            Decision::Done => {
                self.pop();
                self.end(current, log);
            }
            _ => return false,
        }
        true
    }

    /// The snake draft: up the seats, then down.
    fn go_on_with_setup(&mut self, log: &mut impl Log) {
        let settled = self.players.iter().map(|player| player.buildings().count());
        let (placed, players) = (settled.sum::<usize>(), self.players.len());
        if placed == 2 * players {
            return self.begin_turn(0, log);
        }
        let seat = placed.min(2 * players - 1 - placed);
        self.turn = Turn { roller: seat, current: seat, ..self.turn };
        self.ask(seat, Decision::SetupSettlement);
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
        player.fleet.age();
        if player.fresh != Deck::default() {
            let fresh = std::mem::take(&mut player.fresh);
            player.ready.iter_mut().zip(fresh).for_each(|(ready, fresh)| *ready += fresh);
        }
        if seat == self.turn.current {
            self.emit(log, seat, EventKind::EndedTurn);
        }
        if self.rules.special_build && self.after(seat) != self.turn.current {
            self.ask(self.after(seat), Decision::SpecialBuild);
        } else if self.rules.paired && seat == self.turn.roller {
            self.begin_paired_turn(log);
        } else {
            self.begin_turn(self.after(self.turn.roller), log);
        }
    }

    #[inline]
    pub(super) fn begin_turn(&mut self, seat: Seat, log: &mut impl Log) {
        let number = self.turn.number.saturating_add(1);
        self.turn =
            Turn { number, roller: seat, current: seat, may_play_card: true, may_move_ship: true };
        self.ask(seat, Decision::Roll);
        self.claim_win(log);
        if number % TURNS_BETWEEN_CHECKS == 1 && self.is_stalemate() {
            self.finish(Outcome::Stalemate, log);
        }
    }

    fn begin_paired_turn(&mut self, log: &mut impl Log) {
        let current = (self.turn.roller + PAIRED_AT) % self.players.len();
        self.turn = Turn { current, may_play_card: true, may_move_ship: true, ..self.turn };
        self.ask(current, Decision::Main);
        self.emit(log, current, EventKind::BeganPairedTurn);
        self.claim_win(log);
    }

    pub(super) fn is_paired_turn(&self) -> bool {
        self.turn.current != self.turn.roller
    }

    /// Only the player whose turn it is can win, and not once they have ended it.
    #[inline]
    pub(super) fn claim_win(&mut self, log: &mut impl Log) {
        if self.points(self.turn.current) >= self.rules.points
            && self.later.first().unwrap_or(&self.due).decision != Decision::SpecialBuild
        {
            self.finish(Outcome::Won(self.turn.current), log);
        }
    }

    #[cold]
    fn finish(&mut self, outcome: Outcome, log: &mut impl Log) {
        self.later.clear();
        self.due = Pending { seats: Seats::NONE, decision: Decision::Over(outcome) };
        self.emit(log, self.turn.current, EventKind::Finished(outcome));
    }
}
