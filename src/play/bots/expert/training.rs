//! Fitting the expert's network by temporal differences, over games on fresh boards.
//!
//! At first all seats are `standard` bots, whose games are cheap. Then the network takes some
//! seats itself, so that it is right about the positions that its own play leads to. Now and then
//! a seat moves at random, or it would never learn what a bad move costs.

use super::act::{Effort, Expert};
use super::features::{FEATURES, Features, features};
use super::judge::Judge;
use crate::base::rng::{Rng, Seed};
use crate::map::board::Board;
use crate::play::bots::bot::{Bot, seed_of_seat};
use crate::play::bots::standard::Standard;
use crate::play::game::{Action, Edition, Game, Outcome, Phase, Rules};
use crate::play::network::{BySeat, Learner};

const QUICK: Effort = Effort { width: 1, positions: 150, makes_offers: false };
/// How much of a position's target comes from later positions, rather than the next.
const LAMBDA: f32 = 0.8;
const LAST_TURN: u32 = 250;
const GAMES_IN_A_STEP: usize = 4;

/// The text of `weights.txt`, after so many games among `standard` bots and so many with the
/// network at the table. `board` gives one for so many players.
pub fn train_expert(games: [usize; 2], board: impl Fn(usize, Seed) -> Board, seed: Seed) -> String {
    let mut rng = Rng::new(seed);
    let mut learner = Learner::new(&mut rng);
    for number in 0..games[0] + games[1] {
        let (seed, rules) = (seed.child(number as u64), any_rules(&mut rng));
        let (own_seats, rate) = match number.checked_sub(games[0]) {
            None => (0.0, 0.003 * (1.1 - number as f32 / games[0] as f32)),
            Some(done) => (0.4, 0.0008 * (1.02 - done as f32 / games[1] as f32)),
        };
        if let Ok(mut game) = Game::with_rules(&board(rules.players, seed), rules, seed) {
            let positions = play(&mut game, &learner.network, own_seats, seed, &mut rng);
            if let Some(Outcome::Won(winner)) = game.outcome() {
                learn(&mut learner, &positions, winner);
            }
        }
        if (number + 1) % GAMES_IN_A_STEP == 0 {
            learner.step(rate);
        }
    }
    learner.into_text()
}

/// Mostly the base game for four.
fn any_rules(rng: &mut Rng) -> Rules {
    let mut rules = match rng.below(20) {
        0 => Edition::Constructor.rules(4),
        1 => Edition::Peaceful.rules(3),
        2 => [Edition::Standard, Edition::Paired][rng.below(2)].rules(5 + rng.below(2)),
        3 => Rules::for_players(2),
        4 | 5 => Rules::for_players(3),
        _ => Rules::default(),
    };
    rules.points += 2 * u32::from(rng.below(10) == 0);
    rules.player_trade = rules.card_trade || rng.below(3) > 0;
    rules
}

/// Every seat's features at the end of each turn.
fn play(
    game: &mut Game,
    network: &Judge,
    own_seats: f64,
    seed: Seed,
    rng: &mut Rng,
) -> Vec<BySeat<Features>> {
    let seeds = (0..game.rules().players).map(|seat| seed_of_seat(seed, seat));
    let mut bots: Vec<_> = seeds
        .map(|seed| (Standard::new(seed), (rng.fraction() < own_seats).then(|| Expert::new(seed))))
        .collect();
    let mut positions = Vec::new();
    while let Some(seat) = game.next_to_act().filter(|_| game.turn() <= LAST_TURN) {
        let view = game.view(seat);
        let whim = match view.phase() {
            Phase::Main => 0.04,
            Phase::Robber | Phase::Discard | Phase::FreeRoad => 0.1,
            _ => 0.0,
        };
        let action = match &mut bots[seat] {
            _ if rng.fraction() < whim => view.random_action_but_mortgages(rng),
            (_, Some(expert)) if view.phase() != Phase::Offer && game.turn() > 0 => {
                expert.decide(view, network, QUICK)
            }
            (standard, _) => standard.act(view),
        };
        if action == Action::End && view.phase() == Phase::Main {
            positions.push((0..bots.len()).map(|seat| features(game.view(seat))).collect());
        }
        if game.apply(seat, action).is_err() {
            break;
        }
    }
    positions
}

/// From the end of the game back.
fn learn(learner: &mut Learner<FEATURES>, positions: &[BySeat<Features>], winner: usize) {
    let seats = positions.first().map_or(0, |position| position.len());
    let mut target: BySeat<f32> = (0..seats).map(|seat| f32::from(seat == winner)).collect();
    for position in positions.iter().rev() {
        let chances = learner.show(position, &target);
        for (target, chance) in target.iter_mut().zip(chances) {
            *target = LAMBDA * *target + (1.0 - LAMBDA) * chance;
        }
    }
}
