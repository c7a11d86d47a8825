//! When a bot plays its development cards.

use super::{Goal, Standard, best, robber};
use crate::game::{Action, Amount, Cards, Development, View};

pub(super) fn before_the_roll(view: View<'_>) -> Action {
    if view.may_play(Development::Knight) && robber::blocks_own_tile(view) {
        Action::Knight
    } else {
        Action::Roll
    }
}

impl Standard {
    #[inline]
    pub(super) fn card_to_play(&self, view: View<'_>, goal: Goal) -> Option<Action> {
        let missing = goal.price - view.hand();
        if view.may_play(Development::Monopoly)
            && let Some(monopoly) = monopoly(view, missing)
        {
            return Some(monopoly);
        }
        if view.may_play(Development::Plenty)
            && !missing.is_empty()
            && let Some(plenty) = self.plenty(view, missing)
        {
            return Some(plenty);
        }
        if view.may_play(Development::RoadBuilding)
            && !view.ground().road_sites(view.seat()).is_empty()
        {
            return Some(Action::RoadBuilding);
        }
        view.may_play(Development::Knight).then_some(Action::Knight)
    }

    fn plenty(&self, view: View<'_>, missing: Cards) -> Option<Action> {
        let mut taken = Cards::NONE;
        for _ in 0..2 {
            let stocked = (view.bank() - taken).iter().filter(|&(_, amount)| amount >= Amount::ONE);
            let (resource, _) = best(stocked, |&(resource, _)| {
                self.economy.wait[resource as usize]
                    + if missing[resource] > taken[resource] { 100.0 } else { 0.0 }
            })?;
            taken += Cards::of(resource, 1);
        }
        Some(Action::Plenty(taken))
    }
}

/// Waits for a haul of five cards, counting those that the goal needs twice.
fn monopoly(view: View<'_>, missing: Cards) -> Option<Action> {
    let theirs = view.held_by_others();
    let (resource, haul) = (theirs + theirs.least(missing)).iter().max_by_key(|&(_, haul)| haul)?;
    (haul >= Amount::whole(5)).then_some(Action::Monopoly(resource))
}
