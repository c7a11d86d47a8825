//! What the seats' shares on a board are likely to be, and how sure that is.

use std::f64::consts::SQRT_2;

use super::verdict::Sample;
use crate::play::network::BySeat;

#[derive(Clone, Debug, Default)]
pub(super) struct Forecast {
    /// How far each seat seems to be over an even share.
    pub gaps: BySeat<f64>,
    /// How much each of those may be off, as a variance.
    pub doubt: f64,
}

impl Forecast {
    /// That all win alike, give or take a standard `error`.
    pub fn even(players: usize, error: f64) -> Self {
        Self { gaps: (0..players).map(|_| 0.0).collect(), doubt: error * error }
    }

    /// Corrected by games. It counts as so many of them as would leave the same doubt.
    pub fn after(&self, samples: &[Sample]) -> Self {
        let even = 1.0 / samples.len() as f64;
        let of_a_game = even * (1.0 - even);
        let weight = of_a_game / self.doubt;
        let gap = |(&Sample { share, games }, expected): (&Sample, &f64)| {
            (games * (share - even) + weight * expected) / (games + weight)
        };
        let games = even * samples.iter().map(|sample| sample.games).sum::<f64>();
        let gaps = samples.iter().zip(&self.gaps).map(gap).collect();
        Self { gaps, doubt: of_a_game / (games + weight) }
    }

    /// That no seat is further than `most` from an even share, taking the seats as independent.
    pub fn chance_within(&self, most: f64) -> f64 {
        let below = |gap: f64| libm::erf(gap / (SQRT_2 * self.doubt.sqrt())) / 2.0;
        self.gaps.iter().map(|gap| below(most - gap) - below(-most - gap)).product()
    }

    pub fn unevenness(&self) -> f64 {
        unevenness(self.gaps.iter().copied())
    }

    /// What that is expected to turn out as. A board that is hard to judge is seldom even.
    pub fn expected_unevenness(&self) -> f64 {
        self.unevenness() + self.gaps.len() as f64 * self.doubt
    }
}

/// Of the seats' gaps from an even share.
pub(super) fn unevenness(gaps: impl Iterator<Item = f64>) -> f64 {
    gaps.map(|gap| gap * gap).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn games_outweigh_a_forecast_once_they_are_many() {
        let after = |wins: &[usize]| Forecast::even(4, 0.02).after(&Sample::of_each(wins));
        let [few, many] = [&[30, 25, 25, 20], &[3_000, 2_500, 2_500, 2_000]].map(|it| after(it));
        assert!(few.gaps[0] < 0.01 && (0.047..0.05).contains(&many.gaps[0]));
        assert!((0.0041..0.0044).contains(&many.doubt.sqrt()) && few.doubt > 10.0 * many.doubt);
    }

    #[test]
    fn the_chance_is_the_normal_distributions() {
        assert!((Forecast::even(2, 0.01).chance_within(0.0196) - 0.95 * 0.95).abs() < 1e-4);
    }
}
