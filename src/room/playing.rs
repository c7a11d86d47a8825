//! A player's moves, and the counter-offers that the engine doesn't know.

use super::entry::{Cause, Entry};
use super::state::{Counter, Room};
use crate::game::{Action, Game, Goods, Phase, Refusal, Seat, Vocabulary};
use crate::refusal::require;
use crate::text::counted;

const MOST_COUNTERS: usize = 3;

fn offer_of(give: Goods, get: Goods) -> Action {
    match give.has_cards() || get.has_cards() {
        true => Action::OfferGoods { give, get },
        false => Action::Offer { give: give.resources(), get: get.resources() },
    }
}

impl Counter {
    /// The game as if this were an offer of its own, in that player's turn.
    pub(super) fn as_offer_in(self, game: &Game) -> Result<Game, Refusal> {
        let mut game = game.in_turn_of(self.seat);
        game.apply(self.seat, offer_of(self.give, self.get)).map(|()| game)
    }
}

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
        let is_offer = matches!(action, Action::Offer { .. } | Action::OfferGoods { .. });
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

    /// A move may be meant for an earlier step only if others have answered the same question since.
    fn require_step(&self, seat: Seat, step: usize, is_repeatable: bool) -> Result<(), Refusal> {
        let (now, player) = (self.step(), self.player(seat)?);
        require!(self.has_started, WrongMoment, "the game has not started");
        require!(step <= now, Stale, "the game is at step {now}, not yet at {step}");
        require!(
            is_repeatable || step >= player.acted_until,
            Stale,
            "you have moved since step {step}"
        );
        require!(step >= self.question.step, Stale, "the game has moved on since step {step}");
        Ok(())
    }

    pub(super) fn play(&self, seat: Seat, step: usize, action: Action) -> Result<Entry, Refusal> {
        self.require_step(seat, step, false)?;
        self.check(seat, action).map(|()| Entry::chosen(seat, action))
    }

    /// Why `seat` can make no counter-offer now, whatever its terms.
    pub(super) fn check_countering(&self, seat: Seat) -> Result<(), Refusal> {
        let view = self.view();
        let made = self.question.counters.iter().filter(|counter| counter.seat == seat).count();
        let has_accepted = view.offer().is_some_and(|offer| offer.takers().any(|it| it == seat));
        require!(view.phase() == Phase::Offer, WrongMoment, "there is no offer on the table");
        require!(seat != view.current(), WrongMoment, "the offer is your own");
        require!(!has_accepted, WrongMoment, "you have accepted the offer");
        require!(made < MOST_COUNTERS, NoneLeft, "an offer may be countered {MOST_COUNTERS} times");
        Ok(())
    }

    pub(super) fn counter(&self, step: usize, counter: Counter) -> Result<Vec<Entry>, Refusal> {
        let Counter { seat, give, get } = counter;
        self.require_step(seat, step, true)?;
        require!(!self.counters().any(|it| it == counter), Stale, "you have proposed that already");
        self.check_countering(seat)?;
        counter.as_offer_in(self.table.game())?;
        let is_awaited = self.view().waiting_for().any(|due| due == seat);
        let answer = Entry::Acted { seat, action: Action::Decline, cause: Cause::Counter };
        Ok(is_awaited
            .then_some(answer)
            .into_iter()
            .chain([Entry::Countered { seat, give, get }])
            .collect())
    }

    pub(super) fn settle(
        &self,
        seat: Seat,
        step: usize,
        counter: Counter,
    ) -> Result<Vec<Entry>, Refusal> {
        self.require_step(seat, step, false)?;
        require!(
            seat == self.view().current(),
            OutOfTurn,
            "only the proposer takes a counter-offer"
        );
        require!(self.counters().any(|it| it == counter), Stale, "no such counter-offer stands");
        self.settlement(counter)
    }

    /// The proposer offers the other's terms instead, and they accept.
    pub(super) fn settlement(&self, counter: Counter) -> Result<Vec<Entry>, Refusal> {
        let proposer = self.view().current();
        let actions = [
            (proposer, Action::Cancel),
            (proposer, offer_of(counter.get, counter.give)),
            (counter.seat, Action::Accept),
            (proposer, Action::TradeWith(counter.seat)),
        ];
        let mut trial = self.table.game().clone();
        actions.iter().try_for_each(|&(seat, action)| trial.apply(seat, action))?;
        Ok(actions
            .map(|(seat, action)| Entry::Acted { seat, action, cause: Cause::Counter })
            .into())
    }
}
