//! Fitting the expert's network by temporal differences, over games on fresh boards.
//!
//! At first all seats are `standard` bots, whose games are cheap. Then the network takes most
//! seats itself, so that it is right about the positions that its own play leads to. Now and then
//! a seat moves at random, or it would never learn what a bad move costs.

use std::collections::VecDeque;

use rayon::prelude::*;

use super::act::Expert;
use super::effort::Effort;
use super::features::{FEATURES, Features, Skill, features};
use super::judge::{Judge, UNITS};
use crate::base::rng::{Rng, Seed};
use crate::play::bots::bot::{Bot, seed_of_seat};
use crate::play::bots::standard::Standard;
use crate::play::game::{Action, Game, Outcome, Phase, Seat};
use crate::play::network::{BySeat, Learner};

/// How much of a position's target comes from later positions, rather than the next.
const LAMBDA: f32 = 0.75;
const LAST_TURN: u32 = 250;
const GAMES_IN_A_ROUND: u64 = 256;
const GAMES_IN_A_STEP: usize = 8;
/// A game costs far more to play than to learn from, so each is shown about so many times.
const SHOWINGS: usize = 3;
const GAMES_KEPT: usize = 10_000;

/// Every seat's features at the end of each turn, and who won.
struct Lesson(Vec<Vec<Features>>, Seat);

/// The text of `weights.txt`, after so many games among `standard` bots and so many with the
/// network at the table.
pub fn train_expert(
    games: [u64; 2],
    new_game: impl Fn(Seed) -> Option<Game> + Sync,
    seed: Seed,
) -> String {
    let mut rng = Rng::new(seed);
    let (mut learner, mut lessons) = (Learner::new(&mut rng), VecDeque::new());
    for first in (0..games[0] + games[1]).step_by(GAMES_IN_A_ROUND as usize) {
        let (rate, is_at_the_table) = match first.checked_sub(games[0]) {
            None => (0.002, false),
            Some(done) => (0.001 * (1.01 - done as f32 / games[1] as f32), true),
        };
        let network = learner.network.clone();
        let play_one = |number| {
            let seed = seed.child(number);
            play(new_game(seed)?, is_at_the_table.then_some(&network), seed)
        };
        let play_round = || -> Vec<_> {
            let numbers = first..first + GAMES_IN_A_ROUND;
            Vec::from_iter(numbers).into_par_iter().with_max_len(4).filter_map(play_one).collect()
        };
        let learn_round = || {
            let shown = lessons.len().min(SHOWINGS * GAMES_IN_A_ROUND as usize);
            for _ in 0..shown / GAMES_IN_A_STEP {
                (0..GAMES_IN_A_STEP)
                    .for_each(|_| learn(&mut learner, &lessons[rng.below(lessons.len())]));
                learner.step(rate);
            }
        };
        let ((), played) = rayon::join(learn_round, play_round);
        lessons.extend(played);
        lessons.drain(..lessons.len().saturating_sub(GAMES_KEPT));
    }
    learner.into_text()
}

fn play(mut game: Game, network: Option<&Judge>, seed: Seed) -> Option<Lesson> {
    let rng = &mut Rng::new(seed.child(9));
    let experts = network.map_or(0.0, |_| [0.0, 0.5, 1.0, 1.0][rng.below(4)]);
    let seeds = (0..game.rules().players).map(|seat| seed_of_seat(seed, seat));
    let mut bots: Vec<_> = seeds
        .map(|seed| (Standard::new(seed), (rng.fraction() < experts).then(|| Expert::new(seed))))
        .collect();
    let skills = bots.iter().map(|(_, it)| it.as_ref().map_or(Skill::Standard, |_| Skill::Expert));
    let (skills, mut positions) = (Vec::from_iter(skills), Vec::new());
    while let Some(seat) = game.next_to_act().filter(|_| game.turn() <= LAST_TURN) {
        let view = game.view(seat);
        let whim = match view.phase() {
            // The chances among `standard` bots are shown to people, so those play true.
            _ if network.is_some() && skills[seat] == Skill::Standard => 0.0,
            Phase::Main => 0.03,
            Phase::Robber | Phase::Discard | Phase::FreeRoad => 0.06,
            _ => 0.0,
        };
        let action = match (&mut bots[seat], network) {
            _ if rng.fraction() < whim => view.random_action_but_mortgages(rng),
            ((_, Some(expert)), Some(network))
                if view.phase() != Phase::Offer && game.turn() > 0 =>
            {
                expert.decide(view, network, Effort::QUICK)
            }
            ((standard, _), _) => standard.act(view),
        };
        if action == Action::End && view.phase() == Phase::Main {
            let seats = skills.iter().enumerate();
            positions.push(seats.map(|(seat, &skill)| features(game.view(seat), skill)).collect());
        }
        game.apply(seat, action).ok()?;
    }
    let Some(Outcome::Won(winner)) = game.outcome() else { return None };
    Some(Lesson(positions, winner))
}

/// From the end of the game back.
fn learn(learner: &mut Learner<FEATURES, UNITS>, Lesson(positions, winner): &Lesson) {
    let seats = positions.first().map_or(0, Vec::len);
    let mut target: BySeat<f32> = (0..seats).map(|seat| f32::from(seat == *winner)).collect();
    for position in positions.iter().rev() {
        let chances = learner.show(position, &target);
        for (target, chance) in target.iter_mut().zip(chances) {
            *target = LAMBDA * *target + (1.0 - LAMBDA) * chance;
        }
    }
}
