//! A bot's trades, with the others and with the bank.

use super::best::best;
use super::economy::Economy;
use super::goal::Goal;
use super::plan::Plan;
use super::robber;
use crate::game::{Action, Amount, Cards, Development, Goods, View};
use crate::rng::Rng;

/// Offers that come to nothing in a turn, before the bot gives up.
const MOST_REFUSALS: u32 = 2;
const MOST_OFFERS: u32 = 5;
/// Nobody trades with a player who is this near to winning.
const DANGER: u32 = 2;

/// The offers of one turn.
#[derive(Clone, Debug, Default)]
pub(super) struct Haggling {
    turn: u32,
    offers: u32,
    refusals: u32,
    last: Option<Action>,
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
            *self = Haggling { turn: view.turn(), ..Haggling::default() };
        }
        let Haggling { offers, refusals, last, .. } = *self;
        if !view.may_offer()
            || offers == MOST_OFFERS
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
        (self.offers, self.last) = (offers + 1, Some(offer));
        Some(offer).filter(|_| last != Some(offer) || refusals == 0)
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

    /// Trades with the taker who is furthest from winning.
    pub fn pick_taker(&mut self, view: View<'_>, rng: &mut Rng) -> Action {
        let takers = view.offer().into_iter().flat_map(|offer| offer.takers());
        let taker = best(takers, |&seat| -robber::threat(view, seat, rng));
        self.refusals += u32::from(taker.is_none());
        taker.map_or(Action::Cancel, Action::TradeWith)
    }
}

/// Accepts what brings its goal nearer at no more than two for one, or costs its goal nothing
/// and brings more cards than it takes.
pub(super) fn answer(view: View<'_>, plan: &mut Plan) -> Action {
    let is_open = view.is_legal(Action::Accept) && !is_dangerous(view, view.current());
    let Some(offer) = view.offer().filter(|_| is_open) else { return Action::Decline };
    let (hand, price) = (view.hand(), plan.goal(view).map_or(Cards::NONE, |goal| goal.price));
    let [before, after] =
        [hand, hand - offer.get + offer.give].map(|hand| plan.economy.wait_for(price - hand));
    let [got, paid] = offer.goods().map(|goods| in_resources(view, goods));
    let is_good = after < before && paid <= got + got && !offer.goods()[1].has_cards()
        || after <= before && got > paid;
    if is_good { Action::Accept } else { Action::Decline }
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

fn is_dangerous(view: View<'_>, seat: usize) -> bool {
    view.public_points(seat) + DANGER >= view.rules().points.max(2 * DANGER + 1)
}
