//! A bot's trades, with the others and with the bank.

use super::goal::Goal;
use super::manners::Manners;
use super::plan::Plan;
use super::robber;
use super::threat::{could_win, gain};
use crate::base::rng::Rng;
use crate::map::board::Resource;
use crate::play::game::{Action, Amount, Cards, Counter, Development, Goods, Seat, View};
use crate::play::opening::{Economy, best};

pub(super) fn towards(
    view: View<'_>,
    plan: &Plan,
    manners: &Manners,
    goal: Goal,
) -> Option<Action> {
    let (missing, spare) = (goal.first_price - view.hand(), view.hand() - goal.price);
    if spare.is_empty() {
        return None;
    }
    offer(view, manners, missing, spare).or_else(|| bank_trade(view, &plan.economy, missing, spare))
}

/// One spare card for one that is missing; when that is refused, two.
fn offer(view: View<'_>, manners: &Manners, missing: Cards, spare: Cards) -> Option<Action> {
    if missing.total() > Amount::whole(2) || !manners.may_ask(view) {
        return None;
    }
    let theirs = view.held_by_others();
    let cheapest = |piles: Cards, is_allowed: &dyn Fn(Resource) -> bool| {
        let piles =
            piles.iter().filter(|&(resource, left)| left >= Amount::ONE && is_allowed(resource));
        let (resource, _) =
            best(piles, |&(resource, left)| left.as_f32() - 0.5 * theirs[resource].as_f32())?;
        Some(Cards::of(resource, 1))
    };
    let (give, wanted) = match manners.just_refused(view) {
        Some((refused, wanted)) => {
            let first = Some(Cards::of(refused, 1)).filter(|&first| spare.covers(first))?;
            (first + cheapest(spare - first, &|_| true)?, wanted)
        }
        None => {
            let on_offer = missing.held().filter(|&(resource, _)| theirs[resource] >= Amount::ONE);
            let (wanted, _) = best(on_offer, |&(resource, _)| theirs[resource].as_f32())?;
            (cheapest(spare, &|give| manners.price(view, give, wanted).is_some())?, wanted)
        }
    };
    let get = Cards::only(wanted, missing[wanted].min(Amount::ONE));
    // Nobody would trade with one who could win.
    (!get.is_empty() && !could_win(view, view.seat(), 0)).then_some(Action::offer(give, get))
}

/// Only when such trades will complete the purchase, or a 7 would take the cards anyway.
fn bank_trade(view: View<'_>, economy: &Economy, missing: Cards, spare: Cards) -> Option<Action> {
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
    let (give, _) =
        best(piles, |&(resource, _)| -rates[resource].as_f32() * economy.wait[resource as usize])?;
    let (get, amount) =
        best(missing.least(view.bank()).held(), |&(resource, _)| economy.wait[resource as usize])?;
    Some(Action::Bank { give, get, amount: amount.min(Amount::ONE) })
}

/// Trades with the taker who is furthest from winning, or else takes a good counter-offer.
pub(super) fn close(view: View<'_>, plan: &mut Plan, rng: &mut Rng) -> Action {
    let Some(offer) = view.offer() else { return Action::Cancel };
    let takers = offer.takers().filter(|&seat| is_safe(view, seat, offer.give, offer.get));
    let is_taken = |other: &Counter| {
        view.is_legal(Action::TradeWith(other.seat))
            && is_safe(view, other.seat, other.get, other.give)
            && is_good(view, plan, other.get, other.give)
    };
    best(takers, |&seat| -robber::threat(view, seat, rng))
        .or_else(|| offer.counters().find(is_taken).map(|counter| counter.seat))
        .map_or(Action::Cancel, Action::TradeWith)
}

pub(super) fn answer(view: View<'_>, plan: &mut Plan) -> Action {
    let accepts = view.offer().is_some_and(|offer| {
        view.is_legal(Action::Accept)
            && is_good(view, plan, offer.get, offer.give)
            && is_safe(view, view.current(), offer.get, offer.give)
    });
    if accepts { Action::Accept } else { Action::Decline }
}

/// Whether `partner` could not win by the trade.
pub(crate) fn is_safe(view: View<'_>, partner: Seat, give: Goods, get: Goods) -> bool {
    !could_win(view, partner, gain(give.resources(), get.resources()))
}

/// Whether it brings the goal nearer at no more than two for one, or costs the goal nothing and
/// brings more cards than it takes.
pub(super) fn is_good(view: View<'_>, plan: &mut Plan, give: Goods, get: Goods) -> bool {
    let (hand, price) = (view.hand(), plan.goal(view).map_or(Cards::NONE, |goal| goal.price));
    let [before, after] = [hand, hand - give.resources() + get.resources()]
        .map(|hand| plan.economy.wait_for(price - hand));
    let [got, paid] = [get, give].map(|goods| in_resources(view, goods));
    after < before && paid <= got + got && !give.has_cards() || after <= before && got > paid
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
