//! Telling the best few lines apart by what follows them: the rivals' turns, and its own next.

use std::collections::VecDeque;

use super::effort::Effort;
use super::judge::Judge;
use super::search::{Search, Variation};
use crate::base::order::Order;
use crate::base::rng::{Rng, Seed};
use crate::play::bots::bot::{Bot, seed_of_seat};
use crate::play::bots::counting::CardCount;
use crate::play::bots::standard::Standard;
use crate::play::game::{Action, Game, Phase, Seat, View};

/// Stage by stage: the lines that are left, and the rounds that are imagined for each with four players.
const STAGES: [(usize, u64); 4] = [(8, 4), (5, 7), (3, 16), (2, 32)];
/// A line is in the running if it seems to leave this share of the best one's odds.
const NEAR: f32 = 0.6;
/// The network's first opinion counts as so many rounds.
const FIRST_OPINION: f32 = 5.0;
/// A round that takes more is judged as it stands.
const MOST_MOVES: usize = 400;

/// Puts `lines`, which are best first by the network alone, in a surer order.
pub(super) fn review(
    lines: &mut Vec<Variation>,
    view: View<'_>,
    count: &mut CardCount,
    network: &Judge,
    seed: Seed,
) {
    let odds = |line: &Variation| line.chance / (1.0 - line.chance);
    let least = lines.first().map_or(0.0, |best| NEAR * odds(best));
    let close = lines.iter().take(STAGES[0].0).take_while(|line| odds(line) > least).count();
    if close < 2 {
        return;
    }
    let mut field: Vec<_> =
        lines.drain(..close).map(|line| (FIRST_OPINION * line.chance, line)).collect();
    let mut imagined = 0;
    for (left, rounds) in STAGES {
        let (left, rounds) = (left.min(close), rounds * 4 / view.rules().players.max(4) as u64);
        for seed in (imagined..imagined + rounds).map(|number| seed.child(number)) {
            // Every line meets the same cards and dice, which makes them quicker to tell apart.
            let game = count.imagine(view, &mut Rng::new(seed));
            for (sum, line) in &mut field[..left] {
                *sum += sequel(game.clone(), view.seat(), line, network, seed);
            }
        }
        imagined += rounds;
        field[..left].order_by(|a, b| b.0.total_cmp(&a.0));
    }
    lines.splice(..0, field.into_iter().map(|(_, line)| line));
}

/// The chance of `seat` at the end of its next turn, with `standard` bots in the other seats.
fn sequel(mut game: Game, seat: Seat, line: &Variation, network: &Judge, seed: Seed) -> f32 {
    let (turn, seats, rng) = (game.turn(), 0..game.rules().players, &mut Rng::new(seed));
    let mut bots = Vec::from_iter(seats.map(|seat| Standard::new(seed_of_seat(seed, seat))));
    let mut planned = VecDeque::from_iter(line.to_play(game.phase()));
    for _ in 0..MOST_MOVES {
        let Some(mover) = game.next_to_act() else { break };
        let (view, phase) = (game.view(mover), game.phase());
        if mover == seat && planned.is_empty() && matches!(phase, Phase::Main | Phase::FreeRoad) {
            let lines = Search::new(view, network, Effort::QUICK, rng).lines(&game);
            planned.extend(lines.iter().take(1).flat_map(|best| best.to_play(phase)));
        }
        let own = (mover == seat).then(|| planned.pop_front()).flatten();
        let action = match own.filter(|&action| view.is_legal(action)) {
            Some(action) => action,
            None if mover == seat && phase == Phase::Offer => Action::Decline,
            None => bots[mover].act(view),
        };
        let is_done =
            (mover, phase, action) == (seat, Phase::Main, Action::End) && game.turn() > turn;
        if is_done || game.apply(mover, action).is_err() {
            break;
        }
    }
    network.chance(&game, seat)
}
