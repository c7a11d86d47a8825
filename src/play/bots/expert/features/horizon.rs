//! What lies overseas for a player.

use arrayvec::ArrayVec;

use crate::play::game::{Purchase, View, Way};
use crate::play::opening::PIPS_OF_FOG;

/// About what a point and a pip add to the logarithm of a player's odds.
const PER_POINT: f32 = 0.55;
const PER_PIP: f32 = 0.04;
/// How much of that is left for each ship that is still to be built.
const LEFT_PER_SHIP: f32 = 0.65;
const FARTHEST: u32 = 4;
const MOST_VISITS: usize = 64;

/// The worth of the best corner in a new region or in fog that its ships may reach.
pub(super) fn horizon(view: View<'_>) -> f32 {
    if view.layout().is_plain && !view.rules().has_bonus() || view.left(Purchase::Settlement) == 0 {
        return 0.0;
    }
    let (pieces, corners) = (view.pieces(), &view.layout().corners);
    let starts = view.own_corners().map(|corner| (corner, 0, 1.0));
    let mut visits: ArrayVec<(usize, u32, f32), MOST_VISITS> = starts.take(MOST_VISITS).collect();
    let (mut next, mut highest) = (0, 0.0_f32);
    while let Some(&(corner, ships, share)) = visits.get(next) {
        next += 1;
        let facts = &corners[corner];
        let (points, pips) = match pieces.is_open(corner) {
            true => (view.bonus_at(corner) as f32, f32::from(facts.all_pips())),
            false => (0.0, 0.0),
        };
        let pips = pips + PIPS_OF_FOG * f32::from(facts.fog);
        highest = highest.max(share * (PER_POINT * points + PER_PIP * pips));
        let may_sail = if ships == 0 {
            view.leads_on(corner, Way::Ship)
        } else {
            pieces.is_passable(view.seat(), corner)
        };
        if may_sail && ships < FARTHEST.min(view.left(Purchase::Ship)) {
            for lane in facts.lanes.iter().filter(|lane| pieces.is_free(lane.edge.into())) {
                if visits.iter().all(|&(seen, ..)| seen != usize::from(lane.to)) {
                    let _ = visits.try_push((lane.to.into(), ships + 1, share * LEFT_PER_SHIP));
                }
            }
        }
    }
    highest
}
