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
    /// One of the longest walks. While a ship that moves is not on it, none need be looked for.
    longest: Walk,
}

/// Walks compare by their lengths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Walk {
    length: u32,
    roads: u64,
}

impl Walk {
    #[inline]
    fn and(self, road: usize) -> Self {
        Self { length: self.length + 1, roads: self.roads | 1 << road }
    }

    fn of(road: usize) -> Self {
        Self::default().and(road)
    }
}

impl RoadNetwork {
    fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn longest(&self) -> u32 {
        self.longest.length
    }

    /// The corners from which the longest walk goes on by none of its own roads.
    #[inline]
    pub fn tips(&self) -> ArrayVec<u16, 2> {
        let walk = self.longest.roads;
        let ends = ones(walk).flat_map(|road| self.ends[road].into_iter().zip(self.joins[road]));
        ends.filter(|&(_, joins)| joins & walk == 0).map(|(corner, _)| corner).take(2).collect()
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
        let [first, second] = std::mem::take(&mut self.joins[ship]);
        for road in ones(first | second) {
            self.joins[road] = self.joins[road].map(|joins| joins & !(1 << ship));
        }
        self.ends[ship] = to;
        self.join(ship, junctions);
        self.longest = match self.longest_through(ship) {
            new if new.length >= self.longest.length => new,
            new if self.longest.roads >> ship & 1 == 1 => self.longest_over(new),
            _ => self.longest,
        };
    }

    /// An opponent has built at `corner`.
    pub fn cut(&mut self, corner: u16) {
        for (ends, joins) in self.ends.iter().zip(&mut self.joins) {
            (0..2).filter(|&side| ends[side] == corner).for_each(|side| joins[side] = 0);
        }
        self.longest = self.longest_over(Walk::default());
    }

    /// Joins the roads afresh, as a building has come or gone.
    pub fn rejoin(&mut self, junction: impl Fn(u16) -> Junction) {
        self.joins.fill([0; 2]);
        (0..self.len()).for_each(|road| self.join(road, self.ends[road].map(&junction)));
        self.longest = self.longest_over(Walk::default());
    }

    fn join(&mut self, new: usize, junctions: [Junction; 2]) {
        let alike = if self.ships >> new & 1 == 1 { self.ships } else { !self.ships };
        let corners = self.ends[new];
        let there = self.ends.iter().enumerate().fold([0; 2], |there, (road, &[a, b])| {
            [0, 1].map(|side| {
                there[side] | u64::from((a == corners[side]) | (b == corners[side])) << road
            })
        });
        for (side, corner) in corners.into_iter().enumerate() {
            let joining = match junctions[side] {
                Junction::Cut => continue,
                Junction::Bare => alike,
                Junction::Own => u64::MAX,
            };
            self.joins[new][side] = joining & there[side] & !(1 << new);
            for road in ones(self.joins[new][side]) {
                self.joins[road][usize::from(self.ends[road][1] == corner)] |= 1 << new;
            }
        }
    }

    fn longest_through(&self, road: usize) -> Walk {
        match self.joins[road] {
            [0, _] | [_, 0] => {
                self.onward(road, usize::from(self.joins[road][0] == 0), Walk::of(road))
            }
            _ => self.through(road, road, 0, Walk::of(road)),
        }
    }

    /// The longest walk of all, if it is longer than `best`.
    fn longest_over(&self, mut best: Walk) -> Walk {
        let mut unseen = (1 << self.len()) - 1;
        while let Some(first) = ones(unseen).next() {
            let mut group: u64 = 1 << first;
            while let Some(road) = ones(group & unseen).next() {
                unseen &= !(1 << road);
                group |= self.joins[road][0] | self.joins[road][1];
            }
            let whole = Walk { length: group.count_ones(), roads: group };
            if whole.length > best.length {
                best = best.max(self.longest_in(whole));
            }
        }
        best
    }

    /// The longest walk among the roads of one whole `group`.
    fn longest_in(&self, group: Walk) -> Walk {
        let (mut tips, mut tip_count, mut fork_ends) = ([0; 2], 0, 0);
        for (road, side) in ones(group.roads).flat_map(|road| [(road, 0), (road, 1)]) {
            let joins = self.joins[road][side];
            tips[side] |= u64::from(joins == 0) << road;
            tip_count += u32::from(joins == 0);
            fork_ends += u32::from(joins & joins.wrapping_sub(1) != 0);
        }
        if fork_ends == 0 {
            return group;
        }
        // A tree has two more tips than forks, and its longest walk starts as far as can be from any tip.
        if 3 * tip_count == fork_ends + 6 {
            let from_first_of = |roads: u64| {
                let road = roads.trailing_zeros() as usize;
                self.onward(road, (tips[0] >> road & 1) as usize, Walk::of(road))
            };
            let tips = tips[0] | tips[1];
            return from_first_of(from_first_of(tips).roads & tips & (tips - 1));
        }
        let starts = ones(group.roads).flat_map(|road| [(road, 0), (road, 1)]);
        let starts = starts.filter(|&(road, side)| !self.joins[road][side].is_power_of_two());
        starts
            .map(|(road, side)| self.onward(road, 1 - side, Walk::of(road)))
            .max()
            .unwrap_or(group)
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
        let (mut choices, mut walk, mut route) = (Vec::from_iter(starts), Walk::default(), vec![]);
        loop {
            let goes_on = |&(road, side): &_| {
                self.onward(road, side, walk.and(road)).length == self.longest()
            };
            let Some((road, side)) = choices.into_iter().find(goes_on) else { return route };
            walk = walk.and(road);
            route.push(self.ends[road]);
            choices = self.steps(road, side, walk.roads).collect();
        }
    }

    /// The longest that `walk` can grow at one end of `road`.
    fn onward(&self, mut road: usize, mut side: usize, mut walk: Walk) -> Walk {
        loop {
            // Only a fork needs recursion.
            let mut steps = self.steps(road, side, walk.roads);
            let Some((next, far)) = steps.next() else { return walk };
            if let Some(other) = steps.next() {
                let by = |(next, far): (usize, usize)| self.onward(next, far, walk.and(next));
                return steps.map(by).fold(by((next, far)).max(by(other)), Walk::max);
            }
            (road, side, walk) = (next, far, walk.and(next));
        }
    }

    /// The longest that `walk`, from `middle` to `road`, can grow at both ends.
    fn through(&self, middle: usize, road: usize, side: usize, walk: Walk) -> Walk {
        let further = self
            .steps(road, side, walk.roads)
            .map(|(next, far)| self.through(middle, next, far, walk.and(next)));
        // Stopping short can only help the other end by leaving it a ring to walk, and then
        // this end could have gone the long way round first.
        further.max().unwrap_or_else(|| self.onward(middle, 1, walk))
    }
}
