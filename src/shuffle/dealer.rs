//! Dealing the loose pieces at random.

use super::priced::PricedDeal;
use super::problem::{Problem, is_red};
use crate::balance::land::PackedTile;
use crate::board::Trade;
use crate::rng::Rng;

#[derive(Clone, Debug)]
pub(super) struct Dealer {
    /// The tiles with no number written, those that may take a desert first.
    number_holes: Vec<u16>,
    terrain_holes: Vec<u16>,
    port_holes: Vec<usize>,
    reds: usize,
    tiles: Vec<u16>,
    terrain: Vec<u8>,
    trades: Vec<Trade>,
    rich_resources: Vec<u8>,
}

impl Dealer {
    pub fn new(problem: &Problem) -> Self {
        let holes = |is_hole: fn(PackedTile) -> bool| -> Vec<u16> {
            (0..)
                .zip(&problem.written)
                .filter(|&(_, &piece)| is_hole(piece))
                .map(|(tile, _)| tile)
                .collect()
        };
        let mut number_holes = holes(|piece| piece.number == PackedTile::NONE.number);
        number_holes
            .sort_by_key(|&tile| problem.desert_places.binary_search(&tile.into()).is_err());
        let sites = 0..problem.written_trades.len();
        Self {
            number_holes,
            terrain_holes: holes(|piece| piece.terrain == PackedTile::NONE.terrain),
            port_holes: sites.filter(|&site| problem.written_trades[site].is_none()).collect(),
            reds: problem.loose_numbers.iter().filter(|&&number| is_red(number)).count(),
            tiles: Vec::new(),
            terrain: Vec::new(),
            trades: Vec::new(),
            rich_resources: Vec::new(),
        }
    }

    /// Deals deserts and numbers, and says whether no red was dealt beside another.
    ///
    /// It starts over when two reds touch, at most `retries` times. Starting over, rather than
    /// mending, leaves every deal with the reds apart equally likely.
    pub fn numbers(&mut self, priced: &mut PricedDeal<'_>, retries: usize, rng: &mut Rng) -> bool {
        let problem = priced.problem;
        let (deserts, holes) = (problem.loose_deserts, self.number_holes.len());
        self.number_holes.iter().for_each(|&tile| priced.cells[usize::from(tile)].piece.number = 0);
        let mut dealt = 0;
        let mut are_apart = false;
        for retries_left in (0..=retries).rev() {
            self.tiles
                .iter()
                .take(dealt)
                .for_each(|&tile| priced.cells[usize::from(tile)].piece.number = 0);
            self.tiles.clone_from(&self.number_holes);
            for next in 0..deserts {
                self.tiles.swap(next, next + rng.below(problem.desert_places.len() - next));
            }
            (dealt, are_apart) = (deserts, true);
            while dealt < deserts + self.reds && (are_apart || retries_left == 0) {
                self.tiles.swap(dealt, dealt + rng.below(holes - dealt));
                let tile = usize::from(self.tiles[dealt]);
                are_apart &= !priced
                    .numbers_round(tile)
                    .iter()
                    .fold(false, |any, &number| any | is_red(number));
                priced.cells[tile].piece.number = problem.loose_numbers[dealt - deserts];
                dealt += 1;
            }
            if are_apart {
                break;
            }
        }
        rng.shuffle(&mut self.tiles[dealt..]);
        let numbers =
            std::iter::repeat_n(&PackedTile::DESERT.number, deserts).chain(&problem.loose_numbers);
        for (&tile, &number) in self.tiles.iter().zip(numbers) {
            priced.cells[usize::from(tile)].piece.number = number;
        }
        are_apart
    }

    /// Deals terrain under the numbers.
    pub fn terrain(&mut self, priced: &mut PricedDeal<'_>, rng: &mut Rng) {
        self.terrain.clone_from(&priced.problem.loose_terrain);
        rng.shuffle(&mut self.terrain);
        let mut pile = self.terrain.iter();
        for &tile in &self.terrain_holes {
            let piece = &mut priced.cells[usize::from(tile)].piece;
            let drawn = if piece.number == PackedTile::DESERT.number { None } else { pile.next() };
            piece.terrain = drawn.copied().unwrap_or(PackedTile::DESERT.terrain);
        }
    }

    pub fn ports(&mut self, priced: &mut PricedDeal<'_>, rng: &mut Rng) {
        if !priced.problem.frames.is_empty() {
            return priced.put_frame(rng.below(priced.problem.frames.0.len()));
        }
        self.trades.clone_from(&priced.problem.loose_trades);
        rng.shuffle(&mut self.trades);
        self.port_holes
            .iter()
            .zip(&self.trades)
            .for_each(|(&site, &trade)| priced.trades[site] = trade);
    }

    /// Swaps loose ports until none is too rich, and says whether that worked.
    pub fn part_rich_ports(&mut self, priced: &mut PricedDeal<'_>, rng: &mut Rng) -> bool {
        let Problem { frames, land, .. } = priced.problem;
        if !frames.is_empty() {
            let frame = frames.draw(land, |site| priced.rich_resources(site), rng);
            return frame.map(|frame| priced.put_frame(frame)).is_some();
        }
        self.rich_resources.clear();
        self.rich_resources.extend(self.port_holes.iter().map(|&site| priced.rich_resources(site)));
        let is_rich = |hole: usize, trade: Trade| {
            i32::from(
                trade.resource().is_some_and(|own| self.rich_resources[hole] >> own as u8 & 1 == 1),
            )
        };
        let holes = self.port_holes.len();
        let mut rich: i32 = (0..holes).map(|hole| is_rich(hole, self.trades[hole])).sum();
        for _ in 0..40 * holes {
            if rich == 0 {
                break;
            }
            let a = rng.below(holes);
            if is_rich(a, self.trades[a]) == 1 {
                let b = rng.below(holes);
                let change = is_rich(a, self.trades[b]) + is_rich(b, self.trades[a])
                    - 1
                    - is_rich(b, self.trades[b]);
                if change <= 0 {
                    self.trades.swap(a, b);
                    rich += change;
                }
            }
        }
        self.port_holes
            .iter()
            .zip(&self.trades)
            .for_each(|(&site, &trade)| priced.trades[site] = trade);
        rich == 0
    }
}
