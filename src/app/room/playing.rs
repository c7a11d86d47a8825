//! A player's moves, and whether they are still in time.

use super::entry::Entry;
use super::state::Room;
use crate::base::refusal::require;
use crate::base::text::counted;
use crate::play::game::{Action, Goods, Refusal, Seat, Vocabulary};

impl Room {
    /// Why `action` would be refused, in the words of the page.
    pub(super) fn check(&self, seat: Seat, action: Action) -> Result<(), Refusal> {
        let view = self.table.game().view(seat);
        if !view.is_legal(action) {
            let players: Vec<_> = self.players().map(|(_, player)| player.name.as_str()).collect();
            let words = Vocabulary {
                corner: "corner",
                edge: |_, _| "that edge".into(),
                is_pointing: true,
                players: &players,
                ..Vocabulary::OURS
            };
            view.check_in(&words, action)?;
        }
        let is_offer = matches!(action, Action::Offer { .. });
        require!(
            !is_offer || self.offers_left() > 0,
            NoneLeft,
            "this table allows {} a turn",
            counted(self.setup.offers as usize, "offer")
        );
        Ok(())
    }

    pub(super) fn offers_left(&self) -> u32 {
        self.setup.offers.saturating_sub(self.offers_made)
    }

    /// A move may be meant for an earlier `step` only if others have answered the same question since.
    pub(super) fn play(&self, seat: Seat, step: usize, action: Action) -> Result<Entry, Refusal> {
        let (now, player) = (self.step(), self.player(seat)?);
        require!(self.has_started, WrongMoment, "the game has not started");
        require!(step <= now, Stale, "the game is at step {now}, not yet at {step}");
        if let Action::Counter { give, get } = action {
            require!(
                self.counter_of(seat) != Some([give, get]),
                Stale,
                "you have proposed that already"
            );
        } else {
            require!(step >= player.acted_until, Stale, "you have moved since step {step}");
        }
        require!(step >= self.asked_at, Stale, "the game has moved on since step {step}");
        if let Action::TradeWith(other) = action
            && self.counter_of(other).is_some()
        {
            let is_seen = step >= self.player(other)?.acted_until;
            require!(is_seen, Stale, "that counter-offer came after step {step}");
        }
        self.check(seat, action).map(|()| Entry::chosen(seat, action))
    }

    /// Takes the counter-offer of `other`, if it still has these `terms`.
    pub(super) fn settle(
        &self,
        seat: Seat,
        step: usize,
        other: Seat,
        terms: [Goods; 2],
    ) -> Result<Entry, Refusal> {
        require!(
            seat == self.public_view().current(),
            OutOfTurn,
            "only the proposer takes a counter-offer"
        );
        require!(self.counter_of(other) == Some(terms), Stale, "no such counter-offer stands");
        let step = if step < self.asked_at { step } else { step.max(self.step()) };
        self.play(seat, step, Action::TradeWith(other))
    }

    fn counter_of(&self, seat: Seat) -> Option<[Goods; 2]> {
        let counter =
            self.public_view().offer()?.counters().find(|counter| counter.seat == seat)?;
        Some([counter.give, counter.get])
    }
}
