//! A board in a search, and how fair it seems.

use super::estimate::{ByDrafters, Drafters, Estimate};
use super::forecast::{Forecast, unevenness};
use super::report::Report;
use super::share::SeatShare;
use super::verdict::TOLERANCES;
use crate::map::board::Board;

/// Casual players' shares lie closer together, and are held to a closer bound. No games will
/// check the shares with no trade, so those count for more here.
const WEIGHTS: ByDrafters<f64> = [4.0, 1.0, 1.2];
/// One table plays one draft, so a board that is even only on average counts for less.
const WEIGHTS_OF_STEADINESS: ByDrafters<f64> = [0.025, 0.01, 0.01];
/// Games soon show a seat to be within the tolerance if it is within this share of it. What is over
/// that counts so many times more, or a board would be chosen that is even in all but its verdict.
pub(super) const PROVABLE: f64 = 0.45;
const WEIGHT_OF_PROOF: f64 = 4.0;

/// A board in the running, with whatever its finder wants to remember of it.
#[derive(Clone)]
pub(super) struct Entrant<T> {
    pub board: Board,
    pub tag: T,
    pub estimates: ByDrafters<Estimate>,
    /// They have no seats until it has had drafts.
    pub forecasts: ByDrafters<Forecast>,
}

impl<T> Entrant<T> {
    pub fn new(board: Board, tag: T) -> Self {
        Self { board, tag, estimates: Default::default(), forecasts: Default::default() }
    }

    /// What it seems to be, as [`Report::unevenness`].
    pub fn unevenness(&self) -> f64 {
        let weighted = |kind: usize| WEIGHTS[kind] * self.forecasts[kind].unevenness();
        weighted(Drafters::Casual as usize) + weighted(Drafters::Good as usize)
    }

    /// Lower is fairer.
    pub fn cost(&self) -> f64 {
        let kinds = self.forecasts.iter().zip(WEIGHTS);
        let unevenness = kinds.clone().map(|(it, weight)| weight * it.expected_unevenness());
        // Only the first two kinds get a verdict.
        let over_the_line = |((forecast, weight), tolerance): ((&Forecast, f64), u32)| {
            let most = PROVABLE * f64::from(tolerance) / 100.0;
            let over = forecast.gaps.iter().map(|gap| (gap.abs() - most).max(0.0));
            WEIGHT_OF_PROOF * weight * over.map(|over| over * over).sum::<f64>()
        };
        let unsteadiness = self.estimates.iter().zip(WEIGHTS_OF_STEADINESS);
        let unsteadiness: f64 = unsteadiness.map(|(it, weight)| weight * it.unsteadiness()).sum();
        unevenness.chain(kinds.zip(TOLERANCES).map(over_the_line)).sum::<f64>()
            + unsteadiness.max(0.0)
    }
}

impl Report {
    /// The squared distance from even shares, in both kinds of game, and from every game having a winner.
    pub(super) fn unevenness(&self) -> f64 {
        let of = |seats: &[SeatShare]| {
            unevenness(seats.iter().map(|seat| seat.share - 1.0 / seats.len() as f64))
        };
        WEIGHTS[Drafters::Casual as usize] * of(&self.seats)
            + self.good_openings.as_ref().map_or(0.0, |good| {
                let unfinished = 1.0
                    - (self.finished + good.finished) as f64
                        / (self.games + good.games).max(1) as f64;
                of(&good.seats) + WEIGHTS[Drafters::Casual as usize] * unfinished * unfinished
            })
    }
}
