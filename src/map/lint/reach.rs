//! Where roads and ships can go on an empty board.

use std::collections::{HashMap, VecDeque};

use crate::base::hex::{Corner, Hex};
use crate::map::board::{Slot, Template, Zone};
use crate::map::rules::{Rules, Start};

/// The corners that a player can get to, each with the most ships that are left on arriving.
pub(super) struct Reach(HashMap<Corner, u32>);

impl Reach {
    /// From the corners of `tiles`, with so many `ships` for each crossing. Fog is whatever helps.
    pub fn from(board: &Template, tiles: impl IntoIterator<Item = Hex>, ships: u32) -> Self {
        let ground = may_be_land(board);
        let is_ground = |hex: &Hex| board.get(*hex).is_some_and(&ground);
        let is_tile = |&hex: &Hex| {
            board.get(hex).is_some_and(|slot| slot != Slot::GAP) && !board.is_frame(hex)
        };
        let mut front: VecDeque<Corner> = tiles.into_iter().flat_map(Hex::corners).collect();
        let mut left: HashMap<Corner, u32> = front.iter().map(|&corner| (corner, ships)).collect();
        while let Some(corner) = front.pop_front() {
            let at_hand = left[&corner];
            for (next, edge) in corner.neighbours().into_iter().zip(corner.edges()) {
                let sides = edge.hexes();
                if !(sides.iter().any(is_ground) || at_hand > 0 && sides.iter().any(is_tile)) {
                    continue;
                }
                let then = if next.hexes().iter().any(is_ground) { ships } else { at_hand - 1 };
                if left.get(&next).is_none_or(|&before| then > before) {
                    left.insert(next, then);
                    front.push_back(next);
                }
            }
        }
        Self(left)
    }

    pub fn has(&self, hex: Hex) -> bool {
        hex.corners().iter().any(|corner| self.0.contains_key(corner))
    }
}

/// Whether a slot of `board` is land, or fog that may turn out to be.
pub(super) fn may_be_land(board: &Template) -> impl Fn(Slot) -> bool + use<> {
    let hides_land = board.stack().any(Slot::is_land);
    move |slot| slot.is_land() || hides_land && slot == Slot::FOG
}

/// The land that the rest should be reached from: the home zone if players start there, and
/// otherwise the first of the largest islands.
pub(super) fn mainland(board: &Template, rules: &Rules) -> Vec<Hex> {
    match rules.start {
        Start::Home => home(board).collect(),
        _ => board.islands().into_iter().rev().max_by_key(Vec::len).unwrap_or_default(),
    }
}

/// The land of the home zone.
pub(super) fn home(board: &Template) -> impl Iterator<Item = Hex> + '_ {
    board.land().map(|(hex, _)| hex).filter(|&hex| board.zone(hex) == Zone::HOME)
}
