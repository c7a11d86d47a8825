//! The running sums behind the scores, kept up to date as pieces move.

use super::land::{Land, PackedTile};
use crate::map::board::{Resource, Template, Trade};

/// Sums over some tiles, each with a weight.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mass {
    pub weight: i32,
    /// The weight on one side of each line through the centre, less that on the other.
    pub across_lines: [i32; 3],
    /// The weighted offsets from the middle of the land.
    pub moment: [f64; 2],
}

#[derive(Clone, Debug)]
struct TilePosition {
    side_of_lines: [i32; 3],
    offset: [f64; 2],
    sites: Vec<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct ScoreSums<'a> {
    land: &'a Land,
    positions: Vec<TilePosition>,
    pieces: Vec<PackedTile>,
    trades: Vec<Trade>,
    is_base_hexagon: bool,
    /// The root mean square of the tiles' distances from the middle.
    pub(super) radius: f64,
    pub(super) touching_pairs: usize,
    pub(super) tiles: [Mass; Resource::COUNT],
    gold: Mass,
    pub(super) all_pips: Mass,
    pub(super) pips: [i32; Resource::COUNT],
    pub(super) same_resource_pairs: i32,
    pub(super) same_number_pairs: i32,
    port_values: Vec<i64>,
    port_sum: i64,
    port_squares: i64,
}

impl<'a> ScoreSums<'a> {
    pub fn new(board: &Template, land: &'a Land) -> Self {
        let (centre, offsets) = (board.centre(), land.offsets());
        let mut positions: Vec<TilePosition> = (land.hexes.iter().zip(&offsets))
            .map(|(hex, &offset)| {
                let at = hex.minus(centre);
                TilePosition {
                    side_of_lines: [at.q, at.r, -at.q - at.r].map(i32::signum),
                    offset,
                    sites: Vec::new(),
                }
            })
            .collect();
        for (index, site) in land.sites.iter().enumerate() {
            site.tiles
                .iter()
                .filter(|&&tile| tile < land.len())
                .for_each(|&tile| positions[tile].sites.push(index));
        }
        let squares: f64 = offsets.iter().map(|[x, y]| x * x + y * y).sum();
        let slots = board.slot_list();
        let mut sums = Self {
            land,
            positions,
            pieces: vec![PackedTile::NONE; land.len() + 1],
            trades: land
                .sites
                .iter()
                .map(|site| site.port(slots).trade().unwrap_or(Trade::ANY))
                .collect(),
            is_base_hexagon: board.is_base_hexagon(),
            radius: (squares / land.len().max(1) as f64).sqrt(),
            touching_pairs: (0..land.len()).map(|tile| land.touching(tile).count()).sum::<usize>()
                / 2,
            tiles: Default::default(),
            gold: Mass::default(),
            all_pips: Mass::default(),
            pips: Default::default(),
            same_resource_pairs: 0,
            same_number_pairs: 0,
            port_values: vec![0; land.sites.len()],
            port_sum: 0,
            port_squares: 0,
        };
        for (tile, &slot) in land.slots.iter().enumerate() {
            sums.put(tile, PackedTile::of(slots[slot]));
        }
        sums
    }

    pub(super) fn is_base_hexagon(&self) -> bool {
        self.is_base_hexagon
    }

    pub fn put(&mut self, tile: usize, piece: PackedTile) {
        self.count(tile, -1);
        self.pieces[tile] = piece;
        self.count(tile, 1);
        for index in 0..self.positions[tile].sites.len() {
            self.value_port(self.positions[tile].sites[index]);
        }
    }

    pub fn put_port(&mut self, site: usize, trade: Trade) {
        self.trades[site] = trade;
        self.value_port(site);
    }

    fn count(&mut self, tile: usize, sign: i32) {
        let (piece, position) = (self.pieces[tile], &self.positions[tile]);
        let own = match piece.resource() {
            Some(resource) => {
                self.pips[resource as usize] += sign * piece.pips();
                &mut self.tiles[resource as usize]
            }
            None if piece.is_productive() => &mut self.gold,
            None => return,
        };
        for (mass, weight) in [(own, sign), (&mut self.all_pips, sign * piece.pips())] {
            mass.weight += weight;
            (0..3)
                .for_each(|line| mass.across_lines[line] += weight * position.side_of_lines[line]);
            (0..2).for_each(|axis| mass.moment[axis] += f64::from(weight) * position.offset[axis]);
        }
        for other in self.land.neighbours[tile].map(|other| self.pieces[other]) {
            self.same_resource_pairs += sign * i32::from(other.terrain == piece.terrain);
            self.same_number_pairs += sign * i32::from(other.number == piece.number);
        }
    }

    /// A port is worth its better corner's pips, with those of its own resource doubled.
    fn value_port(&mut self, site: usize) {
        let own = self.trades[site].resource().map(|resource| resource as u8);
        let [faced, left, right] = self.land.sites[site].tiles.map(|tile| {
            let piece = self.pieces[tile];
            i64::from(piece.pips()) << u8::from(own == Some(piece.terrain))
        });
        let value = faced + left.max(right);
        let old = std::mem::replace(&mut self.port_values[site], value);
        self.port_sum += value - old;
        self.port_squares += value * value - old * old;
    }

    /// The sum of the squared distances of the ports' values from their mean.
    pub(super) fn port_scatter(&self) -> f64 {
        let ports = self.port_values.len().max(1) as i64;
        (self.port_squares * ports - self.port_sum * self.port_sum) as f64 / ports as f64
    }

    /// The standard deviation of the ports' values, over their mean.
    pub(super) fn port_variation(&self) -> f64 {
        (self.port_scatter() * self.port_values.len() as f64).sqrt() / self.port_sum.max(1) as f64
    }

    pub(super) fn numbered(&self) -> i32 {
        self.tiles.iter().map(|mass| mass.weight).sum::<i32>() + self.gold.weight
    }

    /// Each resource's pips, and its share of all pips.
    pub(super) fn pips_and_shares(&self) -> impl Iterator<Item = (f64, f64)> + '_ {
        let per_tile = f64::from(self.all_pips.weight) / f64::from(self.numbered().max(1));
        (self.pips.iter().zip(&self.tiles))
            .map(move |(&pips, tiles)| (pips.into(), per_tile * f64::from(tiles.weight)))
    }
}
