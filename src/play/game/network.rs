//! One player's roads and ships as a graph of bit masks, for the longest road. Both are called roads
//! here.

use arrayvec::ArrayVec;

use super::bits::ones;
use super::corner::Way;
use crate::map::rules::{MOST_ROADS, MOST_SHIPS};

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
        self.ships |= u64::from(way == Way::Ship) << new;
        self.ends.push(ends);
        self.joins.push([0; 2]);
        self.join(new, junctions);
        // Any longer walk than before goes through the new road.
        self.longest = self.longest.max(self.longest_through(new));
    }

    pub fn move_ship(&mut self, from: [u16; 2], to: [u16; 2], junctions: [Junction; 2]) {
        let Some(ship) = self.ends.iter().position(|&ends| ends == from) else { return };
        let was_on_a_longest = self.longest_through(ship) == self.longest;
        let [first, second] = std::mem::take(&mut self.joins[ship]);
        for road in ones(first | second) {
            self.joins[road] = self.joins[road].map(|joins| joins & !(1 << ship));
        }
        self.ends[ship] = to;
        self.join(ship, junctions);
        self.longest = match self.longest_through(ship) {
            length if length < self.longest && was_on_a_longest => self.longest_over(length),
            length => length.max(self.longest),
        };
    }

    /// An opponent has built at `corner`.
    pub fn cut(&mut self, corner: u16) {
        for (ends, joins) in self.ends.iter().zip(&mut self.joins) {
            (0..2).filter(|&side| ends[side] == corner).for_each(|side| joins[side] = 0);
        }
        self.longest = self.longest_over(0);
    }

    /// Joins the roads afresh, as a building has come or gone.
    pub fn rejoin(&mut self, junction: impl Fn(u16) -> Junction) {
        self.joins.fill([0; 2]);
        (0..self.len()).for_each(|road| self.join(road, self.ends[road].map(&junction)));
        self.longest = self.longest_over(0);
    }

    fn join(&mut self, new: usize, junctions: [Junction; 2]) {
        let alike = if self.ships >> new & 1 == 1 { self.ships } else { !self.ships };
        for (side, corner) in self.ends[new].into_iter().enumerate() {
            let joining = match junctions[side] {
                Junction::Cut => continue,
                Junction::Bare => alike,
                Junction::Own => u64::MAX,
            };
            let there = self.ends.iter().enumerate().fold(0, |roads, (road, &[a, b])| {
                roads | u64::from((a == corner) | (b == corner)) << road
            });
            self.joins[new][side] = joining & there & !(1 << new);
            for road in ones(self.joins[new][side]) {
                self.joins[road][usize::from(self.ends[road][1] == corner)] |= 1 << new;
            }
        }
    }

    fn longest_through(&self, road: usize) -> u32 {
        self.through(road, road, 0, 1 << road)
    }

    /// The longest walk of all, if it is over `least`.
    fn longest_over(&self, mut least: u32) -> u32 {
        let mut unseen = (1 << self.len()) - 1;
        while let Some(first) = ones(unseen).next() {
            let (mut group, before) = (1 << first, unseen);
            while let Some(road) = ones(group & unseen).next() {
                unseen &= !(1 << road);
                group |= self.joins[road][0] | self.joins[road][1];
            }
            if (before & !unseen).count_ones() > least {
                // A longest walk starts at a tip or a fork, unless the group is one ring.
                let starts = ones(group).flat_map(|road| [(road, 0), (road, 1)]);
                let starts =
                    starts.filter(|&(road, side)| !self.joins[road][side].is_power_of_two());
                let walks = starts.map(|(road, side)| 1 + self.onward(road, 1 - side, 1 << road));
                least = least.max(walks.max().unwrap_or(group.count_ones()));
            }
        }
        least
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
