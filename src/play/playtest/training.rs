//! Fitting the networks that judge openings, to games among `standard` bots.
//!
//! The drafts that are played out owe nothing to the networks, so one run makes them from nothing.

use rayon::prelude::*;

use super::game::{Trace, play_from};
use crate::base::rng::{Rng, Seed};
use crate::play::game::{Game, Outcome};
use crate::play::network::{BySeat, Learner};
use crate::play::opening::{Draft, OF_A_PAIR, OF_A_SEAT, Picker, Picks, Style, Survey, UNITS};

const DRAFTS_ON_A_BOARD: u64 = 6;
const GAMES_OF_A_DRAFT: u64 = 5;
const LAST_TURN: u32 = 400;
const EPOCHS: usize = 20;
const DRAFTS_IN_A_STEP: usize = 64;

/// A draft's picks, and each seat's wins from them.
type Trial = (Picks, BySeat<u8>);

/// Some drafts on the board of `game`, each played out a few times.
pub fn try_openings(game: &Game, seed: Seed) -> Vec<Trial> {
    let survey = Survey::new(game.clone());
    let trial = |seed: Seed| {
        let picks = any_draft(&survey, &mut Rng::new(seed))?;
        let mut wins: BySeat<u8> = (0..game.rules().players).map(|_| 0).collect();
        for seed in (0..GAMES_OF_A_DRAFT).map(|number| seed.child(number)) {
            let mut game = game.rematch(seed);
            play_from(&mut game, &picks, seed, LAST_TURN, &mut Trace::default()).ok()?;
            if let Some(Outcome::Won(winner)) = game.outcome() {
                wins[winner] += 1;
            }
        }
        wins.iter().any(|&won| won > 0).then_some((picks, wins))
    };
    (0..DRAFTS_ON_A_BOARD).filter_map(|number| trial(seed.child(number))).collect()
}

/// Sound picks mostly, with some of every taste, and a few that are plain bad.
fn any_draft(survey: &Survey, rng: &mut Rng) -> Option<Picks> {
    let mut draft = Draft::new(survey, &[]);
    draft.finish(|draft, _| match rng.below(40) {
        0 => draft.open_corners().nth(rng.below(draft.open_corners().count())),
        1..=3 => draft.open_corners().take(1 + rng.below(16)).last(),
        4..=16 => draft.pick_of(&Picker::casual(Style::draw(rng), rng)),
        _ => draft.pick_of(&Picker::casual(Style::PLAIN, rng)),
    })?;
    Some(draft.picks().clone())
}

/// The texts of `seats.txt` and `pairs.txt`.
pub fn train_openings(boards: impl Iterator<Item = (Game, Vec<Trial>)>, seed: Seed) -> [String; 2] {
    let mut lessons = Vec::new();
    for (game, trials) in boards {
        let survey = Survey::new(game);
        for (picks, wins) in trials {
            let (draft, games) = (Draft::new(&survey, &picks), f32::from(wins.iter().sum::<u8>()));
            let features: Vec<_> = (0..wins.len()).map(|seat| draft.features_of(seat)).collect();
            lessons.push((features, wins.iter().map(|&won| f32::from(won) / games).collect()));
        }
    }
    let fits: [fn(&[Lesson], Seed) -> String; 2] = [fit::<OF_A_SEAT>, fit::<OF_A_PAIR>];
    let mut texts = [String::new(), String::new()];
    texts.par_iter_mut().zip(fits).for_each(|(text, fit)| *text = fit(&lessons, seed));
    texts
}

type Lesson = (Vec<[f32; OF_A_SEAT]>, BySeat<f32>);

/// To the first `N` features of each seat.
fn fit<const N: usize>(lessons: &[Lesson], seed: Seed) -> String {
    let mut rng = Rng::new(seed);
    let (mut learner, mut order) = (Learner::<N, UNITS>::new(&mut rng), Vec::from_iter(lessons));
    let (steps, mut step) = (EPOCHS * order.len().div_ceil(DRAFTS_IN_A_STEP), 0);
    for _ in 0..EPOCHS {
        rng.shuffle(&mut order);
        for batch in order.chunks(DRAFTS_IN_A_STEP) {
            for (features, shares) in batch {
                let first: BySeat<[f32; N]> =
                    features.iter().filter_map(|all| all.first_chunk().copied()).collect();
                learner.show(&first, shares);
            }
            learner.step(0.002 * (1.0 - step as f32 / steps as f32));
            step += 1;
        }
    }
    learner.into_text()
}
