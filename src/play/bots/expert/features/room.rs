//! The corners that a player may yet settle.

use super::economy::Income;
use super::figures::{Sheet, capped};
use crate::play::game::{Purchase, View, Way};
use crate::play::network::{Bounded, as_numbers, dot, each};

/// Open corners at one distance from a player's roads. One that two ways lead to counts twice.
#[derive(Clone, Copy, Default)]
struct Spots {
    count: u32,
    /// In pips, of which those that the player lacks count for more.
    best: f32,
    /// Of those that no rival's road has come to, or beside.
    safest: f32,
    by_port: f32,
}

#[inline]
pub(super) fn describe(view: View<'_>, income: &Income, sheet: &mut Sheet) {
    let spots @ [here, near, far] = spots(view, income);
    let may_settle = f32::from(view.left(Purchase::Settlement) > 0);
    let soonest = |figure: fn(&Spots) -> f32| {
        may_settle * figure(&here).at_least(0.7 * figure(&near)).at_least(0.5 * figure(&far))
    };
    sheet.put(spots.map(|spots| spots.best / 10.0));
    sheet.put(spots.map(|spots| spots.safest / 10.0));
    sheet.put(spots.map(|spots| capped(spots.count, 3)));
    sheet.put([
        f32::from(here.count > 0) * may_settle,
        f32::from(here.count + near.count > 0) * may_settle,
        soonest(|spots| spots.best) / 10.0,
        soonest(|spots| spots.safest) / 10.0,
        soonest(|spots| spots.by_port) / 3.0,
    ]);
}

/// At 0, 1 and 2 roads or ships away.
#[inline]
fn spots(view: View<'_>, income: &Income) -> [Spots; 3] {
    let (pieces, corners, seat) = (view.pieces(), &view.layout().corners, view.seat());
    let per_pip = income.pips.map(|pips| 1.3 / (1.0 + 0.05 * pips));
    let is_reached = |corner: usize| {
        (0..view.rules().players).any(|rival| rival != seat && pieces.reaches(rival, corner))
    };
    let mut spots = [Spots::default(); 3];
    let mut visit = |corner: usize, roads: usize, way: Way| {
        if !pieces.is_open(corner) || roads as u32 > view.left(way.purchase()) {
            return;
        }
        let (facts, spots) = (&corners[corner], &mut spots[roads]);
        let (yields, mut by_port) = (facts.yields(), 0.0);
        if !facts.rates.covers(income.rates) {
            let rates = as_numbers(facts.rates.least(income.rates));
            let gain = each(|lane| 1.0 / rates[lane] - income.worth[lane]);
            by_port = dot(&each(|lane| income.pips[lane] + yields[lane]), &gain);
        }
        let worth = 2.0 + dot(&yields, &per_pip) + by_port;
        spots.count += 1;
        (spots.best, spots.by_port) = (spots.best.at_least(worth), spots.by_port.at_least(by_port));
        let is_contested = || {
            let is_near = |&at: &u16| is_reached(at.into()) && pieces.is_passable(seat, at.into());
            is_reached(corner) || facts.beside.iter().any(is_near)
        };
        if worth > spots.safest && !is_contested() {
            spots.safest = worth;
        }
    };
    let onward = |corner: usize, way: Way| {
        let links = if pieces.is_passable(seat, corner) { corners[corner].ways(way) } else { &[] };
        let free = links.iter().filter(move |link| view.is_clear(link.edge, way));
        free.map(|link| usize::from(link.to)).filter(|&next| !pieces.reaches(seat, next))
    };
    for corner in view.own_corners() {
        visit(corner, 0, Way::Road);
        let leads_on = |&way: &Way| {
            if view.rules().has_ships() { view.leads_on(corner, way) } else { way == Way::Road }
        };
        for way in Way::BOTH.into_iter().filter(leads_on) {
            for next in onward(corner, way) {
                visit(next, 1, way);
                onward(next, way).for_each(|last| visit(last, 2, way));
            }
        }
    }
    spots
}
