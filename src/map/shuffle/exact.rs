//! Trying every deal, for proofs and for counting. It never picks the board that a seed gives,
//! because its order favours some places.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use super::costs::{Allowances, Costs, Excuse};
use super::pile::{Pile, is_red};
use super::problem::{Deal, Problem};
use super::rules::{ON_NUMBERS, RuleBit, RuleBits};
use crate::base::order::Order;
use crate::map::balance::land::{Land, PRODUCTIVE, PackedTile, TERRAIN_LANES, pips_of};
use crate::map::board::{Bans, Trade};

/// Shows `visit` each deal that meets the rules, and says whether that was all of them. It stops
/// early when `visit` says so, or when it has used up `budget` steps.
pub(super) fn for_each_deal(
    problem: &Problem,
    rules: RuleBits,
    budget: &mut usize,
    visit: &mut dyn FnMut(&Deal) -> ControlFlow<()>,
) -> bool {
    for_each_case(problem, |case| ExactWalk::new(case, rules, budget, visit).tile(0))
}

/// Whether it is proven, within `budget` steps, that no deal meets the rules.
pub(super) fn is_impossible(problem: &Problem, rules: RuleBits, budget: &mut usize) -> bool {
    let stop = &mut |_: &Deal| ControlFlow::Break(());
    for_each_case(problem, |case| {
        ExactWalk::new(&blurred(case, rules), rules, budget, stop).tile(0)
    }) || !problem.bans.is_empty() && for_each_deal(problem, rules, budget, stop)
}

fn for_each_case(problem: &Problem, mut walk: impl FnMut(&Problem) -> ControlFlow<()>) -> bool {
    match &problem.spirals {
        Some(layouts) => layouts.iter().try_for_each(|layout| walk(&problem.with_numbers(layout))),
        None => walk(problem),
    }
    .is_continue()
}

/// The problem with the pieces that `rules` can't tell apart made the same, so that it has far
/// fewer deals but a solution just when it had one before. It has no bans, which tell all apart.
fn blurred(problem: &Problem, rules: RuleBits) -> Problem {
    use RuleBit::*;
    let blur_number = |number: &mut u8| {
        *number = match *number {
            0 | 1 => *number,
            _ if !rules.is_disjoint(AdjacentSameNumber | RepeatedNumber) => *number,
            _ if !rules.is_disjoint(CornerPips | ResourcePips | RichPort) => {
                1 + pips_of(*number) as u8
            }
            _ if !rules.is_disjoint(AdjacentReds | StackedReds) && is_red(*number) => 6,
            2 | 12 if rules.contains(AdjacentRares) => 2,
            _ => 5,
        }
    };
    let mut blurred = Problem { bans: Bans::default(), ..problem.clone() };
    let written = blurred.written.iter_mut().map(|piece| &mut piece.number);
    written
        .chain(blurred.piles.iter_mut().flat_map(|pile| &mut pile.numbers))
        .for_each(blur_number);
    if rules.is_subset(ON_NUMBERS) {
        let written = blurred.written.iter_mut().filter(|piece| piece.is_productive());
        written.for_each(|piece| piece.terrain = 0);
        blurred.piles.iter_mut().for_each(|pile| pile.terrain.fill(0));
    }
    blurred
}

/// What is left to deal of a pile, by value.
struct Left {
    numbers: [usize; 13],
    terrain: [usize; TERRAIN_LANES],
    trades: Vec<(Trade, usize)>,
}

impl Left {
    fn of(pile: &Pile) -> Self {
        let copies = |pieces: &[u8], value: usize| {
            pieces.iter().filter(|&&piece| usize::from(piece) == value).count()
        };
        let mut numbers = std::array::from_fn(|number| copies(&pile.numbers, number));
        numbers[usize::from(PackedTile::DESERT.number)] = pile.deserts;
        let trades = pile.trades.chunk_by(|a, b| a == b).map(|same| (same[0], same.len()));
        Self {
            numbers,
            terrain: std::array::from_fn(|terrain| copies(&pile.terrain, terrain)),
            trades: trades.collect(),
        }
    }
}

struct ExactWalk<'a> {
    problem: &'a Problem,
    costs: Costs,
    budget: &'a mut usize,
    visit: &'a mut dyn FnMut(&Deal) -> ControlFlow<()>,
    order: Vec<usize>,
    /// With one more piece, for the sea.
    deal: Deal,
    allowances: Allowances,
    /// The resources of the written ports beside each tile, as bits.
    ports_beside: Vec<u8>,
    left: Vec<Left>,
    /// How many tiles of each resource are still to come, written or loose. Gold has no bounds
    /// on its pips, and so needs no count.
    to_come: [i32; TERRAIN_LANES],
}

impl<'a> ExactWalk<'a> {
    fn new(
        problem: &'a Problem,
        rules: RuleBits,
        budget: &'a mut usize,
        visit: &'a mut dyn FnMut(&Deal) -> ControlFlow<()>,
    ) -> Self {
        let costs = Costs::new(problem, rules);
        let mut ports_beside = vec![0; problem.land.len() + 1];
        for (site, trade) in problem.land.sites.iter().zip(&problem.written_trades) {
            let bit = trade.and_then(Trade::resource).map_or(0, |resource| 1 << resource as u8);
            site.tiles.iter().for_each(|&tile| ports_beside[tile] |= bit);
        }
        let tiles = problem.census().tiles;
        let pieces = problem.written.iter().copied().chain([PackedTile::NONE]).collect();
        let trades =
            problem.written_trades.iter().map(|trade| trade.unwrap_or(Trade::ANY)).collect();
        // Setting up costs about as much as this many steps, which counts with many spirals.
        *budget = budget.saturating_sub(500);
        Self {
            order: outwards(&problem.land),
            deal: Deal { pieces, trades, ..Deal::default() },
            allowances: costs.allowances.clone(),
            ports_beside,
            left: problem.piles.iter().map(Left::of).collect(),
            to_come: std::array::from_fn(|lane| tiles.get(lane).map_or(0, |&tiles| tiles as i32)),
            problem,
            costs,
            budget,
            visit,
        }
    }

    fn excuse(&self, tile: usize) -> Excuse {
        self.costs.excuses.get(tile).copied().unwrap_or_default()
    }

    fn step(&mut self) -> ControlFlow<()> {
        *self.budget = self.budget.saturating_sub(1);
        if *self.budget == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn tile(&mut self, depth: usize) -> ControlFlow<()> {
        self.step()?;
        let Some(&tile) = self.order.get(depth) else {
            return if self.problem.frames.is_empty() { self.port(0) } else { self.frame() };
        };
        let (written, pile) = (self.problem.written[tile], self.problem.tile_piles[tile]);
        let round = self.problem.land.neighbours[tile].map(|next| self.deal.pieces[next]);
        let number_costs = self.costs.among(round.map(|piece| piece.number));
        let is_loose = written.number == PackedTile::NONE.number;
        for number in 1..=12 {
            let lane = usize::from(number);
            let is_at_hand =
                if is_loose { self.left[pile].numbers[lane] > 0 } else { number == written.number };
            if !is_at_hand || number_costs[lane] > self.excuse(tile).number_cost {
                continue;
            }
            self.left[pile].numbers[lane] -= usize::from(is_loose);
            if number != PackedTile::DESERT.number {
                self.terrain_under(number, depth, round)?;
            } else if !is_loose || self.problem.desert_places.binary_search(&tile).is_ok() {
                self.deal.pieces[tile] = PackedTile::DESERT;
                self.tile(depth + 1)?;
            }
            self.left[pile].numbers[lane] += usize::from(is_loose);
        }
        self.deal.pieces[tile] = written;
        ControlFlow::Continue(())
    }

    fn terrain_under(
        &mut self,
        number: u8,
        depth: usize,
        round: [PackedTile; 6],
    ) -> ControlFlow<()> {
        let tile = self.order[depth];
        let (written, pile) = (self.problem.written[tile].terrain, self.problem.tile_piles[tile]);
        let (is_loose, excuse) = (written == PackedTile::NONE.terrain, self.excuse(tile));
        for terrain in PRODUCTIVE {
            let (lane, piece) = (usize::from(terrain), PackedTile { terrain, number });
            let is_at_hand =
                if is_loose { self.left[pile].terrain[lane] > 0 } else { terrain == written };
            if !is_at_hand
                || self.costs.same_resource > 0
                    && round.iter().filter(|other| other.terrain == terrain).count()
                        > excuse.same_resource.into()
                || self.costs.is_rich[usize::from(number)]
                    && self.ports_beside[tile] >> terrain & 1 == 1
                    && excuse.rich_ports == 0
            {
                continue;
            }
            self.step()?;
            self.allowances.count(piece, 1);
            self.to_come[lane] -= 1;
            let (allowance, to_come) = (self.allowances.of(terrain), self.to_come[lane]);
            // Each tile to come brings 1 to 5 pips.
            if !allowance.has_too_many(number)
                && allowance.pip_room >= to_come
                && allowance.pip_surplus + 5 * to_come >= 0
            {
                self.left[pile].terrain[lane] -= usize::from(is_loose);
                self.deal.pieces[tile] = piece;
                self.tile(depth + 1)?;
                self.left[pile].terrain[lane] += usize::from(is_loose);
            }
            self.to_come[lane] += 1;
            self.allowances.count(piece, -1);
        }
        ControlFlow::Continue(())
    }

    fn show(&mut self) -> ControlFlow<()> {
        self.deal.pieces.pop();
        let next = (self.visit)(&self.deal);
        self.deal.pieces.push(PackedTile::NONE);
        next
    }

    fn frame(&mut self) -> ControlFlow<()> {
        let Problem { frames, land, .. } = self.problem;
        let rich = |site: usize| {
            let beside = land.sites[site].tiles.map(|tile| self.deal.pieces[tile]);
            let rich = beside.iter().filter(|piece| self.costs.is_rich[usize::from(piece.number)]);
            rich.fold(0, |bits, piece| bits | 1 << piece.terrain)
        };
        let fitting: Vec<usize> = frames.fitting(land, rich).collect();
        // Going through the frames costs about as much as this many steps.
        *self.budget = self.budget.saturating_sub(frames.0.len() / 32);
        for frame in fitting {
            self.step()?;
            self.deal.frame = frame;
            frames.lay(frame, &mut self.deal.trades);
            self.show()?;
        }
        ControlFlow::Continue(())
    }

    fn port(&mut self, from: usize) -> ControlFlow<()> {
        self.step()?;
        let written = &self.problem.written_trades;
        let Some(site) = (from..written.len()).find(|&site| written[site].is_none()) else {
            return self.show();
        };
        let beside = self.problem.land.sites[site].tiles.map(|tile| self.deal.pieces[tile]);
        let pile = self.problem.site_piles[site];
        for kind in 0..self.left[pile].trades.len() {
            let (trade, left) = self.left[pile].trades[kind];
            let enriches = |piece: &PackedTile| {
                self.costs.is_rich[usize::from(piece.number)]
                    && trade.resource().is_some_and(|own| piece.resource() == Some(own))
            };
            if left > 0 && !beside.iter().any(enriches) {
                self.left[pile].trades[kind].1 -= 1;
                self.deal.trades[site] = trade;
                self.port(site + 1)?;
                self.left[pile].trades[kind].1 += 1;
            }
        }
        ControlFlow::Continue(())
    }
}

/// The tiles from the middle outwards, each beside one before it, so that rules bite early.
fn outwards(land: &Land) -> Vec<usize> {
    let offsets = land.offsets();
    let mut starts: Vec<usize> = (0..land.len()).collect();
    starts.order_by_key(|&tile| {
        (1e6 * offsets[tile].iter().map(|part| part * part).sum::<f64>()) as i64
    });
    let (mut order, mut is_seen) = (Vec::new(), vec![false; land.len()]);
    for start in starts {
        let mut queue = VecDeque::from([start]);
        while let Some(tile) = queue.pop_front() {
            if !std::mem::replace(&mut is_seen[tile], true) {
                order.push(tile);
                queue.extend(land.touching(tile));
            }
        }
    }
    order
}
