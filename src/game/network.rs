//! One player's roads and ships as a graph of bit masks, for the longest road. Both are called roads
//! here.

use arrayvec::ArrayVec;

use super::bits::ones;
use super::corner::Way;
use crate::rules::{MOST_ROADS, MOST_SHIPS};

// A road is a bit of a mask, and a bot may try one more than a player has.
const _: () = assert!(MOST_ROADS + MOST_SHIPS < u64::BITS);

/// What stands on a corner, as it bears on one player's route.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Junction {
    /// A rival's building, which nothing passes.
    Cut,
    /// Nothing, so that a road joins roads and a ship joins ships.
    Bare,
    /// The player's own building, where the two join each other.
    Own,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct RoadNetwork {
    ends: ArrayVec<[u16; 2], 64>,
    /// For each end of each road, the roads that a walk may go on by.
    joins: ArrayVec<[u64; 2], 64>,
    /// Those that are ships.
    ships: u64,
    longest: u32,
}

impl RoadNetwork {
    fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn longest(&self) -> u32 {
        self.longest
    }

    pub fn add(&mut self, ends: [u16; 2], way: Way, junctions: [Junction; 2]) {
        let new = self.len();
        let alike = if way == Way::Ship { self.ships } else { !self.ships };
        self.ships |= u64::from(way == Way::Ship) << new;
        self.joins.push([0; 2]);
        for (side, corner) in ends.into_iter().enumerate() {
            let joining = match junctions[side] {
                Junction::Cut => continue,
                Junction::Bare => alike,
                Junction::Own => u64::MAX,
            };
            let meeting = joining
                & self.ends.iter().enumerate().fold(0, |roads, (road, &[a, b])| {
                    roads | u64::from((a == corner) | (b == corner)) << road
                });
            self.joins[new][side] = meeting;
            for road in ones(meeting) {
                self.joins[road][usize::from(self.ends[road][1] == corner)] |= 1 << new;
            }
        }
        self.ends.push(ends);
        // Any longer walk than before goes through the new road.
        self.longest = self.longest.max(self.through(new, new, 0, 1 << new));
    }

    /// An opponent has built at `corner`.
    pub fn cut(&mut self, corner: u16) {
        for (ends, joins) in self.ends.iter().zip(&mut self.joins) {
            (0..2).filter(|&side| ends[side] == corner).for_each(|side| joins[side] = 0);
        }
        let from =
            |road: usize| 1 + self.onward(road, 0, 1 << road).max(self.onward(road, 1, 1 << road));
        self.longest = (0..self.len()).map(from).max().unwrap_or(0);
    }

    /// Joins the roads afresh as a building has come or gone, leaving out any that has `gone`.
    pub fn rejoin(&mut self, gone: Option<[u16; 2]>, junction: impl Fn(u16) -> Junction) {
        let old = std::mem::take(self);
        for (road, &ends) in old.ends.iter().enumerate().filter(|&(_, &ends)| Some(ends) != gone) {
            let way = if old.ships >> road & 1 == 1 { Way::Ship } else { Way::Road };
            self.add(ends, way, ends.map(&junction));
        }
    }

    /// The roads that follow `road` at one end, each with its own far end.
    #[inline]
    fn steps(
        &self,
        road: usize,
        side: usize,
        used: u64,
    ) -> impl Iterator<Item = (usize, usize)> + '_ {
        let next = self.joins[road][side % 2] & !used;
        ones(next).map(move |next| (next, (self.joins[next][0] >> road & 1) as usize))
    }

    /// The ends of each road of one longest walk, in its order.
    pub fn route(&self) -> Vec<[u16; 2]> {
        let starts = (0..self.len()).flat_map(|road| [(road, 0), (road, 1)]);
        let (mut choices, mut used, mut route) = (Vec::from_iter(starts), 0, Vec::new());
        for left in (0..self.longest).rev() {
            let goes_on = |&(road, side): &_| self.onward(road, side, used | 1 << road) == left;
            let Some((road, side)) = choices.into_iter().find(goes_on) else { break };
            used |= 1 << road;
            route.push(self.ends[road]);
            choices = self.steps(road, side, used).collect();
        }
        route
    }

    /// The most roads that can follow `road` at one end.
    fn onward(&self, road: usize, side: usize, used: u64) -> u32 {
        self.steps(road, side, used)
            .map(|(next, far)| 1 + self.onward(next, far, used | 1 << next))
            .max()
            .unwrap_or(0)
    }

    /// The longest walk that holds the `used` roads from `middle` to `road`, and goes on at both ends.
    fn through(&self, middle: usize, road: usize, side: usize, used: u64) -> u32 {
        let further = self
            .steps(road, side, used)
            .map(|(next, far)| self.through(middle, next, far, used | 1 << next));
        // Stopping short can only help the other end by leaving it a ring to walk, and then
        // this end could have gone the long way round first.
        further.max().unwrap_or_else(|| used.count_ones() + self.onward(middle, 1, used))
    }
}
