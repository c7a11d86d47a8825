//! A seat's chance of winning from a position.

use super::features::{FEATURES, Skill, features};
use crate::base::limits::PLAYERS;
use crate::play::game::{Cards, Game, Outcome, Seat};
use crate::play::network::{BySeat, Network, softmax};

pub(super) const UNITS: usize = 64;
/// Past this, a score's exponential might not be finite.
const MOST_SCORE: f32 = 60.0;

pub(super) type Judge = Network<FEATURES, UNITS>;

/// Written by `cargo run --release --features training --example train -- expert`.
pub(super) static FITTED: Judge = Judge::read(include_str!("weights.txt"));

impl Judge {
    /// If `standard` bots play on.
    pub(super) fn chances(&self, game: &Game) -> BySeat<f32> {
        let seats = 0..game.rules().players;
        let score = |seat| self.score(&features(game.view(seat), Skill::Standard));
        match game.outcome() {
            Some(outcome) => seats.map(|seat| f32::from(outcome == Outcome::Won(seat))).collect(),
            None => softmax(seats.map(score).collect()),
        }
    }

    /// The chance of `seat` among experts, if the turn ended now.
    pub(super) fn chance(&self, game: &Game, seat: Seat) -> f32 {
        self.chance_recalling(game, seat, &mut Recall::default())
    }

    /// The same but for a little, and quicker: a rival's score is kept while their cards, their
    /// points and the robber stay as they were.
    pub(super) fn chance_recalling(&self, game: &Game, seat: Seat, recall: &mut Recall) -> f32 {
        if let Some(outcome) = game.outcome() {
            return f32::from(outcome == Outcome::Won(seat));
        }
        let weight = |other| {
            let score = self.score(&features(game.view(other), Skill::Expert));
            libm::expf(score.clamp(-MOST_SCORE, MOST_SCORE))
        };
        let mut rivals = 0.0;
        for (other, kept) in recall.0[..game.rules().players].iter_mut().enumerate() {
            let view = game.view(other);
            let now = (view.hand(), view.points(), view.robbed_tile());
            if other != seat {
                kept.take_if(|kept| kept.0 != now);
                rivals += kept.get_or_insert_with(|| (now, weight(other))).1;
            }
        }
        let own = weight(seat);
        // Short of 1, so that a win now is always preferred.
        0.999 * own / (own + rivals)
    }
}

/// For each seat, what its score was worked out for, and the score's exponential.
#[derive(Default)]
pub(super) struct Recall([Option<(Circumstances, f32)>; *PLAYERS.end()]);
type Circumstances = (Cards, u32, Option<usize>);
