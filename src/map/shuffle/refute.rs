//! Proofs that some wants can't be met together.
//!
//! Places are filled in reading order. Two fillings that leave the same pieces, the same counts and
//! the same values along their edge end alike, so only one is followed. Bans, spirals and symmetry
//! are left out, which only makes the wants easier.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::problem::Problem;
use crate::base::order::Order;
use crate::map::balance::land::{PRODUCTIVE, PackedTile};
use crate::map::want::{
    Code, Counter, Form, Geography, Tally, UNDEALT, code_of_port, code_of_tile,
};

/// The kinds of piece that one choice takes from a pile.
type Kinds = [Option<usize>; 2];

/// What a proof may take: some 0.3 s, and these bytes.
const MOST_STEPS: usize = 2_000_000;
const MOST_BYTES: usize = 32 << 20;

/// Where a pile's counts of each kind of piece are, among its own.
const TERRAIN: usize = 13;
const TRADES: usize = TERRAIN + 8;
const KINDS: usize = TRADES + 6;

pub(super) fn is_impossible(problem: &Problem, geography: &Geography, all: &[Counter]) -> bool {
    // A frame's ports are no loose pieces.
    let is_known = |counter: &&Counter| counter.form != Form::Ports || problem.frames.is_empty();
    let counters = Vec::from_iter(all.iter().filter(is_known));
    counters.iter().any(|counter| is_out_of_reach(problem, counter))
        || Walk::new(problem, geography, &counters).fill(0).is_continue()
}

/// Whether the count falls short even if every tile that can count does all that it can.
fn is_out_of_reach(problem: &Problem, counter: &Counter) -> bool {
    let (census, land) = (problem.census(), problem.land.len());
    let values = |terrain, number| {
        (0..land).map(move |at| counter.value(at, code_of_tile(PackedTile { terrain, number })))
    };
    let best = |terrain, number| i32::from(values(terrain, number).max().unwrap_or(0));
    let tiles_with = |bits: u8| -> usize {
        let has = |terrain, number| values(terrain, number).any(|value| value & bits > 0);
        let can_count = |&terrain: &u8| census.numbers().any(|(it, _)| has(terrain, it.get()));
        let tiles_of = |terrain: u8| census.tiles.get(usize::from(terrain)).unwrap_or(&census.gold);
        PRODUCTIVE.into_iter().filter(can_count).map(tiles_of).sum()
    };
    let most = match counter.form {
        Form::Sum => {
            let mut tokens = Vec::new();
            for (number, copies) in census.numbers() {
                let worth = PRODUCTIVE.map(|terrain| best(terrain, number.get())).into_iter().max();
                tokens.extend(std::iter::repeat_n(worth.unwrap_or(0), copies));
            }
            tokens.order();
            let deserts = (land - tokens.len()) as i32 * best(0, PackedTile::DESERT.number);
            tokens.iter().rev().take(tiles_with(u8::MAX)).sum::<i32>() + deserts
        }
        Form::Shared => tiles_with(1).min(tiles_with(2)) as i32,
        Form::Ports => problem.land.sites.len() as i32,
        Form::Corners(_) => 6 * land as i32,
        Form::Pairs | Form::Alike => 3 * land as i32,
    };
    most < counter.amount.least
}

struct Walk<'a> {
    problem: &'a Problem,
    tallies: Vec<Tally<'a>>,
    /// The tiles, each site after its last.
    order: Vec<usize>,
    /// At each depth, the filled tiles that touch an empty one, and those beside an empty site.
    edges: Vec<[Vec<usize>; 2]>,
    /// For each pile. Pieces that no want tells apart are counted as one kind.
    left: Vec<[u16; KINDS]>,
    dead_ends: HashSet<Box<[u8]>>,
    steps: usize,
    bytes: usize,
}

impl<'a> Walk<'a> {
    fn new(problem: &'a Problem, geography: &'a Geography, counters: &[&'a Counter]) -> Self {
        let (land, has_ports) = (&geography.land, counters.iter().any(|it| it.form == Form::Ports));
        let last_beside =
            |site: usize| land.sites[site].tiles.into_iter().filter(|&at| at < land.len()).max();
        let mut order = Vec::from_iter((0..land.len()).map(|tile| (tile, tile)));
        let sites = (0..land.sites.len()).filter(|_| has_ports);
        order.extend(
            sites.map(|site| (last_beside(site).unwrap_or(0), geography.place_of_site(site))),
        );
        order.order();
        let order = Vec::from_iter(order.into_iter().map(|(_, place)| place));
        let mut depths = vec![0; geography.place_count()];
        order.iter().enumerate().for_each(|(depth, &place)| depths[place] = depth);
        let mut edges = vec![[Vec::new(), Vec::new()]; order.len()];
        for tile in 0..land.len() {
            let sites = geography.sites_beside[tile].iter().map(|&at| geography.place_of_site(at));
            let ends =
                [land.touching(tile).map(|at| depths[at]).max(), sites.map(|at| depths[at]).max()];
            for (kind, end) in ends.into_iter().enumerate() {
                (depths[tile] + 1..=end.unwrap_or(0))
                    .for_each(|depth| edges[depth][kind].push(tile));
            }
        }

        let are_alike = |a, b| counters.iter().all(|counter| counter.confuses(a, b));
        let piece = |terrain, number| PackedTile { terrain, number };
        let numbers = || (2..=12).filter(|&number| number != 7);
        let like_number = |own: u8| {
            numbers()
                .find(|&it| PRODUCTIVE.iter().all(|&on| are_alike(piece(on, it), piece(on, own))))
        };
        let like_terrain = |own: u8| {
            PRODUCTIVE
                .into_iter()
                .find(|&it| numbers().all(|on| are_alike(piece(it, on), piece(own, on))))
        };
        let mut left = vec![[0; KINDS]; problem.piles.len()];
        for (pile, left) in problem.piles.iter().zip(&mut left) {
            left[usize::from(PackedTile::DESERT.number)] = pile.deserts as u16;
            let numbers = pile.numbers.iter().filter_map(|&it| like_number(it)).map(usize::from);
            let terrain = pile.terrain.iter().filter_map(|&it| like_terrain(it));
            let trades = pile.trades.iter().map(|&it| TRADES + usize::from(code_of_port(Some(it))));
            let kinds = numbers.chain(terrain.map(|it| TERRAIN + usize::from(it))).chain(trades);
            kinds.for_each(|kind| left[kind] += 1);
        }
        let tallies = counters.iter().map(|counter| Tally::new(counter, geography)).collect();
        Self { problem, tallies, order, edges, left, dead_ends: HashSet::new(), steps: 0, bytes: 0 }
    }

    /// Breaks off at a board that meets the wants, or when its budget is spent.
    fn fill(&mut self, depth: usize) -> ControlFlow<()> {
        self.steps += self.tallies.len();
        if self.tallies.iter().any(|it| only_grows(it.counter) && it.count > it.counter.amount.most)
        {
            return ControlFlow::Continue(());
        }
        let Some(&place) = self.order.get(depth) else {
            let is_met = self.tallies.iter().all(|tally| tally.miss() == 0);
            return if is_met { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        };
        let state = self.state(depth);
        if self.dead_ends.contains(&state) {
            return ControlFlow::Continue(());
        }
        (self.steps, self.bytes) = (self.steps + state.len() / 32, self.bytes + state.len() + 48);
        if self.steps > MOST_STEPS || self.bytes > MOST_BYTES {
            return ControlFlow::Break(());
        }
        let (pile, ways) = self.ways_to_fill(place);
        for (code, taken) in ways {
            taken.iter().flatten().for_each(|&kind| self.left[pile][kind] -= 1);
            self.tallies.iter_mut().for_each(|tally| tally.lay(place, code));
            self.fill(depth + 1)?;
            taken.iter().flatten().for_each(|&kind| self.left[pile][kind] += 1);
        }
        self.tallies.iter_mut().for_each(|tally| tally.lay(place, UNDEALT));
        self.dead_ends.insert(state);
        ControlFlow::Continue(())
    }

    /// The place's pile, and each piece that it can have, with the kinds that this takes from there.
    fn ways_to_fill(&self, place: usize) -> (usize, Vec<(Code, Kinds)>) {
        let problem = self.problem;
        let site = place.checked_sub(problem.land.len() + 1);
        let pile = site.map_or_else(|| problem.tile_piles[place], |site| problem.site_piles[site]);
        let parts = |written: Option<u8>, kinds: std::ops::Range<usize>, first: usize| {
            let loose = kinds.filter(move |&kind| written.is_none() && self.left[pile][kind] > 0);
            let loose = loose.map(move |kind| ((kind - first) as u8, Some(kind)));
            loose.chain(written.map(|part| (part, None)))
        };
        if let Some(site) = site {
            let written = problem.written_trades[site].map(|trade| code_of_port(Some(trade)));
            let ports = parts(written, TRADES..KINDS, TRADES);
            return (pile, ports.map(|(code, kind)| (code, [kind, None])).collect());
        }
        let (written, none) = (problem.written[place], PackedTile::NONE);
        let mut ways = Vec::new();
        for (number, token) in
            parts(Some(written.number).filter(|&it| it != none.number), 1..TERRAIN, 0)
        {
            if number != PackedTile::DESERT.number {
                let terrain = Some(written.terrain).filter(|&it| it != none.terrain);
                let way =
                    |(terrain, tile)| (code_of_tile(PackedTile { terrain, number }), [token, tile]);
                ways.extend(parts(terrain, TERRAIN..TRADES, TERRAIN).map(way));
            } else if token.is_none() || problem.desert_places.binary_search(&place).is_ok() {
                ways.push((code_of_tile(PackedTile::DESERT), [token, None]));
            }
        }
        (pile, ways)
    }

    /// All that the rest of the walk depends on.
    fn state(&self, depth: usize) -> Box<[u8]> {
        let mut state = Vec::from((depth as u16).to_le_bytes());
        for &left in self.left.as_flattened() {
            // One byte, unless there are many.
            state.extend(
                std::iter::repeat_n(u8::MAX, usize::from(left / 255)).chain([(left % 255) as u8]),
            );
        }
        for tally in &self.tallies {
            let amount = tally.counter.amount;
            let is_enough = only_grows(tally.counter) && amount.is_open();
            state.extend(
                tally.count.min(if is_enough { amount.least } else { i32::MAX }).to_le_bytes(),
            );
            let edge = match tally.counter.form {
                Form::Sum | Form::Shared => &[][..],
                Form::Ports => &self.edges[depth][1],
                Form::Pairs | Form::Alike | Form::Corners(_) => &self.edges[depth][0],
            };
            state.extend(edge.iter().map(|&tile| tally.value_at(tile)));
            state.extend(
                (tally.counter.form == Form::Shared)
                    .then(|| tally.numbers_held().to_le_bytes())
                    .into_iter()
                    .flatten(),
            );
        }
        state.into()
    }
}

/// Whether filling a place never lowers the count.
fn only_grows(counter: &Counter) -> bool {
    !matches!(counter.form, Form::Corners(amount) if !amount.is_open())
}
