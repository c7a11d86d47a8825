//! What many rules ask of a board, found in one pass.

use crate::base::hex::Hex;
use crate::map::board::{Slot, Template, Terrain, Tile};

pub(super) struct Tally {
    /// The land that lies face up.
    pub land: usize,
    pub ports: Vec<(Hex, Slot)>,
    pub has_holes: bool,
    /// By terrain: the tiles that lie face up, and the pips with those under fog.
    tiles: [u32; Terrain::ALL.len()],
    pub pips: [u32; Terrain::ALL.len()],
}

impl Tally {
    pub fn of(board: &Template) -> Self {
        let (land, has_holes, tiles, pips) = Default::default();
        let mut tally = Self { land, ports: Vec::with_capacity(16), has_holes, tiles, pips };
        for (hex, slot) in board.slots() {
            match slot {
                Slot::Tile(Tile::Producer(resource, number)) => {
                    tally.tiles[resource.terrain() as usize] += 1;
                    tally.pips[resource.terrain() as usize] += u32::from(number.pips());
                    tally.land += 1;
                }
                Slot::SEA => {}
                Slot::Tile(Tile::Sea(Some(_))) => tally.ports.push((hex, slot)),
                _ => {
                    tally.land += usize::from(slot.is_land());
                    tally.ports.extend(slot.ports().map(|port| (hex, port)));
                    slot.terrain().into_iter().for_each(|it| tally.tiles[it as usize] += 1);
                    tally.add_pips(slot);
                }
            }
        }
        board.stack().for_each(|slot| tally.add_pips(slot));
        tally
    }

    fn add_pips(&mut self, slot: Slot) {
        match slot.tile() {
            Some(tile) => self.pips[tile.terrain() as usize] += u32::from(slot.pips()),
            None => self.has_holes = true,
        }
    }

    /// Whether any land of this terrain lies face up.
    pub fn shows(&self, terrain: Terrain) -> bool {
        self.tiles[terrain as usize] > 0
    }
}
