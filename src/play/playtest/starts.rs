//! How unequal a board's best corners are. It takes microseconds, and no network or bot has a say.

use crate::play::game::Game;
use crate::play::network::{ByResource, dot, each, usual_prices};
use crate::play::opening::best;

/// Ways to value the resources: how many roads, settlements, cities and cards each means to buy, and
/// how much it counts. The first is nearest to what wins.
const TASTES: [([f32; 4], f32); 3] =
    [([1.0, 1.0, 1.0, 1.0], 4.0), ([0.0, 1.0, 0.0, 0.4], 1.0), ([1.0, 1.0, 0.4, 0.0], 1.0)];

/// Lower is more equal: no corner stands out for the first seat, and in snake order all get alike.
pub(super) fn inequality(game: &Game) -> f32 {
    let prices = usual_prices(game.rules());
    let supply = game.public_view().layout().pips.map(|pips| (1.0 + pips as f32).sqrt());
    let by_taste = |(amounts, weight): ([f32; 4], f32)| {
        let demand = |lane: usize| amounts.iter().zip(&prices).map(move |(n, it)| n * it[lane]);
        let per_pip = each(|lane| demand(lane).sum::<f32>() / supply[lane]);
        weight * of_picks(&greedy_picks(game, &per_pip))
    };
    TASTES.into_iter().map(by_taste).sum()
}

/// The worth of each pick, if all take the corner that is worth most.
fn greedy_picks(game: &Game, per_pip: &ByResource) -> Vec<f32> {
    let corners = &game.public_view().layout().corners;
    let mut worths = Vec::from_iter(
        corners.iter().map(|it| if it.is_start { dot(&it.yields(), per_pip) } else { 0.0 }),
    );
    let pick = |_| {
        let Some(at) = best(0..worths.len(), |&at| worths[at]) else { return 0.0 };
        corners[at].beside.iter().for_each(|&beside| worths[usize::from(beside)] = 0.0);
        std::mem::take(&mut worths[at])
    };
    (0..2 * game.rules().players).map(pick).collect()
}

fn of_picks(picks: &[f32]) -> f32 {
    let (firsts, seconds) = picks.split_at(picks.len() / 2);
    let mean = (picks.iter().sum::<f32>() / picks.len() as f32).max(f32::MIN_POSITIVE);
    let lead = (firsts[0] - firsts[firsts.len() - 1]) / mean;
    let gaps = firsts.iter().zip(seconds.iter().rev()).map(|(a, b)| (a + b) / mean - 2.0);
    lead * lead + gaps.map(|gap| gap * gap).sum::<f32>()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_corner_that_stands_out_counts_even_where_the_snake_makes_up_for_it() {
        assert_eq!(of_picks(&[5.0; 8]), 0.0);
        assert_eq!(of_picks(&[6.0, 4.0, 4.0, 2.0]), 0.25);
        assert_eq!(of_picks(&[4.0, 4.0, 6.0, 2.0]), 0.5);
    }
}
