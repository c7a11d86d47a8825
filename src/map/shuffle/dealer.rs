//! Dealing the loose pieces at random.

use super::pile::is_red;
use super::priced::PricedDeal;
use super::problem::Problem;
use crate::base::order::Order;
use crate::base::rng::Rng;
use crate::map::balance::land::PackedTile;
use crate::map::board::Trade;

/// Deals one zone after another.
#[derive(Clone, Debug)]
pub(super) struct Dealer(Vec<ZoneDealer>);

impl Dealer {
    pub fn new(problem: &Problem) -> Self {
        Self((0..problem.piles.len()).map(|pile| ZoneDealer::new(problem, pile)).collect())
    }

    /// Deals deserts and numbers, and says whether no red was dealt beside another.
    ///
    /// A zone starts over when two reds touch, at most `retries` times. Starting over, rather than
    /// mending, leaves every deal of one zone with the reds apart equally likely.
    pub fn numbers(&mut self, priced: &mut PricedDeal<'_>, retries: usize, rng: &mut Rng) -> bool {
        for zone in &self.0 {
            zone.number_holes.iter().for_each(|&at| priced.cells[usize::from(at)].piece.number = 0);
        }
        self.0
            .iter_mut()
            .fold(true, |are_apart, zone| are_apart & zone.numbers(priced, retries, rng))
    }

    /// Deals terrain under the numbers.
    pub fn terrain(&mut self, priced: &mut PricedDeal<'_>, rng: &mut Rng) {
        self.0.iter_mut().for_each(|zone| zone.terrain(priced, rng));
    }

    pub fn ports(&mut self, priced: &mut PricedDeal<'_>, rng: &mut Rng) {
        if !priced.problem.frames.is_empty() {
            return priced.put_frame(rng.below(priced.problem.frames.0.len()));
        }
        self.0.iter_mut().for_each(|zone| zone.ports(priced, rng));
    }

    /// Swaps loose ports until none is too rich, and says whether that worked.
    pub fn part_rich_ports(&mut self, priced: &mut PricedDeal<'_>, rng: &mut Rng) -> bool {
        let Problem { frames, land, .. } = priced.problem;
        if !frames.is_empty() {
            let frame = frames.draw(land, |site| priced.rich_resources(site), rng);
            return frame.map(|frame| priced.put_frame(frame)).is_some();
        }
        self.0.iter_mut().all(|zone| zone.part_rich_ports(priced, rng))
    }
}

#[derive(Clone, Debug)]
struct ZoneDealer {
    pile: usize,
    desert_places: usize,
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

impl ZoneDealer {
    fn new(problem: &Problem, pile: usize) -> Self {
        let holes = |is_hole: fn(PackedTile) -> bool| -> Vec<u16> {
            let tiles = problem.tiles_of(pile).filter(|&tile| is_hole(problem.written[tile]));
            tiles.map(|tile| tile as u16).collect()
        };
        let takes_desert = |&tile: &u16| problem.desert_places.binary_search(&tile.into()).is_ok();
        let mut number_holes = holes(|piece| piece.number == PackedTile::NONE.number);
        number_holes.order_by_key(|tile| !takes_desert(tile));
        let sites = (0..problem.site_piles.len()).filter(|&site| problem.site_piles[site] == pile);
        Self {
            pile,
            desert_places: number_holes.partition_point(takes_desert),
            number_holes,
            terrain_holes: holes(|piece| piece.terrain == PackedTile::NONE.terrain),
            port_holes: sites.filter(|&site| problem.written_trades[site].is_none()).collect(),
            reds: problem.piles[pile].numbers.iter().filter(|&&number| is_red(number)).count(),
            tiles: Vec::new(),
            terrain: Vec::new(),
            trades: Vec::new(),
            rich_resources: Vec::new(),
        }
    }

    fn numbers(&mut self, priced: &mut PricedDeal<'_>, retries: usize, rng: &mut Rng) -> bool {
        let pile = &priced.problem.piles[self.pile];
        let (deserts, holes) = (pile.deserts, self.number_holes.len());
        let mut dealt = 0;
        let mut are_apart = false;
        for retries_left in (0..=retries).rev() {
            self.tiles
                .iter()
                .take(dealt)
                .for_each(|&tile| priced.cells[usize::from(tile)].piece.number = 0);
            self.tiles.clone_from(&self.number_holes);
            for next in 0..deserts {
                self.tiles.swap(next, next + rng.below(self.desert_places - next));
            }
            (dealt, are_apart) = (deserts, true);
            while dealt < deserts + self.reds && (are_apart || retries_left == 0) {
                self.tiles.swap(dealt, dealt + rng.below(holes - dealt));
                let tile = usize::from(self.tiles[dealt]);
                are_apart &= !priced
                    .numbers_round(tile)
                    .iter()
                    .fold(false, |any, &number| any | is_red(number));
                priced.cells[tile].piece.number = pile.numbers[dealt - deserts];
                dealt += 1;
            }
            if are_apart {
                break;
            }
        }
        rng.shuffle(&mut self.tiles[dealt..]);
        let numbers = std::iter::repeat_n(&PackedTile::DESERT.number, deserts).chain(&pile.numbers);
        for (&tile, &number) in self.tiles.iter().zip(numbers) {
            priced.cells[usize::from(tile)].piece.number = number;
        }
        are_apart
    }

    fn terrain(&mut self, priced: &mut PricedDeal<'_>, rng: &mut Rng) {
        self.terrain.clone_from(&priced.problem.piles[self.pile].terrain);
        rng.shuffle(&mut self.terrain);
        let mut pile = self.terrain.iter();
        for &tile in &self.terrain_holes {
            let piece = &mut priced.cells[usize::from(tile)].piece;
            let drawn = if piece.number == PackedTile::DESERT.number { None } else { pile.next() };
            piece.terrain = drawn.copied().unwrap_or(PackedTile::DESERT.terrain);
        }
    }

    fn ports(&mut self, priced: &mut PricedDeal<'_>, rng: &mut Rng) {
        self.trades.clone_from(&priced.problem.piles[self.pile].trades);
        rng.shuffle(&mut self.trades);
        self.port_holes
            .iter()
            .zip(&self.trades)
            .for_each(|(&site, &trade)| priced.trades[site] = trade);
    }

    fn part_rich_ports(&mut self, priced: &mut PricedDeal<'_>, rng: &mut Rng) -> bool {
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
