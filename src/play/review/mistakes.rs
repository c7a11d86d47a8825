//! Moves that cost their player. The `expert` bot names suspects, and games from both moves try them.

use serde::{Deserialize, Serialize};

use super::outlook::Playout;
use super::report::Mistake;
use super::walk::Step;
use super::why::why;
use super::words;
use crate::base::rng::{Rng, Seed};
use crate::play::bots::Expert;
use crate::play::game::{Action, Phase, Player, Seat};

/// The least loss, by the `expert` bot's own estimate, that is looked into.
const SUSPICIOUS: f32 = 0.004;
/// The least loss that is told of, and by how many standard errors it must be over nothing.
const WORTH_TELLING: f64 = 0.015;
const CLEAR: f64 = 3.0;

/// The way that was taken at a step, and a way that seems better.
struct Fork {
    lines: [Vec<Action>; 2],
    loss: f32,
}

fn expert(step: &Step<'_>, seed: Seed) -> Expert {
    Expert::new(seed.child(step.number as u64)).counting(step.count.clone())
}

/// The same seed gives the same one, so only its step need be kept.
fn fork(step: &Step<'_>, seed: Seed) -> Option<Fork> {
    let view = step.game.view(step.seat);
    // An offer binds nobody, and a roll is no choice.
    let is_idle =
        matches!(step.action, Action::Offer { .. } | Action::Counter { .. } | Action::Cancel);
    if is_idle || view.phase() == Phase::Roll || view.legal_actions().len() < 2 {
        return None;
    }
    let mut expert = expert(step, seed);
    let lines = expert.lines(view);
    let best = lines.iter().max_by(|a, b| a.chance.total_cmp(&b.chance))?;
    let played = expert.price(view, &lines, &[step.action])?;
    // The network doesn't see where a road of set-up points, so only games can tell.
    let loss = if view.phase() == Phase::SetupRoad {
        2.0 * SUSPICIOUS
    } else {
        best.chance - played.chance
    };
    let differs = best.actions.first().is_some_and(|&first| first != step.action);
    (differs && loss >= SUSPICIOUS)
        .then(|| Fork { lines: [played.actions, best.actions.clone()], loss })
}

/// How much the move seems to cost, if it is worth looking into.
pub(super) fn suspicion(step: &Step<'_>, seed: Seed) -> Option<f32> {
    fork(step, seed).map(|fork| fork.loss)
}

/// Whose turn the move is a part of, and which, if it is one of building and trading.
pub(super) fn turn_of_spending(step: &Step<'_>) -> Option<(Seat, u32)> {
    (step.game.phase() == Phase::Main).then(|| (step.seat, step.game.turn()))
}

/// Pairs of games, one from each way.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Trial {
    pairs: f64,
    losses: f64,
    squares: f64,
}

impl Trial {
    /// The two of a pair have the same hidden cards and the same dice.
    pub fn play(step: &Step<'_>, seed: Seed, pairs: usize, dice: Seed) -> Self {
        let (mut trial, mut count) = (Self::default(), step.count.clone());
        let Some(fork) = fork(step, seed) else { return trial };
        for dice in (0..pairs).map(|pair| dice.child(pair as u64)) {
            let game = count.imagine(step.game.view(step.seat), &mut Rng::new(dice));
            let [played, better] = fork.lines.each_ref().map(|line| {
                let mut playout = Playout::new(game.clone(), dice);
                playout.game.apply_while_legal(step.seat, line);
                f64::from(playout.outlook()[step.seat])
            });
            let loss = better - played;
            trial = trial.plus(Self { pairs: 1.0, losses: loss, squares: loss * loss });
        }
        trial
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            pairs: self.pairs + other.pairs,
            losses: self.losses + other.losses,
            squares: self.squares + other.squares,
        }
    }

    pub fn loss(self) -> f64 {
        self.losses / self.pairs.max(1.0)
    }

    fn error(self) -> f64 {
        let variance = self.squares / self.pairs.max(1.0) - self.loss() * self.loss();
        (variance.max(0.0) / (self.pairs - 1.0).max(1.0)).sqrt()
    }

    /// If the loss is clear of the noise. `later` are the game's moves after it.
    pub fn mistake(
        self,
        step: &Step<'_>,
        later: &[(Seat, Action)],
        seed: Seed,
        players: &[Player],
    ) -> Option<Mistake> {
        let is_clear = self.loss() >= WORTH_TELLING.max(CLEAR * self.error());
        let [played, better] = is_clear.then(|| fork(step, seed))??.lines;
        let (seat, game) = (step.seat, expert(step, seed).imagine(step.game.view(step.seat)));
        Some(Mistake {
            step: step.number,
            turn: step.game.turn(),
            seat,
            played: step.action,
            better: *better.first()?,
            loss: self.loss(),
            error: self.error(),
            played_in_words: words::moves(&game, seat, &[step.action], players),
            better_in_words: words::moves(&game, seat, &better, players),
            why: why(&game, seat, [&played, &better], later, players),
            line: better,
        })
    }
}
