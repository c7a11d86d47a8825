//! The expert's settlements and roads in set-up.

use super::search::Variation;
use crate::base::rng::Seed;
use crate::map::board::CornerId;
use crate::play::game::{Action, Phase, View};
use crate::play::opening::{Care, Draft, Picks, Survey};

/// The corners that it has weighed, best first; or the one road or ship.
pub(super) fn lines(view: View<'_>, seed: Seed) -> Vec<Variation> {
    let (survey, seats) = (Survey::new(view.fresh_game()), 0..view.rules().players);
    let nth =
        |order: usize| move |seat| view.buildings_of(seat).nth(order).map(|corner| corner as u16);
    let picks: Picks =
        seats.clone().filter_map(nth(0)).chain(seats.rev().filter_map(nth(1))).collect();
    let mut draft = Draft::new(&survey, &picks);
    if view.phase() == Phase::SetupRoad {
        let (road, chance) = (draft.way(seed), draft.outlook(view.seat(), seed));
        return road
            .map(|(way, edge)| Variation { actions: vec![way.on(edge)], chance })
            .into_iter()
            .collect();
    }
    let prospects = draft.prospects(Care::UTMOST, seed).into_iter();
    prospects
        .map(|prospect| Variation {
            actions: vec![Action::Settlement(CornerId(prospect.corner.into()))],
            chance: prospect.chance(),
        })
        .collect()
}
