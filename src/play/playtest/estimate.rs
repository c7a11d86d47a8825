//! What is known so far of the seats' shares on a board, from drafts that the network has judged.

use serde::{Deserialize, Serialize};

use super::forecast::Forecast;
use crate::play::network::BySeat;

/// Who makes a draft.
#[derive(Clone, Copy)]
pub(super) enum Drafters {
    Casual,
    Good,
    /// Good ones, at a table where the players don't trade.
    NoTrade,
}

pub(super) type ByDrafters<T> = [T; 3];

/// In points squared, as measured with four players on base boards: how a seat's shares among the
/// kinds vary together from board to board, and how each varies from one trial to the next.
const OVER_BOARDS: ByDrafters<ByDrafters<f64>> =
    [[1.7, 1.0, 0.9], [1.0, 12.2, 9.3], [0.9, 9.3, 12.4]];
const OVER_TRIALS: ByDrafters<f64> = [37.0, 22.0, 26.0];
/// In points squared too: how far the network is off about one pair of settlements, and about any board.
/// Its errors about different pairs cancel, so it is more exact where drafts differ.
const OVER_PAIRS: f64 = 12.4;
const LEAST_ERROR: f64 = 0.15;
/// How often two drafts give a seat the same pair, and the trials that tell as much as that does.
const USUAL_SAMENESS: ByDrafters<f64> = [0.01, 0.22, 0.22];
const WEIGHT_OF_USUAL_SAMENESS: f64 = 5.0;

/// The seats' chances over many trials of one kind. A trial is one draft or several.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Estimate {
    trials: u32,
    drafts: u32,
    /// By seat: the sum of its chance's gaps from an even share, and of their squares.
    sums: Vec<[f64; 2]>,
    /// For each draft whose pairs were added, each seat's two corners in order.
    pairs: Vec<Vec<[u16; 2]>>,
}

impl Estimate {
    /// A draft that ran out of room has no chances, and pulls every seat under its share.
    pub fn add(&mut self, players: usize, trial: impl Iterator<Item = Option<BySeat<f32>>>) {
        self.trials += 1;
        self.sums.resize(players, [0.0; 2]);
        for chances in trial {
            self.drafts += 1;
            for (seat, [sum, squares]) in self.sums.iter_mut().enumerate() {
                let chance = chances.as_ref().map_or(0.0, |it| f64::from(it[seat]));
                let gap = chance - 1.0 / players as f64;
                (*sum, *squares) = (*sum + gap, *squares + gap * gap);
            }
        }
    }

    pub fn add_pairs(&mut self, pairs: impl Iterator<Item = [u16; 2]>) {
        self.pairs.push(pairs.map(|[a, b]| [a.min(b), a.max(b)]).collect());
    }

    /// How often two drafts most likely give a seat the same pair.
    fn sameness(&self, usual: f64) -> f64 {
        let (mut same, mut compared) = (0, 0);
        for (place, pairs) in self.pairs.iter().enumerate() {
            for (pair, other) in self.pairs[..place].iter().flat_map(|it| pairs.iter().zip(it)) {
                (same, compared) = (same + u32::from(pair == other), compared + 1);
            }
        }
        let trials = self.pairs.len().saturating_sub(1) as f64;
        let trust = trials / (trials + WEIGHT_OF_USUAL_SAMENESS);
        usual + trust * (f64::from(same) / f64::from(compared.max(1)) - usual)
    }

    fn gap(&self, seat: usize) -> f64 {
        self.sums.get(seat).map_or(0.0, |[sum, _]| sum / f64::from(self.drafts))
    }

    /// How much the shares turn on the draft, as a variance.
    pub fn unsteadiness(&self) -> f64 {
        let drafts = f64::from(self.drafts);
        self.sums.iter().map(|[sum, squares]| (squares - sum * sum / drafts) / drafts).sum()
    }
}

/// Each seat's mean gap over all the boards in a search.
pub(super) struct Usual(ByDrafters<BySeat<f64>>);

impl Usual {
    pub fn of<'a>(
        players: usize,
        boards: impl Iterator<Item = &'a ByDrafters<Estimate>> + Clone,
    ) -> Self {
        Self(std::array::from_fn(|kind| {
            // Until they have drafts of their own, those who don't trade count as other good openers.
            let is_known = boards.clone().any(|all| all[kind].drafts > 0);
            let kind = if is_known { kind } else { kind.min(Drafters::Good as usize) };
            let known = boards.clone().map(|all| &all[kind]).filter(|it| it.drafts > 0);
            let count = known.clone().count().max(1) as f64;
            (0..players)
                .map(|seat| known.clone().map(|it| it.gap(seat)).sum::<f64>() / count)
                .collect()
        }))
    }

    /// How far each seat most likely is from an even share on one board. Few trials move it only
    /// a little from what is usual, so that a board doesn't go on by luck. Each kind's trials tell
    /// of the other kinds too, as in a Kalman filter.
    pub fn forecasts(&self, estimates: &ByDrafters<Estimate>) -> ByDrafters<Forecast> {
        let (mut gaps, mut doubts) = (self.0.clone(), OVER_BOARDS);
        for (kind, own) in estimates.iter().enumerate().filter(|(_, own)| own.trials > 0) {
            let (expected, shared) = (gaps[kind].clone(), doubts[kind]);
            let spread = shared[kind] + OVER_TRIALS[kind] / f64::from(own.trials);
            for ((gaps, doubts), trust) in gaps.iter_mut().zip(&mut doubts).zip(shared) {
                let trust = trust / spread;
                for (seat, gap) in gaps.iter_mut().enumerate() {
                    *gap += trust * (own.gap(seat) - expected[seat]);
                }
                doubts.iter_mut().zip(shared).for_each(|(doubt, it)| *doubt -= trust * it);
            }
        }
        // Shares vary less where an even one is smaller.
        let even = 1.0 / gaps[0].len() as f64;
        let point = 0.01 * even * (1.0 - even) / (0.25 * 0.75);
        std::array::from_fn(|kind| {
            let error = LEAST_ERROR + OVER_PAIRS * estimates[kind].sameness(USUAL_SAMENESS[kind]);
            Forecast {
                gaps: gaps[kind].clone(),
                doubt: point * point * (doubts[kind][kind] + error),
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_trials_are_trusted_more_and_one_kind_foretells_the_others() {
        let gaps = |trials| {
            let mut estimates = ByDrafters::<Estimate>::default();
            let trial = || std::iter::once(Some(BySeat::from_iter([0.6, 0.4])));
            (0..trials).for_each(|_| estimates[Drafters::Good as usize].add(2, trial()));
            Usual::of(2, [].iter()).forecasts(&estimates).map(|it| (1000.0 * it.gaps[0]).round())
        };
        assert_eq!(gaps(0), [0.0; 3]);
        assert_eq!(gaps(1), [3.0, 36.0, 27.0]);
        assert_eq!(gaps(1_000), [8.0, 100.0, 76.0]);
    }

    #[test]
    fn a_seat_that_leads_on_every_board_is_expected_to_without_trade_too() {
        let mut estimates = ByDrafters::<Estimate>::default();
        estimates[Drafters::Good as usize]
            .add(2, std::iter::once(Some([0.6, 0.4].into_iter().collect())));
        let forecasts = Usual::of(2, [&estimates].into_iter()).forecasts(&estimates);
        assert_eq!((100.0 * forecasts[Drafters::NoTrade as usize].gaps[0]).round(), 10.0);
    }

    #[test]
    fn the_network_is_doubted_more_where_every_draft_is_the_same() {
        let doubt = |pair: fn(u16) -> [u16; 2]| {
            let mut estimates = ByDrafters::<Estimate>::default();
            for draft in 0..200 {
                estimates[1].add(4, std::iter::once(Some(BySeat::from_iter([0.25; 4]))));
                estimates[1].add_pairs(std::iter::repeat_n(pair(draft), 4));
            }
            (1000.0 * Usual::of(4, [].iter()).forecasts(&estimates)[1].doubt.sqrt()).round()
        };
        assert_eq!(doubt(|draft| [[3, 9], [9, 3]][usize::from(draft % 2)]), 35.0);
        assert_eq!(doubt(|draft| [0, 1 + draft]), 6.0);
    }
}
