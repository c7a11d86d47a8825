//! One player's ships as a graph of bit masks, which knows those that are at an open end.

use arrayvec::ArrayVec;

use super::bits::ones;
use super::network::Junction;
use crate::map::rules::MOST_SHIPS;

/// A bit for each ship, in the order of building.
type Ships = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ship {
    pub edge: u16,
    pub ends: [u16; 2],
    /// The other ships at each end. A rival's building parts none.
    meets: [u32; 2],
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Fleet {
    ships: ArrayVec<Ship, { MOST_SHIPS as usize }>,
    /// For each of the two ends, the ships that have a building of their owner's there.
    at_home: [Ships; 2],
    /// Those that are on no closed line.
    open: Ships,
    /// Those that are on a ring or between two, and those of them that are open.
    core: Ships,
    open_in_core: Ships,
    /// Those that were built in this turn.
    new: Ships,
}

impl Fleet {
    pub fn len(&self) -> usize {
        self.ships.len()
    }

    pub fn add(&mut self, edge: u16, ends: [u16; 2], junctions: [Junction; 2], open_rings: bool) {
        self.new |= 1 << self.len();
        self.ships.push(Ship { edge, ends, meets: [0; 2] });
        self.sail(edge, edge, ends, junctions, open_rings);
    }

    pub fn sail(
        &mut self,
        from: u16,
        edge: u16,
        ends: [u16; 2],
        junctions: [Junction; 2],
        open_rings: bool,
    ) {
        let Some(moved) = self.find(from) else { return };
        let mut meets = [0; 2];
        for (at, ship) in self.ships.iter_mut().enumerate() {
            for (end, others) in ship.ends.into_iter().zip(&mut ship.meets) {
                let shared = ends.map(|new| u32::from(new == end && at != moved));
                *others = *others & !(1 << moved) | (shared[0] | shared[1]) << moved;
                meets = [meets[0] | shared[0] << at, meets[1] | shared[1] << at];
            }
        }
        self.ships[moved] = Ship { edge, ends, meets };
        for (at_home, junction) in self.at_home.iter_mut().zip(junctions) {
            *at_home = *at_home & !(1 << moved) | Ships::from(junction == Junction::Own) << moved;
        }
        // A ship that goes from one free tip to another changes nothing about any ring.
        let is_tip = (0..2).any(|side| meets[side] == 0 && !self.is_home(moved, side));
        if is_tip && self.core >> moved & 1 == 0 {
            self.find_tips()
        } else {
            self.review(open_rings)
        }
    }

    /// The player's building on `corner` has come or gone.
    #[inline]
    pub fn set_home(&mut self, corner: u16, is_home: bool, open_rings: bool) {
        for side in 0..2 {
            let there = self.select(|ship| ship.ends[side] == corner);
            self.at_home[side] = self.at_home[side] & !there | if is_home { there } else { 0 };
        }
        self.review(open_rings);
    }

    /// The turn is over.
    #[inline]
    pub fn age(&mut self) {
        self.new = 0;
    }

    /// The place in the order of building of the ship on `edge`.
    pub fn find(&self, edge: u16) -> Option<usize> {
        self.ships.iter().position(|ship| ship.edge == edge)
    }

    pub fn is_new(&self, ship: usize) -> bool {
        self.new >> ship & 1 == 1
    }

    /// The edges of those that were built in this turn.
    pub fn new_ships(&self) -> impl Iterator<Item = usize> + '_ {
        ones(self.new).map(|at| self.ships[at].edge.into())
    }

    pub fn is_open(&self, ship: usize) -> bool {
        self.open >> ship & 1 == 1
    }

    /// The old ships at an open end, each with those of its ends that nothing else holds.
    #[inline]
    pub fn loose(&self) -> impl Iterator<Item = (Ship, [bool; 2])> + '_ {
        let is_tip =
            |at: usize, side: usize| self.ships[at].meets[side] == 0 && !self.is_home(at, side);
        ones(self.open & !self.new)
            .map(move |at| (self.ships[at], [0, 1].map(|side| is_tip(at, side))))
    }

    #[inline]
    fn is_home(&self, ship: usize, side: usize) -> bool {
        self.at_home[side] >> ship & 1 == 1
    }

    #[inline]
    fn select(&self, holds: impl Fn(&Ship) -> bool) -> Ships {
        let ships = self.ships.iter().enumerate();
        ships.fold(0, |found, (at, ship)| found | Ships::from(holds(ship)) << at)
    }

    fn find_tips(&mut self) {
        let bare = [0, 1].map(|side| self.select(|ship| ship.meets[side] == 0));
        self.open = bare[0] & !self.at_home[0] | bare[1] & !self.at_home[1] | self.open_in_core;
    }

    fn review(&mut self, open_rings: bool) {
        // Taking off the ends of lines, again and again, leaves the rings and what joins them.
        let mut core: Ships = (1 << self.len()) - 1;
        let mut doubtful = core;
        while let Some(at) = ones(doubtful & core).next() {
            let [first, second] = self.ships[at].meets.map(Ships::from);
            doubtful &= !(1 << at);
            if first & core == 0 || second & core == 0 {
                (core, doubtful) = (core & !(1 << at), doubtful | first | second);
            }
        }
        let is_open =
            |&at: &usize| self.is_on_ring(at) && (open_rings || !self.joins_two_buildings(at));
        (self.open_in_core, self.core) = (ones(core).filter(is_open).map(|at| 1 << at).sum(), core);
        self.find_tips();
    }

    /// Whether other ships lead from one end of this one round to the other, past no building.
    fn is_on_ring(&self, ship: usize) -> bool {
        let [start, goal] = self.ships[ship].meets.map(Ships::from);
        self.reached(start, |at, side| at != ship && !self.is_home(at, side)) & goal != 0
    }

    /// Whether the ship is on a line between two buildings. By Menger's theorem it is, unless one
    /// corner lies on every way from it to a building.
    fn joins_two_buildings(&self, ship: usize) -> bool {
        let has_way_round = |barred: u16| {
            let is_free = |at: usize, side: usize| self.ships[at].ends[side] != barred;
            let reached = self.reached(1 << ship, is_free);
            (0..2).any(|side| ones(reached & self.at_home[side]).any(|at| is_free(at, side)))
        };
        let joined = self.reached(1 << ship, |_, _| true);
        let homes = |side: usize| {
            ones(joined & self.at_home[side]).map(move |at| self.ships[at].ends[side])
        };
        // Mostly there is only one building, which is such a corner.
        homes(0)
            .chain(homes(1))
            .take(1)
            .chain(ones(joined).flat_map(|at| self.ships[at].ends))
            .all(has_way_round)
    }

    /// The ships that `start` leads to, through the ends that it `passes`.
    fn reached(&self, start: Ships, passes: impl Fn(usize, usize) -> bool) -> Ships {
        let (mut reached, mut seen) = (start, 0);
        while let Some(at) = ones(reached & !seen).next() {
            seen |= 1 << at;
            for side in (0..2).filter(|&side| passes(at, side)) {
                reached |= Ships::from(self.ships[at].meets[side]);
            }
        }
        reached
    }
}
