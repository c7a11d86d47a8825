//! Where a game's luck comes from.

use super::bits::nth_one;
use crate::base::rng::{Rng, Seed};

const THROWS: usize = 36;

/// The streams are apart, so that buying or stealing doesn't change the dice to come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Chance {
    pub dice: Rng,
    pub draws: Rng,
    pub thefts: Rng,
    pub fog: Seed,
}

impl Chance {
    pub fn new(seed: Seed) -> Self {
        let [dice, draws, thefts] = [0, 1, 2].map(|stream| Rng::new(seed.child(stream)));
        Self { dice, draws, thefts, fog: seed.child(3) }
    }

    /// The faces of two dice. A `deck` has a bit for each of their throws that is still in it.
    #[inline]
    pub fn throw(&mut self, deck: Option<&mut u64>) -> [u8; 2] {
        let throw = match deck {
            Some(deck) => self.draw_throw(deck),
            None => self.dice.below(THROWS),
        };
        [1 + throw / 6, 1 + throw % 6].map(|face| face as u8)
    }

    #[inline(never)]
    fn draw_throw(&mut self, deck: &mut u64) -> usize {
        if *deck == 0 {
            *deck = (1 << THROWS) - 1;
        }
        let throw = nth_one(*deck, self.dice.below(deck.count_ones() as usize));
        *deck &= !(1 << throw);
        throw
    }
}
