//! When a bot plays its development cards.

use super::robber;
use crate::play::game::{Action, Amount, Cards, Development, View, Way};
use crate::play::opening::{Economy, best};

pub(super) fn before_the_roll(view: View<'_>) -> Action {
    if can_spare_a_knight(view) && !view.rules().card_ends_turn && robber::blocks_own_tile(view) {
        Action::Knight
    } else {
        Action::Roll
    }
}

#[inline]
fn can_spare_a_knight(view: View<'_>) -> bool {
    let rules = view.rules();
    view.may_play(Development::Knight)
        && (!rules.army_in_hand || view.holds(Development::Knight) > rules.largest_army)
}

/// `wanted` is the price of the bot's goal.
#[inline]
pub(super) fn card_to_play(view: View<'_>, economy: &Economy, wanted: Cards) -> Option<Action> {
    let missing = wanted - view.hand();
    if view.may_play(Development::Monopoly)
        && let Some(monopoly) = monopoly(view, missing)
    {
        return Some(monopoly);
    }
    if view.may_play(Development::Plenty)
        && !missing.is_empty()
        && let Some(cards) = picks(view, economy, missing, 2)
    {
        return Some(Action::Plenty(cards));
    }
    if view.may_play(Development::RoadBuilding)
        && Way::BOTH
            .into_iter()
            .any(|way| view.left(way.purchase()) > 0 && view.edges_for(way).next().is_some())
    {
        return Some(Action::RoadBuilding);
    }
    can_spare_a_knight(view).then_some(Action::Knight)
}

/// So many cards from the bank: what is `missing`, and then what is hardest to come by.
pub(super) fn picks(
    view: View<'_>,
    economy: &Economy,
    missing: Cards,
    count: u32,
) -> Option<Cards> {
    let mut taken = Cards::NONE;
    for _ in 0..count {
        let stocked = (view.bank() - taken).iter().filter(|&(_, amount)| amount >= Amount::ONE);
        let (resource, _) = best(stocked, |&(resource, _)| {
            economy.wait[resource as usize]
                + if missing[resource] > taken[resource] { 100.0 } else { 0.0 }
        })?;
        taken += Cards::of(resource, 1);
    }
    Some(taken)
}

/// Waits for a haul of five cards, counting those that the goal needs twice.
fn monopoly(view: View<'_>, missing: Cards) -> Option<Action> {
    let theirs = view.held_by_others();
    let (resource, haul) = (theirs + theirs.least(missing)).iter().max_by_key(|&(_, haul)| haul)?;
    (haul >= Amount::whole(5)).then_some(Action::Monopoly(resource))
}
