//! Where a game's luck comes from.

use serde::{Deserialize, Serialize};

use crate::base::rng::{Rng, Seed};
use crate::map::board::Resource;
use crate::map::rules::Development;

/// The chance in one move, as it fell in a game that was played elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Draw {
    /// The faces of a roll.
    Dice([u8; 2]),
    /// The card that was bought.
    Card(Development),
    /// The card that was stolen.
    Loot(Resource),
}

/// The streams are apart, so that buying or stealing doesn't change the dice to come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Chance {
    pub dice: Rng,
    pub draws: Rng,
    pub thefts: Rng,
    pub fog: Seed,
    /// What the next move takes instead.
    pub given: Option<Draw>,
}

impl Chance {
    pub fn new(seed: Seed) -> Self {
        let [dice, draws, thefts] = [0, 1, 2].map(|stream| Rng::new(seed.child(stream)));
        Self { dice, draws, thefts, fog: seed.child(3), given: None }
    }
}
