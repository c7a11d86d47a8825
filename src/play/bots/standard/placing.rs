//! The roads and ships that are on no route, and the ship that moves.

use super::plan::Plan;
use crate::map::board::EdgeId;
use crate::play::game::{Action, Award, Link, Purchase, View, Way};
use crate::play::network::Bounded;
use crate::play::opening::{Economy, best, opening_ship};

/// A ship if land or fog is near, and otherwise the road that points at the best corner which the
/// others may leave free.
pub(super) fn opening_way(view: View<'_>, economy: &Economy) -> Option<Action> {
    let corners = &view.layout().corners;
    let home = &corners[view.buildings_of(view.seat()).last()?];
    if let Some(edge) = opening_ship(home).filter(|_| view.left(Purchase::Ship) > 0) {
        return Some(Way::Ship.on(edge));
    }
    let is_draft_young = view.buildings_of(view.seat()).count() == 1;
    let promise = |next: &Link| {
        let facts = &corners[usize::from(next.to)];
        let will_be_taken = is_draft_young && facts.all_pips() >= 9;
        f32::from(view.pieces().is_open(next.to.into()))
            * (1.0 + economy.worth(facts, view.rules()))
            * if will_be_taken { 0.3 } else { 1.0 }
    };
    let link = best(home.links.iter(), |link| {
        let promises = corners[usize::from(link.to)].links.iter().map(promise);
        promises.fold(0.0, |sum: f32, promise| sum.at_least(promise) + 0.3 * sum.at_most(promise))
    })?;
    Some(Way::Road.on(link.edge.into()))
}

/// A piece that makes the bot's longest road longer, and leaves it the most room to grow.
pub(super) fn lengthening(view: View<'_>, way: Way) -> Option<Action> {
    let (pieces, layout, seat) = (view.pieces(), view.layout(), view.seat());
    let is_of_use = view.rules().has_longest_road() && view.left(way.purchase()) > 0;
    let length = is_of_use.then(|| view.road_length(seat))?;
    let room = |edge: usize| {
        let new_ends = layout.ends[edge]
            .into_iter()
            .map(usize::from)
            .filter(|&end| !pieces.reaches(seat, end) && pieces.is_passable(seat, end));
        let onward = new_ends.flat_map(|end| layout.corners[end].ways(way));
        onward.filter(|link| view.is_clear(link.edge, way)).count()
    };
    let lengths = view.edges_for(way).map(|edge| (edge, view.road_length_with(edge, way)));
    let longer = lengths.filter(|&(_, new)| new > length);
    best(longer, |&(edge, new)| new as f32 + 0.1 * room(edge) as f32).map(|(edge, _)| way.on(edge))
}

/// An idle ship takes the next step of the voyage, unless that might cost the longest road.
pub(super) fn ship_to_move(view: View<'_>, plan: &Plan) -> Option<Action> {
    let (to, seat) = (EdgeId(plan.routes[Way::Ship as usize].next_edge()? as u32), view.seat());
    let is_close = |rival| rival != seat && view.road_length(rival) >= view.road_length(seat);
    let is_short = view.road_length(seat) <= view.rules().longest_road;
    if view.holds_award(Award::LongestRoad) && (is_short || (0..view.rules().players).any(is_close))
    {
        return None;
    }
    let is_target = |&end: &u16| plan.routes.iter().any(|route| route.target == Some(end.into()));
    let idle = view.loose_ships().filter(|&ship| !view.layout().ends[ship].iter().any(is_target));
    idle.map(|ship| Action::MoveShip { from: EdgeId(ship as u32), to })
        .find(|&action| view.is_legal(action))
}
