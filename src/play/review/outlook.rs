//! Each seat's chance from a position, by playing it out once among `standard` bots.

use crate::base::rng::Seed;
use crate::play::bots::{Bot, Standard, chances, seed_of_seat};
use crate::play::game::{Action, Game, Outcome, Phase};
use crate::play::network::BySeat;

/// After so many rounds the network is asked, and its answer has so much weight. Its answers vary
/// far less than results do, and the result at the end makes up for what it doesn't know.
const LOOKS: [(u32, f32); 3] = [(1, 0.3), (4, 0.3), (60, 0.4)];
/// A game that takes more is judged as it stands.
const MOST_MOVES: usize = 20_000;

pub(super) struct Playout {
    pub game: Game,
    bots: Vec<Standard>,
    pub moves: usize,
}

impl Playout {
    pub fn new(game: Game, seed: Seed) -> Self {
        let bots = (0..game.rules().players).map(|seat| Standard::new(seed_of_seat(seed, seat)));
        Self { bots: bots.collect(), game, moves: 0 }
    }

    /// Plays until the game is over, or `stops` says so of the next move.
    pub fn play(&mut self, stops: impl Fn(&Game, Action) -> bool) {
        while let Some(seat) = self.game.next_to_act().filter(|_| self.moves < MOST_MOVES) {
            let action = self.bots[seat].act(self.game.view(seat));
            if stops(&self.game, action) || self.game.apply(seat, action).is_err() {
                return;
            }
            self.moves += 1;
        }
    }

    /// If the turn ended now. A game with no winner counts as a tie.
    pub fn chances(&self) -> BySeat<f32> {
        let players = self.bots.len();
        match self.game.outcome() {
            None | Some(Outcome::Won(_)) => chances(&self.game),
            Some(_) => (0..players).map(|_| 1.0 / players as f32).collect(),
        }
    }

    pub fn outlook(&mut self) -> BySeat<f32> {
        let (first, players) = (self.game.turn(), self.bots.len());
        let mut shares: BySeat<f32> = (0..players).map(|_| 0.0).collect();
        for (rounds, weight) in LOOKS {
            let last = first.saturating_add(rounds * players as u32);
            // The network judges a turn that is about to end.
            self.play(|game, action| {
                game.turn() >= last && action == Action::End && game.phase() == Phase::Main
            });
            shares.iter_mut().zip(self.chances()).for_each(|(sum, chance)| *sum += weight * chance);
        }
        shares
    }
}
