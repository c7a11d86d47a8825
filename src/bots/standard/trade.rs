//! A bot's trades, with the others and with the bank.

use super::best::best;
use super::economy::Economy;
use super::goal::Goal;
use super::plan::Plan;
use super::robber;
use super::threat::could_win;
use crate::board::Resource;
use crate::game::{Action, Amount, Cards, Development, Goods, View};
use crate::rng::Rng;

/// Offers that come to nothing in a turn, before the bot gives up.
const MOST_REFUSALS: u32 = 2;
const MOST_OFFERS: u32 = 5;
/// The rounds for which a swap that was refused rests. One that is refused again rests for good.
const REST: u32 = 3;

/// What a bot has offered, so that it doesn't pester.
#[derive(Clone, Debug, Default)]
pub(super) struct Haggling {
    turn: u32,
    offers: u32,
    refusals: u32,
    /// The one-for-one swap that it last offered in this turn: what it gives, and what it gets.
    swap: Option<(Resource, Resource)>,
    /// For each such swap, the turn from which it may be offered again.
    rests_until: [[u32; Resource::COUNT]; Resource::COUNT],
}

impl Haggling {
    pub fn trade_towards(
        &mut self,
        view: View<'_>,
        economy: &Economy,
        goal: Goal,
    ) -> Option<Action> {
        let (missing, spare) = (goal.first_price - view.hand(), view.hand() - goal.price);
        if spare.is_empty() {
            return None;
        }
        self.offer(view, missing, spare).or_else(|| Self::bank_trade(view, economy, missing, spare))
    }

    /// One spare card for one that is missing; when that is refused, two.
    fn offer(&mut self, view: View<'_>, missing: Cards, spare: Cards) -> Option<Action> {
        if self.turn != view.turn() {
            (self.turn, self.offers, self.refusals, self.swap) = (view.turn(), 0, 0, None);
        }
        if !view.may_offer()
            || self.offers == MOST_OFFERS
            || self.refusals == MOST_REFUSALS
            || missing.total() > Amount::whole(2)
        {
            return None;
        }
        let theirs = view.held_by_others();
        let cheapest = |piles: Cards, is_allowed: &dyn Fn(Resource) -> bool| {
            let piles = piles
                .iter()
                .filter(|&(resource, left)| left >= Amount::ONE && is_allowed(resource));
            best(piles, |&(resource, left)| left.as_f32() - 0.5 * theirs[resource].as_f32())
                .map(|pile| pile.0)
        };
        let (give, wanted) = if self.refusals == 0 {
            let on_offer = missing.held().filter(|&(resource, _)| theirs[resource] >= Amount::ONE);
            let (wanted, _) = best(on_offer, |&(resource, _)| theirs[resource].as_f32())?;
            let is_rested =
                |give: Resource| self.rests_until[give as usize][wanted as usize] <= self.turn;
            let give = cheapest(spare, &is_rested)?;
            self.swap = Some((give, wanted));
            (Cards::of(give, 1), wanted)
        } else {
            let (refused, wanted) = self.swap.take()?;
            let first = Some(Cards::of(refused, 1)).filter(|&first| spare.covers(first))?;
            (first + Cards::of(cheapest(spare - first, &|_| true)?, 1), wanted)
        };
        // Nobody would trade with it.
        if missing[wanted] == Amount::ZERO || could_win(view, view.seat(), 0) {
            return None;
        }
        self.offers += 1;
        Some(Action::Offer { give, get: Cards::only(wanted, missing[wanted].min(Amount::ONE)) })
    }

    /// Only when such trades will complete the purchase, or a 7 would take the cards anyway.
    fn bank_trade(
        view: View<'_>,
        economy: &Economy,
        missing: Cards,
        spare: Cards,
    ) -> Option<Action> {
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
            -rates[resource].as_f32() * economy.wait[resource as usize]
        })?;
        let (get, amount) = best(missing.least(view.bank()).held(), |&(resource, _)| {
            economy.wait[resource as usize]
        })?;
        Some(Action::Bank { give, get, amount: amount.min(Amount::ONE) })
    }

    /// Trades with the taker who is furthest from winning, and with none who could win by it.
    pub fn pick_taker(&mut self, view: View<'_>, rng: &mut Rng) -> Action {
        let Some(offer) = view.offer() else { return Action::Cancel };
        let takers =
            offer.takers().filter(|&seat| !could_win(view, seat, gain(offer.give, offer.get)));
        if let Some(taker) = best(takers, |&seat| -robber::threat(view, seat, rng)) {
            return Action::TradeWith(taker);
        }
        self.refusals += 1;
        if let Some((give, get)) = self.swap {
            let until = &mut self.rests_until[give as usize][get as usize];
            *until = if *until == 0 {
                view.turn().saturating_add(REST * view.rules().players as u32)
            } else {
                u32::MAX
            };
        }
        Action::Cancel
    }
}

/// How many more cards a trade leaves the one who gets `got`.
fn gain(got: Cards, paid: Cards) -> u32 {
    (got.total() - paid.total()).hundredths().div_ceil(100)
}

/// Accepts what brings its goal nearer at no more than two for one, or costs its goal nothing
/// and brings more cards than it takes.
pub(super) fn answer(view: View<'_>, plan: &mut Plan) -> Action {
    let Some(offer) = view.offer().filter(|_| view.is_legal(Action::Accept)) else {
        return Action::Decline;
    };
    let (hand, price) = (view.hand(), plan.goal(view).map_or(Cards::NONE, |goal| goal.price));
    let [before, after] =
        [hand, hand - offer.get + offer.give].map(|hand| plan.economy.wait_for(price - hand));
    let [got, paid] = offer.goods().map(|goods| in_resources(view, goods));
    let is_good = after < before && paid <= got + got && !offer.goods()[1].has_cards()
        || after <= before && got > paid;
    let is_safe = || !could_win(view, view.current(), gain(offer.get, offer.give));
    if is_good && is_safe() { Action::Accept } else { Action::Decline }
}

/// What goods are worth, as a number of resource cards.
#[inline]
fn in_resources(view: View<'_>, goods: Goods) -> Amount {
    let worth = |(card, count)| match card {
        Development::Point => 6 * count,
        // It may be the one that makes or breaks an army.
        Development::Knight if view.rules().army_in_hand => (2 + view.holds(card)) * count,
        _ => 2 * count,
    };
    goods.resources().total() + Amount::whole(goods.cards().map(worth).sum())
}

pub(super) fn is_over_the_limit(view: View<'_>) -> bool {
    view.hand().total() > Amount::whole(view.rules().hand_limit)
}
