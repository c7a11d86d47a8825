//! Saying no more than the sample supports.

use crate::names::named_enum;

/// How far from an even share a seat may be on a fair board.
pub(super) const TOLERANCE: f64 = 0.02;
/// By players: the z at which all the seats' intervals hold together 95% of the time (Bonferroni).
/// Two seats make one comparison.
const JOINT_Z: [f64; 11] =
    [1.96, 1.96, 1.96, 2.394, 2.498, 2.576, 2.638, 2.690, 2.734, 2.773, 2.807];

named_enum! {
    /// What the seats' shares show, with 95% confidence for all seats together.
    pub enum Verdict as "verdict" {
        /// Every seat is within 2 points of an even share.
        Fair = "fair",
        /// Some seat's share is not even, and may be over 2 points off.
        Uneven = "uneven",
        /// There were too few games to show either.
        Inconclusive = "inconclusive",
        /// No game had a winner.
        Unplayable = "unplayable",
    }
}

/// The Wilson score interval. It holds the share, whatever the rounding.
pub(super) fn wilson(wins: usize, games: usize, z: f64) -> [f64; 2] {
    if games == 0 {
        return [0.0, 1.0];
    }
    let (share, weight) = (wins as f64 / games as f64, z * z / games as f64);
    let spread = (weight * (share * (1.0 - share) + weight / 4.0)).sqrt();
    let [low, high] =
        [-spread, spread].map(|offset| (share + weight / 2.0 + offset) / (1.0 + weight));
    [low.clamp(0.0, share), high.clamp(share, 1.0)]
}

/// The least and the most by which each seat's share may be over an even one.
pub(super) fn gaps(wins: &[usize]) -> impl Iterator<Item = [f64; 2]> + '_ {
    let (games, z) = (wins.iter().sum(), JOINT_Z[wins.len().min(JOINT_Z.len() - 1)]);
    wins.iter().map(move |&won| wilson(won, games, z).map(|end| end - 1.0 / wins.len() as f64))
}

pub(super) fn widest_gap(wins: &[usize]) -> f64 {
    gaps(wins).flatten().map(f64::abs).fold(0.0, f64::max)
}

impl Verdict {
    pub(super) fn of(wins: &[usize]) -> Self {
        if wins.iter().all(|&won| won == 0) {
            Self::Unplayable
        } else if widest_gap(wins) <= TOLERANCE {
            Self::Fair
        } else if gaps(wins).any(|[least, most]| least > 0.0 || most < 0.0) {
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
        // Newcombe (1998) gives 0.2553 to 0.3662 for 81 of 263.
        let [low, high] = wilson(81, 263, 1.96);
        assert!((low - 0.2553).abs() < 5e-5 && (high - 0.3662).abs() < 5e-5, "{low} {high}");
        assert_eq!((wilson(0, 7, 1.96)[0], wilson(7, 7, 1.96)[1]), (0.0, 1.0));
    }

    #[test]
    fn a_verdict_needs_enough_games() {
        assert_eq!(Verdict::of(&[25, 25, 25, 25]), Verdict::Inconclusive);
        assert_eq!(Verdict::of(&[31, 25, 25, 19]), Verdict::Inconclusive);
        assert_eq!(Verdict::of(&[3100, 2500, 2500, 1900]), Verdict::Uneven);
        assert_eq!(Verdict::of(&[2550, 2500, 2500, 2450]), Verdict::Fair);
        assert_eq!(Verdict::of(&[0, 0]), Verdict::Unplayable);
    }
}
