//! Annealing on the score. It may pass through boards that break rules, and keeps the best that
//! breaks none.

use std::ops::Range;

use super::costs::Costs;
use super::priced::PricedDeal;
use super::problem::{Deal, Problem};
use super::swap::Swap;
use super::tallies::Tallies;
use super::want_tables::WantTables;
use crate::base::order::Order;
use crate::base::rng::Rng;
use crate::map::balance::land::Land;
use crate::map::balance::sums::ScoreSums;

const STEPS: usize = 2_000_000;
/// The first and last temperatures, and the price of a breach, times the number of tiles.
const HOT: f64 = 0.1;
const COLD: f64 = 0.01;
const PENALTY: f64 = 0.06;

/// Improves a deal, which meets the rules and is laid out in `priced`.
pub(super) fn improve(priced: &mut PricedDeal<'_>, deal: &mut Deal, rng: &mut Rng) {
    let problem = priced.problem;
    if problem.frames.is_empty() {
        return anneal(priced, deal, rng);
    }
    // A frame moves its ports' sites too, so the tiles are fitted to one, and then one to them.
    let framed = problem.with_frame(deal.frame);
    let costs = Costs::new(&framed, priced.costs.rules).with_wants(WantTables::of(&framed));
    let (mut in_frame, mut best) = (PricedDeal::new(&framed, &costs), Deal::default());
    in_frame.put_pieces(&deal.pieces);
    anneal(&mut in_frame, &mut best, rng);
    priced.put_pieces(&best.pieces);
    deal.pieces = best.pieces;
    let fitting = problem.frames.fitting(&problem.land, |site| priced.rich_resources(site));
    let score = |&frame: &usize| objective(problem, &Deal { frame, ..deal.clone() }).to_bits();
    let is_wanted = |&frame: &usize| problem.is_wanted(&Deal { frame, ..deal.clone() });
    deal.frame = fitting.filter(is_wanted).min_by_key(score).unwrap_or(deal.frame);
    problem.frames.lay(deal.frame, &mut deal.trades);
}

pub(super) fn objective(problem: &Problem, deal: &Deal) -> f64 {
    let board = problem.board(deal);
    match problem.frames.is_empty() {
        true => ScoreSums::new(&board, &problem.land).objective(),
        false => ScoreSums::new(&board, &Land::of(&board)).objective(),
    }
}

/// Leaves the best that it finds in `best`.
fn anneal(priced: &mut PricedDeal<'_>, best: &mut Deal, rng: &mut Rng) {
    let problem = priced.problem;
    priced.price_numbers();
    priced.price_terrain(true);
    priced.copy_to(best);
    let wants = &mut Tallies::new(priced.costs.wants.as_ref());
    wants.count_all(priced);
    let mut sums = ScoreSums::new(&problem.board(best), &problem.land);
    let moves = |&at: &usize| priced.cells[at].moves_number || priced.cells[at].moves_terrain;
    let tiles = Loose::new(priced.tiles().filter(moves), &problem.tile_piles);
    let sites = (0..priced.trades.len()).filter(|&site| problem.written_trades[site].is_none());
    let sites = Loose::new(sites, &problem.site_piles);
    let loose = tiles.0.len() + sites.0.len();
    let steps = STEPS.min(200 * loose.pow(3));
    // Small boards have time to start afresh; large ones need it all for one cooling.
    let rounds = if loose <= 32 { 8 } else { 1 };
    // One swap moves the score less on a larger board.
    let scale = 1.0 / problem.land.len() as f64;
    let cooling = libm::pow(COLD / HOT, rounds as f64 / steps.max(1) as f64);
    let (mut score, mut breaches) = (sums.objective(), 0);
    let mut best_score = score;

    for _ in 0..rounds {
        let mut heat = HOT * scale;
        for _ in 0..steps / rounds {
            heat *= cooling;
            let Some(swap) = propose(priced, &tiles, &sites, rng) else { continue };
            let tolerance = -heat * libm::log(1.0 - rng.fraction());
            let more_breaches = swap.make(priced, wants);
            // The price rises with the breaches, or a large board would never be free of them all.
            let penalty = PENALTY
                * scale
                * f64::from(more_breaches)
                * (1.0 + f64::from(breaches) / 8.0 + loose as f64 / 200.0);
            // A swap that breaks much is not worth scoring.
            if penalty > tolerance + 0.1 * scale {
                swap.make(priced, wants);
                continue;
            }
            measure(priced, swap, &mut sums);
            let new_score = sums.objective();
            if new_score - score + penalty > tolerance {
                swap.make(priced, wants);
                measure(priced, swap, &mut sums);
                continue;
            }
            (score, breaches) = (new_score, breaches + more_breaches);
            if breaches == 0 && score < best_score {
                best_score = score;
                priced.copy_to(best);
            }
        }
    }
}

/// Loose tiles or ports, zone by zone. Each has the stretch of the list that is its zone's.
struct Loose(Vec<(usize, Range<usize>)>);

impl Loose {
    fn new(places: impl Iterator<Item = usize>, piles: &[usize]) -> Self {
        let mut places = Vec::from_iter(places);
        places.order_by_key(|&place| piles[place]);
        let before = |pile: usize| places.partition_point(|&place| piles[place] < pile);
        Self(places.iter().map(|&at| (at, before(piles[at])..before(piles[at] + 1))).collect())
    }

    /// The one at `index`, and any other of its zone.
    fn pair(&self, index: usize, rng: &mut Rng) -> Option<(usize, usize)> {
        let (first, zone) = self.0.get(index)?;
        Some((*first, self.0[zone.start + rng.below(zone.len())].0))
    }
}

fn propose(priced: &PricedDeal<'_>, tiles: &Loose, sites: &Loose, rng: &mut Rng) -> Option<Swap> {
    let Some((first, second)) = tiles.pair(rng.below(tiles.0.len() + sites.0.len() / 2 + 1), rng)
    else {
        let (a, b) = sites.pair(rng.below(sites.0.len()), rng)?;
        return Swap::of_ports(priced, [a, b]);
    };
    Swap::of_tiles(
        priced,
        [first, second],
        [[true, false], [false, true], [true, true]][rng.below(3)],
    )
}

fn measure(priced: &PricedDeal<'_>, swap: Swap, sums: &mut ScoreSums<'_>) {
    for &place in swap.sides(priced.problem).into_iter().flatten() {
        match swap {
            Swap::Tiles { .. } => sums.put(place, priced.cells[place].piece),
            Swap::Ports(_) => sums.put_port(place, priced.trades[place]),
        }
    }
}
