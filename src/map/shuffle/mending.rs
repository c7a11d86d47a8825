//! The sampler's steps when there are wants or a symmetry. They go as they do for the rules alone,
//! with each want's cost added to the price of a swap.

use super::priced::Cell;
use super::search::{
    NUMBERS, NUMBERS_ALONE, PARTNERS, Search, TERRAIN, can_swap, is_taken, swap_cost, swapped,
};
use super::swap::Swap;
use super::symmetric;
use crate::base::rng::Rng;
use crate::map::balance::land::PackedTile;
use crate::map::want::{Form, code_of_tile};

/// How many partners are tried for a swap that look-ups can't price.
const TRIED_PARTNERS: usize = 6;

/// What is to move next.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    Number(usize),
    Terrain(usize),
    Whole(usize),
    Port(usize),
}

impl Search<'_> {
    /// Looks for a board that meets all, for about `budget` steps. It is left in `priced`.
    pub(super) fn run(&mut self, budget: usize, rng: &mut Rng) -> bool {
        match self.priced.costs.wants {
            None => self.run_with(budget, rng, Self::attempt),
            Some(_) => self.run_with(budget, rng, Self::attempt_with_wants),
        }
    }

    fn attempt_with_wants(&mut self, patience: usize, attempt: usize, rng: &mut Rng) -> bool {
        let is_symmetric = self.priced.problem.mates.is_some();
        self.shuffle_order(rng);
        if is_symmetric {
            if !symmetric::deal(&mut self.priced, rng) {
                return false;
            }
            self.priced.price_numbers();
        } else {
            self.deal_numbers(0, rng);
            self.priced.price_numbers();
            self.wants.count_numbers(&self.priced);
            if !self.mend_numbers_for_wants(patience, rng) {
                return false;
            }
            self.dealer.terrain(&mut self.priced, rng);
            self.dealer.ports(&mut self.priced, rng);
        }
        let ports_stay = is_symmetric || self.wants.mind_ports() || attempt % 2 == 1 && attempt > 2;
        self.priced.price_terrain(ports_stay);
        self.wants.count_all(&self.priced);
        self.mend_all_for_wants(2 * patience, ports_stay, rng)
            && (ports_stay || self.dealer.part_rich_ports(&mut self.priced, rng))
    }

    fn mend_numbers_for_wants(&mut self, patience: usize, rng: &mut Rng) -> bool {
        let is_at_fault = |cell: &Cell| cell.number_cost(cell.piece.number) > 0;
        for _ in 0..patience * usize::from(self.priced.problem.spirals.is_none()) {
            let by_rule = |rng: &mut Rng| self.culprit(rng, |it| is_at_fault(it) & it.moves_number);
            let Some(Next::Number(tile) | Next::Terrain(tile) | Next::Whole(tile)) =
                self.either(|rng| by_rule(rng).map(Next::Number), rng)
            else {
                break;
            };
            if self.priced.cells[tile].moves_number {
                self.swap_best_for_wants::<NUMBERS_ALONE>(tile, rng);
            }
        }
        self.wants.cost() == 0 && !self.priced.cells[self.priced.tiles()].iter().any(is_at_fault)
    }

    fn mend_all_for_wants(&mut self, patience: usize, has_ports: bool, rng: &mut Rng) -> bool {
        let is_plain = self.priced.problem.mates.is_none();
        for step in 0..patience + 2 * self.loose_sites.len() {
            let by_rule = |rng: &mut Rng| self.next_for_a_rule(step, has_ports, rng);
            match self.either(by_rule, rng) {
                None => break,
                Some(Next::Number(tile)) if is_plain => {
                    self.swap_best_for_wants::<NUMBERS>(tile, rng)
                }
                Some(Next::Terrain(tile)) if is_plain => {
                    self.swap_best_for_wants::<TERRAIN>(tile, rng)
                }
                Some(next) => self.try_swaps(next, rng),
            }
        }
        let tiles = &self.priced.cells[self.priced.tiles()];
        self.wants.cost() == 0 && !tiles.iter().any(|cell| self.priced.is_at_fault(cell))
    }

    /// A move for a rule or one for a want, whichever is needed.
    #[inline]
    fn either(&self, by_rule: impl Fn(&mut Rng) -> Option<Next>, rng: &mut Rng) -> Option<Next> {
        if self.wants.cost() > 0 && rng.below(2) == 0 {
            return self.next_for_a_want(rng);
        }
        by_rule(rng).or_else(|| self.next_for_a_want(rng))
    }

    #[inline]
    fn next_for_a_rule(&self, step: usize, has_ports: bool, rng: &mut Rng) -> Option<Next> {
        let is_at_fault = |cell: &Cell| self.priced.is_at_fault(cell);
        let is_rich = |&tile: &usize| {
            let cell = &self.priced.cells[tile];
            tile < self.priced.tiles().end && cell.port_cost(cell.piece, self.priced.costs) > 0
        };
        let rich_port = |rng: &mut Rng| {
            let sites = &self.priced.problem.land.sites;
            self.site(rng, |site| has_ports && sites[site].tiles.iter().any(is_rich))
                .map(Next::Port)
        };
        let Some(tile) = self.culprit(rng, is_at_fault) else { return rich_port(rng) };
        if is_rich(&tile)
            && rng.below(2) == 0
            && let Some(next) = rich_port(rng)
        {
            return Some(next);
        }
        Some(match self.is_number_to_move(tile, step, rng) {
            _ if self.priced.cells[tile].piece == PackedTile::DESERT => Next::Whole(tile),
            true => Next::Number(tile),
            false => Next::Terrain(tile),
        })
    }

    #[inline]
    fn next_for_a_want(&self, rng: &mut Rng) -> Option<Next> {
        let tally = self.wants.unmet(rng)?;
        let counter = tally.counter;
        // Too many are mended where they are. Too few may be mended anywhere.
        let is_picky =
            (tally.count > counter.amount.most || counter.is_of_pips) && rng.below(8) > 0;
        if counter.form == Form::Ports && (self.loose.is_empty() || rng.below(2) == 0) {
            let first_site = self.priced.cells.len();
            if let Some(site) = self.site(rng, |at| !is_picky || tally.involves(first_site + at)) {
                return Some(Next::Port(site));
            }
        }
        let cycle = &self.order[rng.below(self.loose.len())..][..self.loose.len()];
        let mut tiles = cycle.iter().map(|&tile| usize::from(tile));
        let tile = tiles.clone().find(|&tile| !is_picky || tally.involves(tile)).or(tiles.next())?;
        let cell = &self.priced.cells[tile];
        let terrain = counter.minds_terrain && cell.moves_terrain;
        let number = counter.minds_numbers && cell.moves_number;
        Some(match (terrain, number) {
            _ if cell.piece == PackedTile::DESERT || rng.below(12) == 0 => Next::Whole(tile),
            (true, true) if rng.below(3) == 0 => Next::Number(tile),
            (true, _) => Next::Terrain(tile),
            (_, true) => Next::Number(tile),
            _ => Next::Whole(tile),
        })
    }

    /// A loose port that `is_at_fault`, from a random start.
    fn site(&self, rng: &mut Rng, is_at_fault: impl Fn(usize) -> bool) -> Option<usize> {
        let mut sites = self.loose_sites.iter().copied().filter(|&site| is_at_fault(site));
        let count = sites.clone().count();
        sites.nth(rng.below(count))
    }

    /// The wants are priced only for partners that could be the best.
    #[inline]
    fn swap_best_for_wants<const PART: u8>(&mut self, tile: usize, rng: &mut Rng) {
        self.steps += 1 + self.wants.len() / 2;
        self.note_overlaps::<PART>(tile);
        let (priced, here) = (&self.priced, self.priced.cells[tile]);
        let [start, peers] = here.peers.map(usize::from);
        let (before, mut best, mut least) = (self.wants.cost(), None, i32::MAX / 2);
        for &other in &self.order[start + rng.below(peers)..][..peers.min(PARTNERS)] {
            let (other, there) = (usize::from(other), &priced.cells[usize::from(other)]);
            let by_rules = swap_cost::<PART>(priced, &here, there) - before;
            if by_rules < least && can_swap::<PART>(&here, there) {
                let [a, b] = swapped::<PART>(here.piece, there.piece).map(code_of_tile);
                let cost =
                    by_rules + self.wants.cost_with([(tile, a), (other, b)], least - by_rules);
                if cost < least {
                    (best, least) = (Some(other), cost);
                }
            }
        }
        self.clear_overlaps(tile);
        if let Some(other) = best.filter(|_| is_taken(least, rng)) {
            self.swap::<PART>(tile, other);
            [tile, other]
                .iter()
                .for_each(|&at| self.wants.lay(at, code_of_tile(self.priced.cells[at].piece)));
        }
    }

    /// Prices a few swaps by making and undoing them.
    fn try_swaps(&mut self, next: Next, rng: &mut Rng) {
        let (problem, mut best) = (self.priced.problem, None::<(i32, Swap)>);
        self.steps += 1;
        for _ in 0..TRIED_PARTNERS {
            let swap = match next {
                Next::Port(site) => {
                    let is_peer = |at: usize| problem.site_piles[at] == problem.site_piles[site];
                    self.site(rng, is_peer).and_then(|at| Swap::of_ports(&self.priced, [site, at]))
                }
                Next::Number(tile) | Next::Terrain(tile) | Next::Whole(tile) => {
                    let [start, peers] = self.priced.cells[tile].peers.map(usize::from);
                    let other = usize::from(self.order[start + rng.below(peers)]);
                    let parts = [next != Next::Number(tile), next != Next::Terrain(tile)];
                    Swap::of_tiles(&self.priced, [tile, other], parts)
                }
            };
            let Some(swap) = swap else { continue };
            self.steps += swap.sides(problem)[0].len() * (1 + self.wants.len() / 4);
            let cost = swap.make(&mut self.priced, &mut self.wants);
            if cost < 0 {
                return;
            }
            swap.make(&mut self.priced, &mut self.wants);
            best = best.filter(|&(least, _)| least <= cost).or(Some((cost, swap)));
        }
        if let Some((_, swap)) = best.filter(|&(cost, _)| is_taken(cost, rng)) {
            swap.make(&mut self.priced, &mut self.wants);
        }
    }
}
