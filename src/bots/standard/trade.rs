//! A bot's trades, with the others and with the bank.

use super::{Goal, Standard, best, is_over_the_limit, robber};
use crate::game::{Action, Amount, Cards, View};

/// Offers that come to nothing in a turn, before the bot gives up.
const MOST_REFUSALS: u32 = 2;
const MOST_OFFERS: u32 = 5;
/// Nobody trades with a player who is this near to winning.
const DANGER: u32 = 2;

/// The offers of one turn.
#[derive(Default)]
pub(super) struct Haggling {
    turn: u32,
    offers: u32,
    refusals: u32,
    last: Option<Action>,
}

impl Standard {
    pub(super) fn trade_towards(&mut self, view: View<'_>, goal: Goal) -> Option<Action> {
        let (missing, spare) = (goal.first_price - view.hand(), view.hand() - goal.price);
        if spare.is_empty() {
            return None;
        }
        self.offer(view, missing, spare).or_else(|| self.bank_trade(view, missing, spare))
    }

    /// One spare card for one that is missing; when that is refused, two.
    fn offer(&mut self, view: View<'_>, missing: Cards, spare: Cards) -> Option<Action> {
        if self.haggling.turn != view.turn() {
            self.haggling = Haggling { turn: view.turn(), ..Haggling::default() };
        }
        let Haggling { offers, refusals, last, .. } = self.haggling;
        if offers == MOST_OFFERS
            || refusals == MOST_REFUSALS
            || is_dangerous(view, view.seat())
            || missing.total() > Amount::whole(2)
        {
            return None;
        }
        let theirs = view.held_by_others();
        let on_offer = missing.held().filter(|&(resource, _)| theirs[resource] >= Amount::ONE);
        let (wanted, amount) = best(on_offer, |&(resource, _)| theirs[resource].as_f32())?;
        let mut give = Cards::NONE;
        for _ in 0..=refusals {
            let piles = (spare - give).iter().filter(|&(_, left)| left >= Amount::ONE);
            let (resource, _) =
                best(piles, |&(resource, left)| left.as_f32() - 0.5 * theirs[resource].as_f32())?;
            give += Cards::of(resource, 1);
        }
        let offer = Action::Offer { give, get: Cards::only(wanted, amount.min(Amount::ONE)) };
        (self.haggling.offers, self.haggling.last) = (offers + 1, Some(offer));
        Some(offer).filter(|_| last != Some(offer) || refusals == 0)
    }

    /// Only when such trades will complete the purchase, or a 7 would take the cards anyway.
    fn bank_trade(&self, view: View<'_>, missing: Cards, spare: Cards) -> Option<Action> {
        let rates = view.rates();
        if spare.at_least(rates) == 0 {
            return None;
        }
        let affordable: u32 = spare
            .iter()
            .map(|(resource, amount)| amount.hundredths() / rates[resource].hundredths())
            .sum();
        if Amount::whole(affordable) < missing.total() && !is_over_the_limit(view) {
            return None;
        }
        let piles = spare.iter().filter(|&(resource, amount)| amount >= rates[resource]);
        let (give, _) = best(piles, |&(resource, _)| {
            -rates[resource].as_f32() * self.economy.wait[resource as usize]
        })?;
        let (get, amount) = best(missing.least(view.bank()).held(), |&(resource, _)| {
            self.economy.wait[resource as usize]
        })?;
        Some(Action::Bank { give, get, amount: amount.min(Amount::ONE) })
    }

    /// Trades with the taker who is furthest from winning.
    pub(super) fn pick_taker(&mut self, view: View<'_>) -> Action {
        let takers = view.offer().into_iter().flat_map(|offer| offer.takers());
        let taker = best(takers, |&seat| -robber::threat(view, seat, &mut self.rng));
        self.haggling.refusals += u32::from(taker.is_none());
        taker.map_or(Action::Cancel, Action::TradeWith)
    }

    /// Accepts what brings its goal nearer at no more than two for one, or costs its goal nothing
    /// and brings more cards than it takes.
    pub(super) fn answer(&mut self, view: View<'_>) -> Action {
        let hand = view.hand();
        let Some(offer) = view
            .offer()
            .filter(|offer| hand.covers(offer.get) && !is_dangerous(view, view.current()))
        else {
            return Action::Decline;
        };
        let price = self.goal(view).map_or(Cards::NONE, |goal| goal.price);
        let [before, after] =
            [hand, hand - offer.get + offer.give].map(|hand| self.economy.wait_for(price - hand));
        let (paid, got) = (offer.get.total(), offer.give.total());
        let is_good = after < before && paid <= got + got || after <= before && got > paid;
        if is_good { Action::Accept } else { Action::Decline }
    }
}

fn is_dangerous(view: View<'_>, seat: usize) -> bool {
    view.public_points(seat) + DANGER >= view.rules().points.max(2 * DANGER + 1)
}
