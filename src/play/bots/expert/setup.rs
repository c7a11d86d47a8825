//! The expert's settlements and roads in set-up.

use super::judge::{FITTED, Judge};
use super::search::Variation;
use crate::base::order::Order;
use crate::base::rng::Seed;
use crate::map::board::CornerId;
use crate::play::bots::bot::{Bot, seed_of_seat};
use crate::play::bots::standard::Standard;
use crate::play::game::{Action, Game, Phase, View, Way};
use crate::play::network::BySeat;
use crate::play::opening::{Care, Draft, Picks, Survey};

/// The best corners that are played on, and the endings of set-up for each.
const CORNERS: usize = 6;
const ENDINGS: u64 = 48;
/// How much those endings count beside the draft's own network, which knows only `standard` bots' games.
const SECOND_OPINION: f32 = 0.6;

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
    corners(&mut draft, seed).collect()
}

fn corners(draft: &mut Draft<'_>, seed: Seed) -> impl Iterator<Item = Variation> + use<> {
    draft.prospects(Care::UTMOST, seed).into_iter().map(|prospect| Variation {
        actions: vec![Action::Settlement(CornerId(prospect.corner.into()))],
        chance: prospect.chance(),
    })
}

/// The best corners, or each road, by how `network` likes the games that they begin. It counts on
/// no trade, since nobody has to agree to one.
pub(super) fn lines_played_on(
    view: View<'_>,
    game: &Game,
    network: &Judge,
    seed: Seed,
) -> Vec<Variation> {
    let survey = Survey::new(view.fresh_game().without_offers());
    let mut draft = Draft::new(&survey, &picks(view));
    let alone = |action| Variation { actions: vec![action], chance: 0.0 };
    let (mut lines, trust): (Vec<_>, _) = match view.phase() {
        Phase::SetupSettlement => {
            (corners(&mut draft, seed).take(CORNERS).collect(), SECOND_OPINION)
        }
        _ => {
            if let Some(edge) = draft.ship() {
                return vec![alone(Way::Ship.on(edge))];
            }
            let roads = view.edges_for(Way::Road).map(|edge| Way::Road.on(edge));
            (roads.filter(|&road| view.is_legal(road)).map(alone).collect(), 1.0)
        }
    };
    for Variation { actions, chance } in &mut lines {
        let ending = |number| {
            let ended = set_up(game, actions[0], draft.clone(), seed.child(number));
            ended.map_or(0.0, |game| network.chance(&game, view.seat()))
        };
        *chance += trust * ((0..ENDINGS).map(ending).sum::<f32>() / ENDINGS as f32 - *chance);
    }
    lines.order_by(|a, b| b.chance.total_cmp(&a.chance));
    lines
}

/// One way in which set-up may end after `action`, unless the board runs out of room.
fn set_up(game: &Game, action: Action, mut draft: Draft<'_>, seed: Seed) -> Option<Game> {
    let mut game = game.reseeded(seed).without_offers();
    game.apply(game.next_to_act()?, action).ok()?;
    if let Action::Settlement(corner) = action {
        draft.push(corner.0 as u16);
    }
    let made = draft.picks().len();
    draft.imagine_the_rest(seed)?;
    let mut rest = draft.picks()[made..].iter();
    while let Some(seat) = game.next_to_act().filter(|_| game.turn() == 0) {
        let action = match game.phase() {
            Phase::SetupSettlement => Action::Settlement(CornerId((*rest.next()?).into())),
            _ => Standard::new(seed_of_seat(seed, seat)).act(game.view(seat)),
        };
        game.apply(seat, action).ok()?;
    }
    Some(game)
}
