//! Where a bot sends the robber, and whom it robs.

use crate::game::{Action, Seat, View};
use crate::opening::best;
use crate::rng::Rng;

/// A player's points, with ties broken by chance, so that no seat is picked on for its number.
pub(super) fn threat(view: View<'_>, seat: Seat, rng: &mut Rng) -> f32 {
    view.public_points(seat) as f32 + rng.fraction() as f32
}

pub fn victim(view: View<'_>, seats: impl Iterator<Item = Seat>, rng: &mut Rng) -> Option<Seat> {
    best(seats, |&seat| threat(view, seat, rng))
}

/// The leading opponent's tile that costs the opponents most and the bot least.
pub fn destination(view: View<'_>, rng: &mut Rng) -> Option<Action> {
    let (layout, own) = (view.layout(), view.seat());
    let leader = victim(view, (0..view.rules().players).filter(|&seat| seat != own), rng)?;
    let harm = |&corner: &u16| {
        view.pieces().building(corner.into()).map_or(0.0, |building| {
            let weight = if building.seat() == own {
                -6.0
            } else {
                1.0 + f32::from(building.seat() == leader)
            };
            weight * building.level() as f32
        })
    };
    let tiles = view
        .buildings_of(leader)
        .flat_map(|corner| layout.corners[corner].tiles.iter().map(|&tile| usize::from(tile)));
    let tiles =
        tiles.filter(|&tile| Some(tile) != view.robbed_tile()).map(|tile| &layout.tiles[tile]);
    let is_allowed = |hex| !view.rules().friendly_robber || view.is_legal(Action::Robber(hex));
    let tile = best(tiles.filter(|tile| is_allowed(tile.hex)), |tile| {
        f32::from(tile.pips + 1) * tile.corners.iter().map(harm).sum::<f32>()
            + rng.fraction() as f32
    })?;
    Some(Action::Robber(tile.hex))
}

pub(super) fn blocks_own_tile(view: View<'_>) -> bool {
    let is_own = |&corner: &u16| {
        view.pieces().building(corner.into()).is_some_and(|building| building.seat() == view.seat())
    };
    view.robbed_tile()
        .map(|tile| &view.layout().tiles[tile])
        .is_some_and(|tile| tile.pips > 0 && tile.corners.iter().any(is_own))
}
