//! Saying no more than the sample supports.

use crate::base::names::named_enum;

/// How many points from an even share a seat may be on a fair board: among casual players, and
/// among good openers, whose shares spread three times as wide.
pub(super) const TOLERANCES: [u32; 2] = [2, 3];
/// By players: the z at which all the seats' intervals hold together 95% of the time (Bonferroni).
/// Two seats make one comparison.
const JOINT_Z: [f64; 11] =
    [1.96, 1.96, 1.96, 2.394, 2.498, 2.576, 2.638, 2.690, 2.734, 2.773, 2.807];

/// Added to that z for `uneven`, so that a board on the line is not called both by two seeds.
const CAUTION: f64 = 0.6;

named_enum! {
    /// What the seats' shares show, with 95% confidence for all seats together.
    pub enum Verdict as "verdict" {
        /// Every seat is within 2 points of an even share, or among good openers 3.
        Fair = "fair",
        /// Some seat is further off than that.
        Uneven = "uneven",
        /// Neither is shown: the board is near the line, or there were too few games.
        Inconclusive = "inconclusive",
        /// No game had a winner.
        Unplayable = "unplayable",
    }
}

/// A seat's share of the wins, and how many independent games that is as good as.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Sample {
    pub share: f64,
    pub games: f64,
}

impl Sample {
    /// For each seat, from games that are independent.
    pub fn of_each(wins: &[usize]) -> Vec<Self> {
        let games = wins.iter().sum::<usize>() as f64;
        wins.iter().map(|&won| Self { share: won as f64 / games.max(1.0), games }).collect()
    }

    /// The Wilson score interval. It holds the share, whatever the rounding.
    pub fn interval(self, z: f64) -> [f64; 2] {
        if self.games == 0.0 {
            return [0.0, 1.0];
        }
        let (share, weight) = (self.share, z * z / self.games);
        let spread = (weight * (share * (1.0 - share) + weight / 4.0)).sqrt();
        let [low, high] =
            [-spread, spread].map(|offset| (share + weight / 2.0 + offset) / (1.0 + weight));
        [low.clamp(0.0, share), high.clamp(share, 1.0)]
    }
}

/// The least and the most by which each seat's share may be over an even one.
pub(super) fn gaps(seats: &[Sample]) -> impl Iterator<Item = [f64; 2]> + '_ {
    gaps_with(seats, 0.0)
}

fn gaps_with(seats: &[Sample], caution: f64) -> impl Iterator<Item = [f64; 2]> + '_ {
    let z = JOINT_Z[seats.len().min(JOINT_Z.len() - 1)] + caution;
    seats.iter().map(move |seat| seat.interval(z).map(|end| end - 1.0 / seats.len() as f64))
}

fn widest_gap(seats: &[Sample]) -> f64 {
    gaps(seats).flatten().map(f64::abs).fold(0.0, f64::max)
}

impl Verdict {
    pub(super) fn of(seats: &[Sample], tolerance: u32) -> Self {
        let line = f64::from(tolerance) / 100.0;
        if seats.iter().all(|seat| seat.share == 0.0) {
            Self::Unplayable
        } else if widest_gap(seats) <= line {
            Self::Fair
        } else if gaps_with(seats, CAUTION).any(|[least, most]| least > line || most < -line) {
            Self::Uneven
        } else {
            Self::Inconclusive
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let wilson = |wins: u32, games: u32, z| {
            Sample { share: f64::from(wins) / f64::from(games), games: games.into() }.interval(z)
        };
        // Newcombe (1998) gives 0.2553 to 0.3662 for 81 of 263.
        let [low, high] = wilson(81, 263, 1.96);
        assert!((low - 0.2553).abs() < 5e-5 && (high - 0.3662).abs() < 5e-5, "{low} {high}");
        assert_eq!((wilson(0, 7, 1.96)[0], wilson(7, 7, 1.96)[1]), (0.0, 1.0));
    }

    #[test]
    fn a_verdict_needs_enough_games() {
        let of = |wins: &[usize]| Verdict::of(&Sample::of_each(wins), 2);
        assert_eq!(of(&[25, 25, 25, 25]), Verdict::Inconclusive);
        assert_eq!(of(&[31, 25, 25, 19]), Verdict::Inconclusive);
        assert_eq!(of(&[3100, 2500, 2500, 1900]), Verdict::Uneven);
        assert_eq!(of(&[2550, 2500, 2500, 2450]), Verdict::Fair);
        assert_eq!(of(&[0, 0]), Verdict::Unplayable);
    }
}
