//! A seat's chance of winning from a position.

use super::features::{FEATURES, features};
use super::horizon::horizon;
use crate::play::game::{Game, Outcome, Seat};
use crate::play::network::{BySeat, Network, softmax};

pub(super) type Judge = Network<FEATURES>;

/// Written by `cargo run --release --features training --example train -- expert`.
pub(super) static FITTED: Judge = Judge::read(include_str!("weights.txt"));

impl Judge {
    pub(super) fn chances(&self, game: &Game) -> BySeat<f32> {
        let seats = 0..game.rules().players;
        let score = |seat| self.score(&features(game.view(seat))) + horizon(game.view(seat));
        match game.outcome() {
            Some(outcome) => seats.map(|seat| f32::from(outcome == Outcome::Won(seat))).collect(),
            None => softmax(seats.map(score).collect()),
        }
    }

    /// The chance of `seat`, if the turn ended now.
    pub(super) fn chance(&self, game: &Game, seat: Seat) -> f32 {
        // Short of 1, so that a win now is always preferred.
        self.chances(game)[seat] * if game.outcome().is_some() { 1.0 } else { 0.999 }
    }
}
