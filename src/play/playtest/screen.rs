//! A few games among good openers, which spare most misjudged boards the many games of a verdict.

use super::error::PlaytestError;
use super::good::{GoodTally, Venue};
use super::job::Queue;
use super::run::DEFAULT_TURNS;
use super::verdict::Sample;
use crate::base::rng::Seed;
use crate::play::game::Game;
use crate::play::opening::Survey;

/// How far the network tends to be off about a good opener's share of a board, as a standard deviation.
const NETWORKS_ERROR: f64 = 0.02;
/// Stage by stage: the games, as a share of a verdict's first ones.
const STAGES: [f64; 2] = [0.25, 0.6];
/// Games seldom show a board to be fair if a seat is further than this from an even share.
pub(super) const HOPEFUL: f64 = 0.018;

/// How far the worst seat most likely is from an even share, by games and by the `expected` gaps
/// together. The games stop once that is over [`HOPEFUL`].
pub(super) async fn screen(
    game: Game,
    expected: &[f64],
    fresh_games: usize,
    seed: Seed,
    queue: &Queue<'_>,
) -> Result<f64, PlaytestError> {
    let venue = Venue::One(Survey::new(game).into());
    let (mut sum, mut bias) = (None::<GoodTally>, 0.0);
    for (share, stage) in STAGES.into_iter().zip(0..) {
        let games = (share * fresh_games as f64).ceil() as usize;
        let more =
            GoodTally::play(venue.clone(), games, DEFAULT_TURNS, seed.child(stage), queue).await?;
        let all = sum.iter().fold(more, GoodTally::plus);
        bias = likely_bias(&all.samples(), expected);
        if bias > HOPEFUL {
            break;
        }
        sum = Some(all);
    }
    Ok(bias)
}

fn likely_bias(samples: &[Sample], expected: &[f64]) -> f64 {
    let even = 1.0 / samples.len() as f64;
    let games_in_network = even * (1.0 - even) / (NETWORKS_ERROR * NETWORKS_ERROR);
    let gap = |(&Sample { share, games }, expected): (&Sample, &f64)| {
        (games * (share - even) + games_in_network * expected) / (games + games_in_network)
    };
    samples.iter().zip(expected).map(gap).map(f64::abs).fold(0.0, f64::max)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn games_outweigh_the_network_once_they_are_many() {
        let bias = |wins: &[usize]| likely_bias(&Sample::of_each(wins), &[0.0; 4]);
        assert!(bias(&[30, 25, 25, 20]) < HOPEFUL);
        assert!((0.047..0.05).contains(&bias(&[3_000, 2_500, 2_500, 2_000])));
    }
}
