//! Making a move.

use super::action::Action;
use super::corner::Way;
use super::event::{Event, Log};
use super::offer::Counter;
use super::seats::Seat;
use super::state::Game;
use crate::base::refusal::Refusal;
use crate::map::rules::Purchase;

impl Game {
    /// Makes a move for `seat`. A refused one changes nothing.
    #[inline]
    pub fn apply(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        self.apply_with(seat, action, |_| {})
    }

    /// Makes the moves for `seat`, up to the first that is refused.
    pub(crate) fn apply_while_legal<'a>(
        &mut self,
        seat: Seat,
        actions: impl IntoIterator<Item = &'a Action>,
    ) {
        let _ = actions.into_iter().try_for_each(|&action| self.apply(seat, action));
    }

    /// As [`Game::apply`], and tells `log` what happens. See [`Event::seen_by`] for secrets.
    #[inline]
    pub fn apply_with(
        &mut self,
        seat: Seat,
        action: Action,
        mut log: impl FnMut(Event),
    ) -> Result<(), Refusal> {
        self.check(seat, action)?;
        self.carry_out(seat, action, &mut log);
        Ok(())
    }

    /// Makes a move that is known to be legal, as one from the list of legal moves is.
    #[inline(always)]
    pub(crate) fn carry_out(&mut self, seat: Seat, action: Action, log: &mut impl Log) {
        debug_assert_eq!(self.check(seat, action), Ok(()));
        match action {
            Action::Roll => self.roll(None, log),
            Action::LoadedRoll(sum) => self.roll(Some(sum), log),
            Action::End => self.end(seat, log),
            Action::Road(edge) => self.build_way(seat, edge, Way::Road, log),
            Action::Ship(edge) => self.build_way(seat, edge, Way::Ship, log),
            Action::MoveShip { from, to } => self.move_ship(seat, from, to, log),
            Action::Pirate(hex) => self.move_pirate(self.layout.sea_at(hex).unwrap_or(0), log),
            Action::Gold(cards) => self.pick_gold(seat, cards, log),
            Action::Settlement(corner) => self.build_settlement(seat, corner, log),
            Action::City(corner) => self.upgrade(seat, corner, Purchase::City, log),
            Action::Tower(corner) => self.upgrade(seat, corner, Purchase::Tower, log),
            Action::Mortgage(corner) => self.mortgage(seat, corner, log),
            Action::Buy => self.buy(seat, log),
            Action::Knight => self.play_knight(log),
            Action::RoadBuilding => self.play_road_building(log),
            Action::Plenty(cards) => self.play_plenty(cards, log),
            Action::Monopoly(resource) => self.play_monopoly(resource, log),
            Action::Bank { give, get, amount } => self.trade_with_bank(give, get, amount, log),
            Action::Offer { give, get, to } => self.propose(give, get, to, log),
            Action::Counter { give, get } => self.counter(Counter { seat, give, get }, log),
            Action::Accept => self.answer(seat, true, log),
            Action::Decline => self.answer(seat, false, log),
            Action::TradeWith(other) => self.trade_with(other, log),
            Action::Cancel => self.withdraw_offer(log),
            Action::Discard(cards) => self.discard(seat, cards, log),
            Action::Robber(hex) => self.move_robber(self.layout.tile_at(hex).unwrap_or(0), log),
            Action::Steal(victim) => self.steal(victim, log),
        }
        self.advance(log);
    }
}
