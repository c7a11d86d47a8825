//! One player's roads as a graph of bit masks, for the longest road.

use arrayvec::ArrayVec;

use super::bits::ones;
use crate::rules::MOST_ROADS;

// A road is a bit of a mask, and a bot may try one more than a player has.
const _: () = assert!(MOST_ROADS < u32::BITS);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct RoadNetwork {
    ends: ArrayVec<[u16; 2], 32>,
    /// For each end of each road, the roads that a walk may go on by.
    joins: [[u32; 2]; 32],
    longest: u32,
}

impl RoadNetwork {
    fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn longest(&self) -> u32 {
        self.longest
    }

    /// Adds a road. An end is not passable where an opponent has built.
    pub fn add(&mut self, ends: [u16; 2], is_passable: [bool; 2]) {
        let new = self.len();
        for (side, corner) in ends.into_iter().enumerate().filter(|&(side, _)| is_passable[side]) {
            let meeting = self.ends.iter().enumerate().fold(0, |roads, (road, &[a, b])| {
                roads | u32::from((a == corner) | (b == corner)) << road
            });
            self.joins[new][side] = meeting;
            for road in ones(meeting.into()) {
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

    /// Joins the roads afresh, as a building has gone.
    pub fn rejoin(&mut self, is_passable: impl Fn(u16) -> bool) {
        for ends in std::mem::take(self).ends {
            self.add(ends, ends.map(&is_passable));
        }
    }

    /// The roads that follow `road` at one end, each with its own far end.
    #[inline]
    fn steps(
        &self,
        road: usize,
        side: usize,
        used: u32,
    ) -> impl Iterator<Item = (usize, usize)> + '_ {
        let next = self.joins[road % 32][side % 2] & !used;
        ones(next.into()).map(move |next| (next, (self.joins[next % 32][0] >> road & 1) as usize))
    }

    /// The most roads that can follow `road` at one end.
    fn onward(&self, road: usize, side: usize, used: u32) -> u32 {
        self.steps(road, side, used)
            .map(|(next, far)| 1 + self.onward(next, far, used | 1 << next))
            .max()
            .unwrap_or(0)
    }

    /// The longest walk that holds the `used` roads from `middle` to `road`, and goes on at both ends.
    fn through(&self, middle: usize, road: usize, side: usize, used: u32) -> u32 {
        let further = self
            .steps(road, side, used)
            .map(|(next, far)| self.through(middle, next, far, used | 1 << next));
        // Stopping short can only help the other end by leaving it a ring to walk, and then
        // this end could have gone the long way round first.
        further.max().unwrap_or_else(|| used.count_ones() + self.onward(middle, 1, used))
    }
}
