//! Where a bot's roads should go.

use super::{Economy, best};
use crate::board::EdgeId;
use crate::game::map::{Few, Link};
use crate::game::{Action, View};

/// A corner further off than this is looked for only when there is no nearer one.
const NEAR: u8 = 2;
const FARTHEST: usize = 6;
/// How much of a corner's worth is left after each road that it takes to get there.
const LEFT_PER_ROAD: f32 = 0.72;
/// The search stops at this many corners, which all the roads of a player don't touch.
const MOST_VISITS: usize = 128;

/// The way to the corner that the bot means to settle next.
#[derive(Default)]
pub(super) struct Route {
    pub target: Option<usize>,
    /// The roads still to build, the next one last.
    steps: Few<Link, FARTHEST>,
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
            .filter(|_| view.ground().is_passable(view.seat(), self.from))
    }

    /// Ticks off the roads that have been built, and says whether the rest can still be.
    pub fn holds(&mut self, view: View<'_>, roads_left: u32) -> bool {
        let (ground, seat) = (view.ground(), view.seat());
        while let Some(step) =
            self.steps.last().filter(|step| ground.road(step.edge.into()) == Some(seat))
        {
            self.from = step.to.into();
            self.steps.swap_remove(self.steps.len() - 1);
        }
        let is_free = |step: &Link| {
            ground.road(step.edge.into()).is_none() && ground.is_passable(seat, step.to.into())
        };
        // Where there was no way, more pieces on the board don't make one.
        self.target.is_none_or(|target| {
            ground.is_open(target)
                && ground.is_passable(seat, self.from)
                && self.steps.iter().all(is_free)
                && self.roads() <= roads_left
        })
    }

    /// Searches outwards from the bot's roads.
    pub fn find(view: View<'_>, economy: &Economy, roads_left: u32) -> Self {
        let (ground, sites, seat) = (view.ground(), &view.map().sites, view.seat());
        let mut visits = Few::<Visit, MOST_VISITS>::default();
        let mut seen = Few::<u16, MOST_VISITS>::default();
        for corner in view.road_corners().map(|corner| corner as u16) {
            if !seen.contains(&corner) {
                seen.push(corner);
                visits.push(Visit { by: Link { edge: 0, to: corner }, after: 0, roads: 0 });
            }
        }
        let (mut found, mut highest) = (None, 0.0);
        for index in 0..MOST_VISITS {
            let Some(&Visit { by, roads, .. }) = visits.get(index) else { break };
            let corner = usize::from(by.to);
            if ground.is_open(corner) {
                let worth = (0..roads)
                    .fold(4.0 + economy.worth(&sites[corner]), |worth, _| worth * LEFT_PER_ROAD);
                if worth > highest {
                    (found, highest) = (Some(index), worth);
                }
            }
            let reach = if found.is_some() { NEAR.into() } else { FARTHEST as u32 };
            if u32::from(roads) < reach.min(roads_left) && ground.is_passable(seat, corner) {
                for &link in sites[corner].links.iter() {
                    if ground.road(link.edge.into()).is_none()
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
    let sites = &view.map().sites;
    let home = &sites[usize::from(*view.settlements().last()?)];
    let is_draft_young = view.settlements().len() == 1;
    let promise = |next: &Link| {
        let site = &sites[usize::from(next.to)];
        let will_be_taken = is_draft_young && site.pips.iter().sum::<u8>() >= 9;
        f32::from(view.ground().is_open(next.to.into()))
            * (1.0 + economy.worth(site))
            * if will_be_taken { 0.3 } else { 1.0 }
    };
    let link = best(home.links.iter(), |link| {
        let promises = sites[usize::from(link.to)].links.iter().map(promise);
        promises.fold(0.0, |sum: f32, promise| sum.max(promise) + 0.3 * sum.min(promise))
    })?;
    Some(road(link.edge.into()))
}

/// A road that makes the bot's longest one longer, and leaves it the most room to grow.
pub(super) fn lengthening(view: View<'_>) -> Option<Action> {
    let (ground, map, seat) = (view.ground(), view.map(), view.seat());
    let length = view.standing(seat).road_length;
    let room = |edge: usize| {
        let new_ends = map.ends[edge]
            .into_iter()
            .map(usize::from)
            .filter(|&end| !ground.reaches(seat, end) && ground.is_passable(seat, end));
        new_ends
            .flat_map(|end| map.sites[end].links.iter())
            .filter(|link| ground.road(link.edge.into()).is_none())
            .count()
    };
    let longer = ground
        .road_sites(seat)
        .iter()
        .map(|edge| (edge, view.road_length_with(edge)))
        .filter(|&(_, new)| new > length);
    best(longer, |&(edge, new)| new as f32 + 0.1 * room(edge) as f32).map(|(edge, _)| road(edge))
}
