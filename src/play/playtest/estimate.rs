//! What is known so far of the seats' shares on a board, from drafts that the network has judged.

use serde::{Deserialize, Serialize};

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

/// The seats' chances over many trials of one kind. A trial is one draft or several.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Estimate {
    trials: u32,
    drafts: u32,
    /// By seat: the sum of its chance's gaps from an even share, and of their squares.
    sums: Vec<[f64; 2]>,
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
    pub fn gaps(&self, estimates: &ByDrafters<Estimate>) -> ByDrafters<BySeat<f64>> {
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
        gaps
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
            Usual::of(2, [].iter()).gaps(&estimates).map(|gaps| (1000.0 * gaps[0]).round())
        };
        assert_eq!(gaps(0), [0.0; 3]);
        assert_eq!(gaps(1), [3.0, 36.0, 27.0]);
        assert_eq!(gaps(1_000), [8.0, 100.0, 76.0]);
    }
}
