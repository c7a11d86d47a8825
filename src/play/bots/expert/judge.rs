//! A seat's chance of winning from a position.

use super::features::{FEATURES, features};
use super::horizon::horizon;
use crate::play::game::{Game, Outcome, Seat};
use crate::play::network::{Network, softmax};

pub(super) type Judge = Network<FEATURES>;

/// Written by `cargo run --release --features training --example train -- expert`.
pub(super) static FITTED: Judge = Judge::read(include_str!("weights.txt"));

impl Judge {
    /// The chance of `seat`, if the turn ended now.
    pub(super) fn chance(&self, game: &Game, seat: Seat) -> f32 {
        match game.outcome() {
            Some(outcome) => f32::from(outcome == Outcome::Won(seat)),
            None => {
                let score =
                    |seat| self.score(&features(game.view(seat))) + horizon(game.view(seat));
                // Short of 1, so that a win now is always preferred.
                0.999 * softmax((0..game.rules().players).map(score).collect())[seat]
            }
        }
    }
}
