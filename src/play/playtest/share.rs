//! How often a seat won.

use serde::Serialize;

use super::verdict::Sample;

/// How often one seat won.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SeatShare {
    /// The games that it won.
    pub wins: usize,
    /// Their fraction of the finished games.
    pub share: f64,
    /// The low end of the share's 95% Wilson interval.
    pub low: f64,
    /// The high end.
    pub high: f64,
}

impl SeatShare {
    pub(super) fn of_each(wins: &[usize], samples: &[Sample]) -> Vec<Self> {
        let seat = |(&wins, sample): (&usize, &Sample)| {
            let [low, high] = sample.interval(1.96);
            Self { wins, share: sample.share, low, high }
        };
        wins.iter().zip(samples).map(seat).collect()
    }
}
