//! The fog's stack. Each game deals it anew, so no rule of balance can look at it, and all that a
//! shuffle settles is which tile has which token.

use std::iter::repeat_n;

use super::pairing::Pairing;
use super::pile::Pile;
use crate::base::rng::Rng;
use crate::map::board::{Slot, Tile};

/// Steps that listing every stack may take.
const LISTING_STEPS: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stack {
    pub written: Vec<Slot>,
    pub pile: Pile,
    pub pairing: Pairing,
}

impl Stack {
    /// One way to fill its holes.
    pub fn any(&self) -> Vec<Slot> {
        self.filled(&self.pairing, |_| {})
    }

    pub fn draw(&self, rng: &mut Rng) -> Vec<Slot> {
        self.filled(&self.pairing.shuffled(rng), |tiles| rng.shuffle(tiles))
    }

    /// Every way, but for the order, if there are few enough to list.
    pub fn all(&self) -> Option<Vec<Vec<Slot>>> {
        let pairings = self.pairing.all(LISTING_STEPS)?;
        Some(pairings.iter().map(|pairing| self.filled(pairing, |_| {})).collect())
    }

    fn filled(&self, pairing: &Pairing, order: impl FnOnce(&mut [Slot])) -> Vec<Slot> {
        let mut stack = self.written.clone();
        let deserts = repeat_n(Tile::Desert.into(), self.pile.deserts);
        let mut loose = Vec::from_iter(deserts.chain(repeat_n(Slot::SEA, self.pile.seas)));
        for (tile, token) in pairing.pairs() {
            let slot = Slot::numbered(tile.piece, Some(token.piece));
            match tile.place.or(token.place) {
                Some(place) => stack[place] = slot,
                None => loose.push(slot),
            }
        }
        order(&mut loose);
        let holes = stack.iter_mut().filter(|slot| **slot == Slot::AnyLand);
        holes.zip(loose).for_each(|(hole, slot)| *hole = slot);
        stack
    }
}
