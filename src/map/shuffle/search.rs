//! The sampler: deal at random, then swap pieces that break a rule until none does.
//!
//! Tiles are looked at in an order that is itself shuffled, and nothing else tells places,
//! numbers or resources apart, so those that are alike by symmetry are equally likely.
//!
//! A seed must keep giving the same board, so every step and constant here is frozen.

use super::costs::Costs;
use super::dealer::Dealer;
use super::priced::{Cell, PricedDeal};
use super::problem::Problem;
use super::rules::{ON_NUMBERS, RuleBit};
use super::tallies::Tallies;
use crate::base::order::Order;
use crate::base::rng::Rng;
use crate::map::balance::land::PackedTile;

/// On the official outlines the odds that this many deals all have touching reds are under 10⁻²⁰.
const UNIFORM_RETRIES: usize = 4_000;
/// How many partners a swap is weighed with.
pub(super) const PARTNERS: usize = 20;
/// A swap that adds `harm` to the cost is made once in `CAUTION` × `harm`² times.
const CAUTION: usize = 4;

// What a swap moves.
pub(super) const NUMBERS_ALONE: u8 = 0;
pub(super) const NUMBERS: u8 = 1;
pub(super) const TERRAIN: u8 = 2;

#[derive(Clone, Debug)]
pub(super) struct Search<'a> {
    pub priced: PricedDeal<'a>,
    pub dealer: Dealer,
    pub wants: Tallies<'a>,
    /// The tiles on which something can move.
    pub loose: Vec<u16>,
    /// Only a search for wants lists them.
    pub loose_sites: Vec<usize>,
    pinned: Vec<u16>,
    /// `loose` in a random order, twice over, so that any stretch of the cycle is one slice. With
    /// several zones, the same follows for each of them.
    pub order: Vec<u16>,
    has_bans: bool,
    /// How many swaps it has weighed, which is what bounds it.
    pub steps: usize,
}

impl<'a> Search<'a> {
    pub fn new(problem: &'a Problem, costs: &'a Costs) -> Self {
        let mut priced = PricedDeal::new(problem, costs);
        let moves = |&tile: &u16| {
            let cell = &priced.cells[usize::from(tile)];
            cell.moves_number || cell.moves_terrain
        };
        let (loose, pinned): (Vec<_>, _) = (0..problem.land.len() as u16).partition(moves);
        let mut start = if problem.piles.len() == 1 { 0 } else { 2 * loose.len() as u16 };
        for pile in 0..problem.piles.len() {
            let tiles = loose.iter().map(|&tile| usize::from(tile));
            let peers = tiles.filter(|&tile| problem.tile_piles[tile] == pile);
            let count = peers.clone().count() as u16;
            peers.for_each(|tile| priced.cells[tile].peers = [start, count]);
            start += 2 * count;
        }
        let (dealer, has_bans) = (Dealer::new(problem), !problem.bans.is_empty());
        let is_loose =
            |&site: &usize| problem.written_trades[site].is_none() && problem.frames.is_empty();
        let loose_sites = (0..problem.land.sites.len())
            .filter(|_| costs.wants.is_some())
            .filter(is_loose)
            .collect();
        let wants = Tallies::new(costs.wants.as_ref());
        Self {
            priced,
            dealer,
            wants,
            loose_sites,
            loose,
            pinned,
            order: Vec::new(),
            has_bans,
            steps: 0,
        }
    }

    /// Gives `try_once` a patience and the number of its attempt, until it finds a board.
    #[inline]
    pub fn run_with(
        &mut self,
        budget: usize,
        rng: &mut Rng,
        try_once: impl Fn(&mut Self, usize, usize, &mut Rng) -> bool,
    ) -> bool {
        self.steps = 0;
        let mut patience = 2 * self.loose.len() + 1;
        for attempt in 0.. {
            if try_once(self, patience.min(budget - self.steps), attempt, rng) {
                return true;
            }
            self.steps += 1 + self.priced.cells.len() / 4;
            if self.steps >= budget {
                break;
            }
            // Short tries suit easy boards and long ones hard boards, so they lengthen.
            patience = (patience + patience / 6 + 1).min(budget);
        }
        false
    }

    /// Says whether the reds are sure to be apart.
    #[inline]
    pub fn deal_numbers(&mut self, retries: usize, rng: &mut Rng) -> bool {
        let problem = self.priced.problem;
        let Some(layouts) = &problem.spirals else {
            let is_all_dealt = problem.number_holes() == problem.land.len();
            return self.dealer.numbers(&mut self.priced, retries, rng) && is_all_dealt;
        };
        let cells = self.priced.cells.iter_mut().zip(&layouts[rng.below(layouts.len())]);
        cells.for_each(|(cell, &number)| cell.piece.number = number);
        false
    }

    pub fn attempt(&mut self, patience: usize, attempt: usize, rng: &mut Rng) -> bool {
        let rules = self.priced.costs.rules;
        let is_plain = rules.is_subset(RuleBit::AdjacentReds.into());
        let retries =
            if is_plain && !rules.is_empty() && attempt == 0 { UNIFORM_RETRIES } else { 0 };
        let are_reds_apart = self.deal_numbers(retries, rng);
        let is_done = is_plain && (are_reds_apart || rules.is_empty());
        if !is_done || self.has_bans {
            self.shuffle_order(rng);
            self.priced.price_numbers();
            if !self.mend_numbers(patience, rng) {
                return false;
            }
        }
        self.dealer.terrain(&mut self.priced, rng);
        self.dealer.ports(&mut self.priced, rng);
        if rules.is_subset(ON_NUMBERS) && !self.has_bans {
            return true;
        }
        // Ports are mostly easy to fit in last. Where they are not, the tiles must make way.
        let ports_stay = attempt % 2 == 1 && attempt > 2;
        self.priced.price_terrain(ports_stay);
        self.mend_all(patience, rng) && self.dealer.part_rich_ports(&mut self.priced, rng)
    }

    pub(super) fn shuffle_order(&mut self, rng: &mut Rng) {
        self.order.clone_from(&self.loose);
        rng.shuffle(&mut self.order);
        self.order.extend_from_within(..);
        let Problem { piles, tile_piles, .. } = self.priced.problem;
        if piles.len() > 1 {
            self.order.extend_from_within(..);
            // The sort is stable, so each zone's cycle comes out twice over.
            self.order[2 * self.loose.len()..].order_by_key(|&tile| tile_piles[usize::from(tile)]);
        }
    }

    /// A loose tile that `is_at_fault`, from a random start.
    #[inline]
    pub(super) fn culprit(
        &self,
        rng: &mut Rng,
        is_at_fault: impl Fn(&Cell) -> bool,
    ) -> Option<usize> {
        let cycle = &self.order[rng.below(self.loose.len())..][..self.loose.len()];
        cycle
            .iter()
            .map(|&tile| usize::from(tile))
            .find(|&tile| is_at_fault(&self.priced.cells[tile]))
    }

    fn is_any_pin(&self, is_at_fault: impl Fn(&Cell) -> bool) -> bool {
        self.pinned.iter().any(|&tile| is_at_fault(&self.priced.cells[usize::from(tile)]))
    }

    /// Meets the rules on numbers, before there is any terrain to get in the way.
    fn mend_numbers(&mut self, patience: usize, rng: &mut Rng) -> bool {
        let is_at_fault = |cell: &Cell| cell.number_cost(cell.piece.number) > 0;
        if self.priced.problem.spirals.is_none() {
            for _ in 0..patience {
                match self.culprit(rng, |cell| is_at_fault(cell) & cell.moves_number) {
                    Some(tile) => self.swap_best::<NUMBERS_ALONE>(tile, rng),
                    None => break,
                }
            }
        }
        !self.priced.cells[self.priced.tiles()].iter().any(is_at_fault)
    }

    /// Meets the rest by moving terrain, and numbers too when that is not enough.
    fn mend_all(&mut self, patience: usize, rng: &mut Rng) -> bool {
        for step in 0..=patience {
            let is_at_fault = |cell: &Cell| self.priced.is_at_fault(cell);
            let Some(tile) = self.culprit(rng, is_at_fault) else {
                return !self.is_any_pin(is_at_fault);
            };
            if self.is_number_to_move(tile, step, rng) {
                self.swap_best::<NUMBERS>(tile, rng);
            } else {
                self.swap_best::<TERRAIN>(tile, rng);
            }
        }
        false
    }

    #[inline]
    pub fn is_number_to_move(&self, tile: usize, step: usize, rng: &mut Rng) -> bool {
        let cell = &self.priced.cells[tile];
        cell.moves_number
            && (!cell.moves_terrain
                || cell.number_cost(cell.piece.number) > 0
                || step > 2 * self.loose.len()
                    && cell.terrain_cost(cell.piece.terrain) == 0
                    && rng.below(2) == 0)
    }

    /// Weighs swapping one part of `tile` with some others of its zone, and makes the best swap:
    /// always if it does no harm, and now and then if it does, to get out of a dead end.
    #[inline]
    fn swap_best<const PART: u8>(&mut self, tile: usize, rng: &mut Rng) {
        self.steps += 1;
        self.note_overlaps::<PART>(tile);
        let (priced, here) = (&self.priced, self.priced.cells[tile]);
        let [start, peers] = here.peers.map(usize::from);
        let first = start + rng.below(peers);
        let partners = &self.order[first..][..peers.min(PARTNERS)];
        // The cost and the position in one number, so that the least is found without a branch.
        let mut best = i32::MAX;
        for (position, &other) in (0..).zip(partners) {
            let there = &priced.cells[usize::from(other)];
            let ranked = (swap_cost::<PART>(priced, &here, there) << 8) + position;
            best = best.min(if can_swap::<PART>(&here, there) { ranked } else { i32::MAX });
        }
        self.clear_overlaps(tile);
        if best < i32::MAX && is_taken(best >> 8, rng) {
            self.swap::<PART>(tile, usize::from(self.order[first + (best & 0xFF) as usize]));
        }
    }

    #[inline]
    pub fn clear_overlaps(&mut self, tile: usize) {
        let neighbours = self.priced.cells[tile].neighbours;
        neighbours.iter().for_each(|&next| self.priced.cells[usize::from(next)].overlap = 0);
    }

    #[inline]
    pub fn swap<const PART: u8>(&mut self, tile: usize, other: usize) {
        let (a, b) = (self.priced.cells[tile].piece, self.priced.cells[other].piece);
        if PART == NUMBERS_ALONE {
            self.priced.put_number(tile, b.number);
            self.priced.put_number(other, a.number);
        } else {
            let [new_a, new_b] = swapped::<PART>(a, b);
            self.priced.put(tile, new_a);
            self.priced.put(other, new_b);
        }
    }

    /// Each cell's costs assume that its neighbours stay. When two neighbours swap, what they
    /// share does not change, and this is the part of their costs that says otherwise.
    #[inline]
    pub(super) fn note_overlaps<const PART: u8>(&mut self, tile: usize) {
        let priced = &mut self.priced;
        let (own, neighbours, numbers) = (
            priced.cells[tile].piece.number,
            priced.cells[tile].neighbours,
            priced.numbers_round(tile),
        );
        for side in 0..6 {
            let other = numbers[side];
            let at_corner = |third: u8| {
                let lean = |kept: u8, lost: u8| {
                    let lanes = priced.costs.corner(kept, third);
                    i32::from(lanes[usize::from(kept & 15)])
                        - i32::from(lanes[usize::from(lost & 15)])
                };
                lean(other, own) + lean(own, other)
            };
            priced.cells[usize::from(neighbours[side])].overlap = match PART {
                TERRAIN => 2 * priced.costs.same_resource,
                _ => at_corner(numbers[(side + 5) % 6]) + at_corner(numbers[(side + 1) % 6]),
            };
        }
    }
}

/// Whether to make a swap that changes the cost so.
#[inline]
pub(super) fn is_taken(change: i32, rng: &mut Rng) -> bool {
    change <= 0 || rng.below(CAUTION * (change as usize).pow(2)) == 0
}

#[inline]
pub(super) fn swapped<const PART: u8>(a: PackedTile, b: PackedTile) -> [PackedTile; 2] {
    match PART {
        TERRAIN => [PackedTile { terrain: b.terrain, ..a }, PackedTile { terrain: a.terrain, ..b }],
        _ => [PackedTile { number: b.number, ..a }, PackedTile { number: a.number, ..b }],
    }
}

#[inline]
pub(super) fn can_swap<const PART: u8>(here: &Cell, there: &Cell) -> bool {
    let [a, b] = [here, there].map(|cell| cell.piece.number != PackedTile::DESERT.number);
    let numbers_differ = there.moves_number & (here.piece.number != there.piece.number);
    match PART {
        NUMBERS_ALONE => numbers_differ & (a | there.takes_desert) & (b | here.takes_desert),
        NUMBERS => numbers_differ & a & b,
        _ => there.moves_terrain & (here.piece.terrain != there.piece.terrain) & a & b,
    }
}

#[inline]
pub(super) fn swap_cost<const PART: u8>(priced: &PricedDeal<'_>, here: &Cell, there: &Cell) -> i32 {
    let (a, b) = (here.piece, there.piece);
    let in_place = match PART {
        TERRAIN => {
            here.terrain_cost(b.terrain) - here.terrain_cost(a.terrain)
                + there.terrain_cost(a.terrain)
                - there.terrain_cost(b.terrain)
        }
        _ => {
            here.number_cost(b.number) - here.number_cost(a.number) + there.number_cost(a.number)
                - there.number_cost(b.number)
        }
    } - there.overlap;
    if PART == NUMBERS_ALONE {
        return in_place;
    }
    let ([new_a, new_b], costs) = (swapped::<PART>(a, b), priced.costs);
    let ports = here.port_cost(new_a, costs) - here.port_cost(a, costs)
        + there.port_cost(new_b, costs)
        - there.port_cost(b, costs);
    // Whichever part moves, the two resources trade numbers.
    let allowances = priced.allowances.of(a.terrain).exchange_cost(a.number, b.number)
        + priced.allowances.of(b.terrain).exchange_cost(b.number, a.number);
    in_place + ports + allowances * i32::from((a.terrain != b.terrain) & (a.number != b.number))
}
