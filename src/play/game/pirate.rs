//! The pirate, who may move in the robber's place.

use super::corner::Way;
use super::event::{EventKind, Log};
use super::fault::{Checked, Fault, ensure};
use super::state::Game;
use crate::base::hex::Hex;

impl Game {
    #[inline]
    pub(super) fn count_pirate_tiles(&self) -> usize {
        if self.rules.pirate {
            self.layout.seas.len() - usize::from(self.pirate.is_some())
        } else {
            0
        }
    }

    pub(super) fn nth_pirate_tile(&self, n: usize) -> usize {
        n + usize::from(self.pirate.is_some_and(|pirate| n >= pirate))
    }

    pub(super) fn verify_pirate(&self, hex: Hex) -> Checked {
        ensure(self.rules.pirate, Fault::NoPirate)?;
        let sea = self.layout.sea_at(hex).ok_or(Fault::NoSuchSea)?;
        ensure(Some(sea) != self.pirate, Fault::PirateStays)
    }

    #[inline(never)]
    pub(super) fn move_pirate(&mut self, sea: usize, log: &mut impl Log) {
        let (tile, old) = (&self.layout.seas[sea], self.pirate.replace(sea));
        self.pieces.move_pirate(&self.layout, old, sea);
        self.emit(log, self.turn.current, EventKind::MovedPirate(tile.hex));
        let owners =
            tile.edges.iter().filter_map(|&edge| self.pieces.owner(edge.into(), Way::Ship));
        self.call_for_theft(owners.collect(), true);
    }
}
