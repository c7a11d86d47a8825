//! A deal, with what every other piece would cost in each place kept up to date.

use super::costs::{Allowances, BREACH, Costs, Lanes};
use super::problem::{Deal, Problem};
use crate::map::balance::land::{PackedTile, TERRAIN_LANES, terrain_lane};
use crate::map::board::{Resource, Terrain, Trade};

#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub(super) struct Cell {
    /// What each number would cost here, by the rules on neighbours and corners.
    pub number_costs: Lanes,
    /// What each terrain would cost here, by its neighbours.
    pub terrain_costs: [u8; TERRAIN_LANES],
    /// What each terrain would cost here on a rich number, by the ports that are placed.
    pub port_costs: [u8; TERRAIN_LANES],
    pub neighbours: [u16; 6],
    pub piece: PackedTile,
    pub moves_terrain: bool,
    pub moves_number: bool,
    pub takes_desert: bool,
    /// For the search: where the loose tiles of its zone start in its order, and how many they are.
    pub peers: [u16; 2],
    /// Scratch for the search: what swapping with this neighbour is misjudged by.
    pub overlap: i32,
}

impl Cell {
    #[inline]
    pub fn number_cost(&self, number: u8) -> i32 {
        self.number_costs[usize::from(number & 15)].into()
    }

    #[inline]
    pub fn terrain_cost(&self, terrain: u8) -> i32 {
        self.terrain_costs[terrain_lane(terrain)].into()
    }

    #[inline]
    pub fn port_cost(&self, piece: PackedTile, costs: &Costs) -> i32 {
        i32::from(self.port_costs[terrain_lane(piece.terrain)])
            * i32::from(costs.is_rich[usize::from(piece.number & 15)])
    }
}

#[derive(Clone, Debug)]
pub(super) struct PricedDeal<'a> {
    pub problem: &'a Problem,
    pub costs: &'a Costs,
    /// One for each land tile, and a last for the sea, whose costs mean nothing.
    pub cells: Vec<Cell>,
    pub trades: Vec<Trade>,
    pub frame: usize,
    pub allowances: Allowances,
}

impl<'a> PricedDeal<'a> {
    pub fn new(problem: &'a Problem, costs: &'a Costs) -> Self {
        let sea = problem.land.len();
        let cell = |tile: usize| {
            let piece = problem.written.get(tile).copied().unwrap_or(PackedTile::NONE);
            Cell {
                number_costs: [0; 16],
                terrain_costs: [0; TERRAIN_LANES],
                port_costs: [0; TERRAIN_LANES],
                neighbours: problem
                    .land
                    .neighbours
                    .get(tile)
                    .unwrap_or(&[sea; 6])
                    .map(|next| next as u16),
                piece,
                moves_terrain: tile < sea && piece.terrain == PackedTile::NONE.terrain,
                moves_number: tile < sea
                    && piece.number == PackedTile::NONE.number
                    && problem.spirals.is_none(),
                takes_desert: false,
                peers: [0; 2],
                overlap: 0,
            }
        };
        let mut cells: Vec<Cell> = (0..=sea).map(cell).collect();
        problem
            .desert_places
            .iter()
            .for_each(|&tile| cells[tile].takes_desert = problem.spirals.is_none());
        let trades =
            problem.written_trades.iter().map(|trade| trade.unwrap_or(Trade::ANY)).collect();
        Self { problem, costs, cells, trades, frame: 0, allowances: costs.allowances.clone() }
    }

    pub fn tiles(&self) -> std::ops::Range<usize> {
        0..self.cells.len() - 1
    }

    /// Whether a tile has a part in breaking any rule, once all is priced.
    #[inline]
    pub fn is_at_fault(&self, cell: &Cell) -> bool {
        let PackedTile { terrain, number } = cell.piece;
        let cost = cell.number_cost(number)
            + cell.terrain_cost(terrain)
            + cell.port_cost(cell.piece, self.costs);
        (cost > 0) | self.allowances.of(terrain).blames(number)
    }

    /// Copies out the pieces, into a deal that is reused.
    pub fn copy_to(&self, deal: &mut Deal) {
        deal.pieces.clear();
        deal.pieces.extend(self.cells[self.tiles()].iter().map(|cell| cell.piece));
        deal.trades.clone_from(&self.trades);
        deal.frame = self.frame;
    }

    /// Changes all the tiles, before they are priced.
    pub fn put_pieces(&mut self, pieces: &[PackedTile]) {
        self.cells.iter_mut().zip(pieces).for_each(|(cell, &piece)| cell.piece = piece);
    }

    /// Changes all the ports, before they are priced.
    pub fn put_frame(&mut self, frame: usize) {
        self.frame = frame;
        self.problem.frames.lay(frame, &mut self.trades);
    }

    #[inline]
    pub fn numbers_round(&self, tile: usize) -> [u8; 6] {
        self.cells[tile].neighbours.map(|next| self.cells[usize::from(next)].piece.number)
    }

    /// Works out the numbers' costs afresh, after they were dealt.
    pub fn price_numbers(&mut self) {
        for tile in self.tiles() {
            self.cells[tile].number_costs = self.costs.among(self.numbers_round(tile));
        }
        for (cell, excuse) in self.cells.iter_mut().zip(&self.costs.excuses) {
            cell.number_costs[usize::from(cell.piece.number)] -= excuse.number_cost;
        }
    }

    /// Works out the terrain's costs afresh, with the written ports, or with them all.
    pub fn price_terrain(&mut self, with_all_ports: bool) {
        self.allowances.clone_from(&self.costs.allowances);
        for tile in self.tiles() {
            let round =
                self.cells[tile].neighbours.map(|next| self.cells[usize::from(next)].piece.terrain);
            let packed = round.iter().map(|&terrain| self.crowding(terrain)).sum::<u64>();
            let cell = &mut self.cells[tile];
            (cell.terrain_costs, cell.port_costs) = (packed.to_le_bytes(), [0; TERRAIN_LANES]);
            self.allowances.count(cell.piece, 1);
        }
        for site in 0..self.trades.len() {
            if with_all_ports || self.problem.written_trades[site].is_some() {
                self.count_port(site, BREACH);
            }
        }
        for (cell, excuse) in self.cells.iter_mut().zip(&self.costs.excuses) {
            let terrain = usize::from(cell.piece.terrain);
            cell.terrain_costs[terrain] -= BREACH as u8 * excuse.same_resource;
            cell.port_costs[terrain] -= BREACH as u8 * excuse.rich_ports;
        }
    }

    /// What a tile of `terrain` adds to its neighbours' `terrain_costs`, as one word. Deserts
    /// are priced with the numbers.
    #[inline]
    fn crowding(&self, terrain: u8) -> u64 {
        const LANES: u64 =
            u64::MAX >> (8 * (TERRAIN_LANES - Resource::COUNT)) | 0xFF << (8 * Terrain::Gold as u8);
        ((self.costs.same_resource as u64) << (8 * terrain_lane(terrain))) & LANES
    }

    fn count_port(&mut self, site: usize, change: i32) {
        let Some(resource) = self.trades[site].resource() else { return };
        for tile in self.problem.land.sites[site].tiles {
            let cost = &mut self.cells[tile].port_costs[resource as usize];
            *cost = cost.wrapping_add(change as u8);
        }
    }

    /// The resources whose port would be too rich at `site`, as bits.
    #[inline]
    pub fn rich_resources(&self, site: usize) -> u8 {
        let bit = |piece: PackedTile| {
            u8::from(self.costs.is_rich[usize::from(piece.number & 15)])
                << terrain_lane(piece.terrain)
        };
        self.problem.land.sites[site]
            .tiles
            .iter()
            .fold(0, |bits, &tile| bits | bit(self.cells[tile].piece))
    }

    /// Changes a port that is priced, and gives the change in cost.
    pub fn put_port(&mut self, site: usize, trade: Trade) -> i32 {
        let tiles = self.problem.land.sites[site].tiles;
        let cost = |priced: &Self| -> i32 {
            tiles
                .iter()
                .map(|&tile| priced.cells[tile].port_cost(priced.cells[tile].piece, priced.costs))
                .sum()
        };
        let before = cost(self);
        self.count_port(site, -BREACH);
        self.trades[site] = trade;
        self.count_port(site, BREACH);
        cost(self) - before
    }

    /// Changes a number, with no thought for terrain or allowances.
    #[inline]
    pub fn put_number(&mut self, tile: usize, new: u8) {
        let old = std::mem::replace(&mut self.cells[tile].piece.number, new);
        let (neighbours, numbers) = (self.cells[tile].neighbours, self.numbers_round(tile));
        let change: [Lanes; 6] = numbers.map(|other| {
            let (now, before) = (self.costs.corner(new, other), self.costs.corner(old, other));
            std::array::from_fn(|lane| now[lane].wrapping_sub(before[lane]))
        });
        for side in 0..6 {
            let (left, right) = (change[(side + 5) % 6], change[(side + 1) % 6]);
            let costs = &mut self.cells[usize::from(neighbours[side])].number_costs;
            *costs = std::array::from_fn(|lane| {
                costs[lane].wrapping_add(left[lane]).wrapping_add(right[lane])
            });
        }
    }

    /// Changes a piece, and keeps every cost up to date.
    #[inline]
    pub fn put(&mut self, tile: usize, new: PackedTile) {
        let old = self.cells[tile].piece;
        self.allowances.count(old, -1);
        self.allowances.count(new, 1);
        if new.number != old.number {
            self.put_number(tile, new.number);
        }
        let change = self.crowding(new.terrain).wrapping_sub(self.crowding(old.terrain));
        self.cells[tile].piece = new;
        for next in self.cells[tile].neighbours {
            let costs = &mut self.cells[usize::from(next)].terrain_costs;
            *costs = u64::from_le_bytes(*costs).wrapping_add(change).to_le_bytes();
        }
    }

    /// The change in cost that [`PricedDeal::put`] would make.
    pub fn put_cost(&self, tile: usize, new: PackedTile) -> i32 {
        let (cell, old) = (&self.cells[tile], self.cells[tile].piece);
        let in_place = |piece: PackedTile| {
            cell.number_cost(piece.number)
                + cell.terrain_cost(piece.terrain)
                + cell.port_cost(piece, self.costs)
        };
        let allowances = match () {
            () if old == new => 0,
            () if old.terrain == new.terrain => {
                self.allowances.of(old.terrain).exchange_cost(old.number, new.number)
            }
            () => {
                self.allowances.of(old.terrain).exchange_cost(old.number, 0)
                    + self.allowances.of(new.terrain).exchange_cost(0, new.number)
            }
        };
        in_place(new) - in_place(old) + allowances
    }
}
