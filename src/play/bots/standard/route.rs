//! The way by road or by sea to the corner that a bot means to settle next.

use arrayvec::ArrayVec;

use crate::play::game::{Action, Link, View, Way};
use crate::play::opening::{Economy, PIPS_OF_FOG};

/// By [`Way`]. A corner further off than this is looked for only when there is no nearer one.
const NEAR: [u32; 2] = [2, 4];
const FARTHEST: [u32; 2] = [6, MOST_STEPS as u32];
const MOST_STEPS: usize = 10;
/// By [`Way`]: how much of a corner's worth is left after each piece that it takes to get there.
const LEFT_PER_STEP: [f32; 2] = [0.72, 0.85];
/// What the card for lifting a tile of fog is worth, in pips.
const PIPS_OF_A_FIND: f32 = 2.2;
/// What a point for a new region is worth, in pips.
const PIPS_OF_A_POINT: f32 = 7.0;
/// The search stops at this many corners.
const MOST_VISITS: usize = 128;
/// The marks for corners that were visited. On a board with more corners, some share one.
const MARKS: usize = 256;

#[derive(Clone, Debug, Default)]
pub(super) struct Route {
    pub way: Way,
    pub target: Option<usize>,
    /// The target's worth, less for each step that it was away.
    pub promise: f32,
    /// The pieces still to build, the next one last.
    steps: ArrayVec<Link, MOST_STEPS>,
    /// Where the next one starts.
    from: usize,
}

#[derive(Clone, Copy, Default)]
struct Visit {
    by: Link,
    after: u8,
    steps: u8,
}

impl Route {
    pub fn nowhere(way: Way) -> Self {
        Self { way, ..Self::default() }
    }

    pub fn steps(&self) -> u32 {
        self.steps.len() as u32
    }

    pub fn next_edge(&self) -> Option<usize> {
        self.steps.last().map(|step| step.edge.into())
    }

    pub fn next_piece(&self) -> Option<Action> {
        self.next_edge().map(|edge| self.way.on(edge))
    }

    /// Ticks off the pieces that have been built, and says whether the rest can still be.
    pub fn holds(&mut self, view: View<'_>) -> bool {
        // Where there was no way, more pieces on the board don't make one.
        let Some(target) = self.target else { return true };
        let (pieces, seat, way) = (view.pieces(), view.seat(), self.way);
        while let Some(step) =
            self.steps.last().filter(|step| pieces.owner(step.edge.into(), way) == Some(seat))
        {
            self.from = step.to.into();
            self.steps.pop();
        }
        let is_free =
            |step: &Link| view.is_clear(step.edge, way) && pieces.is_passable(seat, step.to.into());
        match self.steps.is_empty() {
            true => pieces.is_open(target) && pieces.reaches(seat, target),
            false => {
                may_be_settled(view, target)
                    && view.leads_on(self.from, way)
                    && self.steps.iter().all(is_free)
                    && self.steps() <= view.left(way.purchase())
            }
        }
    }

    /// Searches outwards from the bot's pieces.
    pub fn find(view: View<'_>, economy: &Economy, way: Way) -> Self {
        let (corners, left) = (&view.layout().corners, view.left(way.purchase()));
        let mut visits = ArrayVec::<Visit, MOST_VISITS>::default();
        let mut seen = [false; MARKS];
        let is_start = |&corner: &usize| !view.rules().has_ships() || view.leads_on(corner, way);
        for corner in view.own_corners().filter(is_start).take(MOST_VISITS) {
            seen[corner % MARKS] = true;
            visits.push(Visit { by: Link { edge: 0, to: corner as u16 }, after: 0, steps: 0 });
        }
        let (mut found, mut highest) = (None, 0.0);
        for index in 0..MOST_VISITS {
            let Some(&Visit { by, steps, .. }) = visits.get(index) else { break };
            let corner = usize::from(by.to);
            if may_be_settled(view, corner) {
                let whole = 4.0
                    + worth(view, economy, corner)
                    + PIPS_OF_A_POINT * view.bonus_at(corner) as f32;
                let promise =
                    (0..steps).fold(whole, |worth, _| worth * LEFT_PER_STEP[way as usize]);
                if promise > highest {
                    (found, highest) = (Some(index), promise);
                }
            }
            let reach = if found.is_some() { NEAR } else { FARTHEST }[way as usize];
            if u32::from(steps) < reach.min(left) && view.pieces().is_passable(view.seat(), corner)
            {
                for &link in corners[corner].ways(way) {
                    let mark = &mut seen[usize::from(link.to) % MARKS];
                    let is_seen = *mark
                        && (corners.len() <= MARKS
                            || visits.iter().any(|visit| visit.by.to == link.to));
                    if !is_seen && view.is_clear(link.edge, way) && !visits.is_full() {
                        *mark = true;
                        visits.push(Visit { by: link, after: index as u8, steps: steps + 1 });
                    }
                }
            }
        }
        let Some(mut visit) = found.map(|index| visits[index]) else { return Self::nowhere(way) };
        let mut route =
            Self { target: Some(visit.by.to.into()), promise: highest, ..Self::nowhere(way) };
        while visit.steps > 0 {
            route.steps.push(visit.by);
            visit = visits[usize::from(visit.after)];
        }
        Self { from: visit.by.to.into(), ..route }
    }
}

/// Now, or perhaps once its fog has lifted.
#[inline]
fn may_be_settled(view: View<'_>, corner: usize) -> bool {
    let facts = &view.layout().corners[corner];
    view.pieces().is_open(corner)
        || facts.fog > 0 && facts.tiles.is_empty() && !view.pieces().reaches(view.seat(), corner)
}

/// In pips, with a guess for its fog.
#[inline]
pub(super) fn worth(view: View<'_>, economy: &Economy, corner: usize) -> f32 {
    let facts = &view.layout().corners[corner];
    economy.worth(facts, view.rules()) + (PIPS_OF_FOG + PIPS_OF_A_FIND) * f32::from(facts.fog)
}
