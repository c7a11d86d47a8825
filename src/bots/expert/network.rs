//! From each player's features to each one's chance of winning.
//!
//! One hidden layer gives a player a score, and the chances are the scores' softmax. Sums run in a
//! fixed order and `exp` is libm's, so every machine gets the same.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::features::{FEATURES, Features, features};
use crate::game::{Game, Outcome, Seat};
use crate::limits::PLAYERS;

pub(super) const UNITS: usize = 32;
/// A row for each feature, then the units' biases, then their weights in the score.
pub(super) const ROWS: usize = FEATURES + 2;
/// The file has whole numbers, in parts of this.
pub(super) const SCALE: f32 = 1000.0;

pub(super) type Layer = [f32; UNITS];
pub(super) type BySeat<T> = ArrayVec<T, { *PLAYERS.end() }>;

#[derive(Clone)]
pub(super) struct Network(pub [Layer; ROWS]);

/// Written by `cargo run --release --features training --example train_expert`.
pub(super) static FITTED: LazyLock<Network> = LazyLock::new(|| {
    let mut weights = include_str!("weights.txt").split_whitespace().flat_map(str::parse::<f32>);
    Network(std::array::from_fn(|_| std::array::from_fn(|_| weights.next().unwrap_or(0.0) / SCALE)))
});

impl Network {
    #[inline]
    pub fn units(&self, features: &Features) -> Layer {
        let mut sums = self.0[FEATURES];
        for (row, feature) in self.0.iter().zip(features) {
            sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * feature);
        }
        sums.map(|sum| sum.max(0.0))
    }

    #[inline]
    pub fn score(&self, units: &Layer) -> f32 {
        units.iter().zip(&self.0[FEATURES + 1]).map(|(unit, weight)| unit * weight).sum()
    }

    /// The chance of `seat`, if the turn ended now.
    pub fn chance(&self, game: &Game, seat: Seat) -> f32 {
        match game.outcome() {
            Some(outcome) => f32::from(outcome == Outcome::Won(seat)),
            None => {
                let score = |seat| self.score(&self.units(&features(game.view(seat))));
                // Short of 1, so that a win now is always preferred.
                0.999 * softmax((0..game.rules().players).map(score).collect())[seat]
            }
        }
    }
}

pub(super) fn softmax(mut scores: BySeat<f32>) -> BySeat<f32> {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = libm::expf(*score - highest));
    let sum: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= sum);
    scores
}
