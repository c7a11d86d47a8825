//! Where a bot's roads should go.

use arrayvec::ArrayVec;

use crate::board::EdgeId;
use crate::game::{Action, Link, Purchase, View};
use crate::opening::{Economy, best};

/// A corner further off than this is looked for only when there is no nearer one.
const NEAR: u8 = 2;
const FARTHEST: usize = 6;
/// How much of a corner's worth is left after each road that it takes to get there.
const LEFT_PER_ROAD: f32 = 0.72;
/// The search stops at this many corners.
const MOST_VISITS: usize = 128;

/// The way to the corner that the bot means to settle next.
#[derive(Clone, Debug, Default)]
pub(super) struct Route {
    pub target: Option<usize>,
    /// The roads still to build, the next one last.
    steps: ArrayVec<Link, FARTHEST>,
    /// Where the next one starts.
    from: usize,
}

#[derive(Clone, Copy, Default)]
struct Visit {
    by: Link,
    after: u8,
    roads: u8,
}

impl Route {
    pub fn roads(&self) -> u32 {
        self.steps.len() as u32
    }

    pub fn next_road(&self, view: View<'_>) -> Option<Action> {
        self.steps
            .last()
            .map(|step| road(step.edge.into()))
            .filter(|_| view.pieces().is_passable(view.seat(), self.from))
    }

    /// Ticks off the roads that have been built, and says whether the rest can still be.
    pub fn holds(&mut self, view: View<'_>, roads_left: u32) -> bool {
        let (pieces, seat) = (view.pieces(), view.seat());
        while let Some(step) =
            self.steps.last().filter(|step| pieces.road(step.edge.into()) == Some(seat))
        {
            self.from = step.to.into();
            self.steps.pop();
        }
        let is_free = |step: &Link| {
            pieces.road(step.edge.into()).is_none() && pieces.is_passable(seat, step.to.into())
        };
        // Where there was no way, more pieces on the board don't make one.
        self.target.is_none_or(|target| {
            pieces.is_open(target)
                && pieces.is_passable(seat, self.from)
                && self.steps.iter().all(is_free)
                && self.roads() <= roads_left
        })
    }

    /// Searches outwards from the bot's roads and buildings.
    pub fn find(view: View<'_>, economy: &Economy, roads_left: u32) -> Self {
        let (pieces, corners, seat) = (view.pieces(), &view.layout().corners, view.seat());
        let mut visits = ArrayVec::<Visit, MOST_VISITS>::default();
        let mut seen = ArrayVec::<u16, MOST_VISITS>::default();
        let unlinked = view.buildings_of(seat).filter(|&corner| !pieces.reaches(seat, corner));
        for corner in pieces.road_corners(seat).iter().chain(unlinked).take(MOST_VISITS) {
            seen.push(corner as u16);
            visits.push(Visit { by: Link { edge: 0, to: corner as u16 }, after: 0, roads: 0 });
        }
        let (mut found, mut highest) = (None, 0.0);
        for index in 0..MOST_VISITS {
            let Some(&Visit { by, roads, .. }) = visits.get(index) else { break };
            let corner = usize::from(by.to);
            if pieces.is_open(corner) {
                let worth = (0..roads)
                    .fold(4.0 + economy.worth(&corners[corner]), |worth, _| worth * LEFT_PER_ROAD);
                if worth > highest {
                    (found, highest) = (Some(index), worth);
                }
            }
            let reach = if found.is_some() { NEAR.into() } else { FARTHEST as u32 };
            if u32::from(roads) < reach.min(roads_left) && pieces.is_passable(seat, corner) {
                for &link in corners[corner].links.iter() {
                    if pieces.road(link.edge.into()).is_none()
                        && seen.len() < MOST_VISITS
                        && !seen.contains(&link.to)
                    {
                        seen.push(link.to);
                        visits.push(Visit { by: link, after: index as u8, roads: roads + 1 });
                    }
                }
            }
        }
        let Some(mut visit) = found.map(|index| visits[index]) else { return Self::default() };
        let mut route = Self { target: Some(visit.by.to.into()), ..Self::default() };
        while visit.roads > 0 {
            route.steps.push(visit.by);
            visit = visits[usize::from(visit.after)];
        }
        Self { from: visit.by.to.into(), ..route }
    }
}

fn road(edge: usize) -> Action {
    Action::Road(EdgeId(edge as u32))
}

/// The set-up road that points at the best corner which the others may leave free.
pub(super) fn opening_road(view: View<'_>, economy: &Economy) -> Option<Action> {
    let corners = &view.layout().corners;
    let home = &corners[usize::from(*view.corners_of(Purchase::Settlement).last()?)];
    let is_draft_young = view.corners_of(Purchase::Settlement).len() == 1;
    let promise = |next: &Link| {
        let facts = &corners[usize::from(next.to)];
        let will_be_taken = is_draft_young && facts.pips.iter().sum::<u8>() >= 9;
        f32::from(view.pieces().is_open(next.to.into()))
            * (1.0 + economy.worth(facts))
            * if will_be_taken { 0.3 } else { 1.0 }
    };
    let link = best(home.links.iter(), |link| {
        let promises = corners[usize::from(link.to)].links.iter().map(promise);
        promises.fold(0.0, |sum: f32, promise| sum.max(promise) + 0.3 * sum.min(promise))
    })?;
    Some(road(link.edge.into()))
}

/// A road that makes the bot's longest one longer, and leaves it the most room to grow.
pub(super) fn lengthening(view: View<'_>) -> Option<Action> {
    let (pieces, layout, seat) = (view.pieces(), view.layout(), view.seat());
    let length = Some(view.road_length(seat)).filter(|_| view.rules().has_longest_road())?;
    let room = |edge: usize| {
        let new_ends = layout.ends[edge]
            .into_iter()
            .map(usize::from)
            .filter(|&end| !pieces.reaches(seat, end) && pieces.is_passable(seat, end));
        new_ends
            .flat_map(|end| layout.corners[end].links.iter())
            .filter(|link| pieces.road(link.edge.into()).is_none())
            .count()
    };
    let longer = pieces
        .buildable_edges(seat)
        .iter()
        .map(|edge| (edge, view.road_length_with(edge)))
        .filter(|&(_, new)| new > length);
    best(longer, |&(edge, new)| new as f32 + 0.1 * room(edge) as f32).map(|(edge, _)| road(edge))
}
