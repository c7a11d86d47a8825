//! A board's land as flat tables, for code that goes over it millions of times.

use super::violation::beside_port;
use crate::base::hex::Hex;
use crate::base::order::Order;
use crate::map::board::{Number, Resource, Slot, Template, Terrain, Tile, Trade};

/// How many entries a table by terrain has. They fill one word.
pub(crate) const TERRAIN_LANES: usize = 8;

const _: () = assert!(
    (Terrain::Gold as usize) < TERRAIN_LANES && TERRAIN_LANES.is_power_of_two(),
    "the shuffler's tables by terrain need more lanes"
);

const GOLD: u8 = Terrain::Gold as u8;
/// The terrain that takes a token.
pub(crate) const PRODUCTIVE: [u8; Resource::COUNT + 1] = [0, 1, 2, 3, 4, GOLD];

/// A terrain's entry in such a table. The mask changes nothing, but saves a bounds check.
#[inline]
pub(crate) fn terrain_lane(terrain: u8) -> usize {
    usize::from(terrain) & (TERRAIN_LANES - 1)
}

/// A land tile as two small numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PackedTile {
    /// A [`Terrain`] as a number, which if it yields one is also its [`Resource`].
    pub terrain: u8,
    /// The token's value, [`PackedTile::DESERT`]'s 1, or [`PackedTile::NONE`]'s 0.
    pub number: u8,
}

impl PackedTile {
    /// Sea, or a place that is not yet filled.
    pub const NONE: Self = Self { terrain: Terrain::Sea as u8, number: 0 };
    pub const DESERT: Self = Self { terrain: Terrain::Desert as u8, number: 1 };

    /// What is written in a slot, with the parts of [`PackedTile::NONE`] for what is not.
    pub fn of(slot: Slot) -> Self {
        match slot.terrain() {
            Some(Terrain::Desert) => Self::DESERT,
            terrain => Self {
                terrain: terrain.unwrap_or(Terrain::Sea) as u8,
                number: slot.number().map_or(0, Number::get),
            },
        }
    }

    #[inline]
    pub fn slot(self) -> Slot {
        match self {
            Self::DESERT => Tile::Desert.into(),
            Self { terrain: GOLD, number } => Slot::numbered(Terrain::Gold, Number::new(number)),
            _ => Slot::producer(self.resource(), Number::new(self.number)),
        }
    }

    pub fn resource(self) -> Option<Resource> {
        Resource::ALL.get(usize::from(self.terrain)).copied()
    }

    /// Whether its terrain is known, and takes a token.
    #[inline]
    pub fn is_productive(self) -> bool {
        usize::from(self.terrain) < Resource::COUNT || self.terrain == GOLD
    }

    pub fn pips(self) -> i32 {
        pips_of(self.number)
    }
}

#[inline]
pub(crate) fn pips_of(number: u8) -> i32 {
    const PIPS: [i32; 16] = {
        let mut pips = [0; 16];
        let mut value = 0;
        while value < 16 {
            if let Some(number) = Number::new(value) {
                pips[value as usize] = number.pips() as i32;
            }
            value += 1;
        }
        pips
    };
    PIPS[usize::from(number & 15)]
}

/// Where a port stands.
#[derive(Clone, Debug)]
pub(crate) struct PortSite {
    /// Its position among all the board's slots.
    pub slot: usize,
    /// Which of that slot's ports it is.
    pub nth: usize,
    pub hex: Hex,
    /// The tile that it faces, then those on either side.
    pub tiles: [usize; 3],
}

impl PortSite {
    /// What a board's `slots` have here, as sea with that port alone.
    pub fn port(&self, slots: &[Slot]) -> Slot {
        slots[self.slot].ports().nth(self.nth).unwrap_or(Slot::SEA)
    }

    #[inline]
    pub fn put(&self, slots: &mut [Slot], trade: Option<Trade>) {
        slots[self.slot] = slots[self.slot].with_trade(self.nth, trade);
    }
}

/// Land tiles are numbered in reading order, and all sea is the one tile after the last.
#[derive(Clone, Debug)]
pub(crate) struct Land {
    pub hexes: Vec<Hex>,
    /// Each tile's position among all the board's slots.
    pub slots: Vec<usize>,
    /// Clockwise, so that two in a row share a corner with the tile.
    pub neighbours: Vec<[usize; 6]>,
    pub sites: Vec<PortSite>,
}

impl Land {
    pub fn of(board: &Template) -> Self {
        let hexes: Vec<Hex> = board.land().map(|(hex, _)| hex).collect();
        let slots: Vec<usize> = hexes.iter().filter_map(|&hex| board.index_of(hex)).collect();
        let mut tile_in_slot = vec![hexes.len(); board.slot_list().len()];
        slots.iter().enumerate().for_each(|(tile, &slot)| tile_in_slot[slot] = tile);
        let tile_at = |hex| board.index_of(hex).map_or(hexes.len(), |slot| tile_in_slot[slot]);
        let neighbours = hexes.iter().map(|hex| hex.neighbours().map(tile_at)).collect();
        let mut sites = Vec::new();
        for (slot, (hex, sea)) in
            board.slots().enumerate().filter(|(_, it)| it.1.port_side().is_some())
        {
            let site = |(nth, side)| PortSite {
                slot,
                nth,
                hex,
                tiles: beside_port(hex, side).map(tile_at),
            };
            sites.extend(sea.ports().filter_map(Slot::port_side).enumerate().map(site));
        }
        Self { hexes, slots, neighbours, sites }
    }

    pub fn len(&self) -> usize {
        self.hexes.len()
    }

    /// The land tiles that touch `tile`.
    pub fn touching(&self, tile: usize) -> impl Iterator<Item = usize> + '_ {
        self.neighbours[tile].into_iter().filter(|&other| other < self.len())
    }

    /// Makes `tile` touch nothing.
    pub fn cut_off(&mut self, tile: usize) {
        let sea = self.len();
        for (side, next) in self.neighbours[tile].into_iter().enumerate().filter(|own| own.1 < sea)
        {
            self.neighbours[next][(side + 3) % 6] = sea;
        }
        self.neighbours[tile] = [sea; 6];
    }

    /// The smallest disc round the middle of `tiles` in which `deserts` fit without touching.
    pub fn middle(&self, tiles: &[usize], deserts: usize) -> Vec<usize> {
        let offsets = offsets(&Vec::from_iter(tiles.iter().map(|&tile| self.hexes[tile])));
        let distances = offsets.iter().map(|[x, y]| ((x * x + y * y) * 1e6).round() as i64);
        let mut nearest: Vec<(i64, usize)> = distances.zip(tiles.iter().copied()).collect();
        nearest.order();
        let mut disc = Vec::new();
        for ring in nearest.chunk_by(|a, b| a.0 == b.0) {
            disc.extend(ring.iter().map(|&(_, tile)| tile));
            let mut is_taken = vec![false; self.len()];
            for &tile in disc.iter().rev() {
                is_taken[tile] = self.touching(tile).all(|other| !is_taken[other]);
            }
            if is_taken.iter().filter(|&&taken| taken).count() >= deserts {
                break;
            }
        }
        disc
    }

    /// How many corners touch it.
    pub fn corner_count(&self) -> usize {
        let sixths = |round: &[usize; 6], side: usize| {
            6 / (1
                + usize::from(round[side] < self.len())
                + usize::from(round[(side + 1) % 6] < self.len()))
        };
        self.neighbours
            .iter()
            .map(|round| (0..6).map(|side| sixths(round, side)).sum::<usize>())
            .sum::<usize>()
            / 6
    }

    pub fn offsets(&self) -> Vec<[f64; 2]> {
        offsets(&self.hexes)
    }
}

/// Each one's offset from the middle of them all, in tile widths.
fn offsets(hexes: &[Hex]) -> Vec<[f64; 2]> {
    let count = hexes.len() as i64;
    let points = || hexes.iter().map(|hex| hex.point());
    let (x, y) = points().fold((0, 0), |(x, y), point| (x + point.x, y + point.y));
    // Whole numbers until the last step, so that tiles alike by symmetry tie exactly.
    let scaled = |offset: i64, unit: f64| offset as f64 / count as f64 * unit;
    points()
        .map(|p| [scaled(p.x * count - x, 0.5), scaled(p.y * count - y, 12_f64.sqrt().recip())])
        .collect()
}
