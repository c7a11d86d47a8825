//! The expert's settlements and roads in set-up.

use super::judge::FITTED;
use super::search::Variation;
use crate::base::rng::Seed;
use crate::map::board::CornerId;
use crate::play::game::{Action, Game, Phase, View};
use crate::play::network::BySeat;
use crate::play::opening::{Care, Draft, Picks, Survey};

fn picks(view: View<'_>) -> Picks {
    let seats = 0..view.rules().players;
    let nth =
        |order: usize| move |seat| view.buildings_of(seat).nth(order).map(|corner| corner as u16);
    seats.clone().filter_map(nth(0)).chain(seats.rev().filter_map(nth(1))).collect()
}

/// Each seat's chance among `standard` bots, if the turn ended now. In set-up, the rest of the draft is imagined.
pub(crate) fn chances(game: &Game) -> BySeat<f32> {
    match game.turn() == 0 && game.outcome().is_none() {
        true => of_the_draft(game.public_view()),
        false => FITTED.chances(game),
    }
}

fn of_the_draft(view: View<'_>) -> BySeat<f32> {
    let survey = Survey::new(view.fresh_game());
    let mut draft = Draft::new(&survey, &picks(view));
    (0..view.rules().players).map(|seat| draft.outlook(seat, 0.into())).collect()
}

/// The corners that it has weighed, best first; or the one road or ship.
pub(super) fn lines(view: View<'_>, seed: Seed) -> Vec<Variation> {
    let survey = Survey::new(view.fresh_game());
    let mut draft = Draft::new(&survey, &picks(view));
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
