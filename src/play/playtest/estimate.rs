//! What is known so far of the seats' shares on a board, from drafts that the network has judged.

use serde::{Deserialize, Serialize};

use crate::play::network::BySeat;

/// Who makes a draft.
#[derive(Clone, Copy)]
pub(super) enum Drafters {
    Casual,
    /// By the worth of their own two corners. They are quick, and foretell the good ones in part.
    Keen,
    Good,
    /// Good ones, at a table where the players don't trade.
    NoTrade,
}

pub(super) type ByDrafters<T> = [T; 4];

/// How a seat's share varies among such drafters, as measured with four players on base boards.
struct Scatter {
    /// How much of the last kind's gap carries over.
    carried: f64,
    /// Standard deviations: from board to board beside that, and from draft to draft.
    of_boards: f64,
    of_drafts: f64,
}

const SCATTERS: ByDrafters<Scatter> = [
    Scatter { carried: 0.0, of_boards: 0.018, of_drafts: 0.15 },
    Scatter { carried: 0.0, of_boards: 0.05, of_drafts: 0.045 },
    Scatter { carried: 0.35, of_boards: 0.033, of_drafts: 0.042 },
    Scatter { carried: 0.85, of_boards: 0.025, of_drafts: 0.044 },
];

/// The seats' chances over many drafts of one kind.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Estimate {
    pub drafts: u32,
    /// By seat: the sum of its chance's gaps from an even share, and of their squares.
    sums: Vec<[f64; 2]>,
}

impl Estimate {
    /// A draft that ran out of room has no chances, and pulls every seat under its share.
    pub fn add(&mut self, players: usize, chances: Option<BySeat<f32>>) {
        self.drafts += 1;
        self.sums.resize(players, [0.0; 2]);
        for (seat, [sum, squares]) in self.sums.iter_mut().enumerate() {
            let gap = chances.as_ref().map_or(0.0, |it| f64::from(it[seat])) - 1.0 / players as f64;
            (*sum, *squares) = (*sum + gap, *squares + gap * gap);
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

    /// How far each seat most likely is from an even share on one board. Few drafts move it only
    /// a little from what is usual, so that a board doesn't go on by luck.
    pub fn gaps(&self, estimates: &ByDrafters<Estimate>) -> ByDrafters<BySeat<f64>> {
        let mut surprises: BySeat<f64> = self.0[0].iter().map(|_| 0.0).collect();
        std::array::from_fn(|kind| {
            let (own, Scatter { carried, of_boards, of_drafts }) =
                (&estimates[kind], &SCATTERS[kind]);
            let drafts = f64::from(own.drafts);
            let trust = drafts / (drafts + (of_drafts * of_drafts) / (of_boards * of_boards));
            let gap = |(seat, (usual, surprise)): (usize, (&f64, &mut f64))| {
                let expected = usual + carried * *surprise;
                let gap = expected + trust * (own.gap(seat) - expected);
                *surprise = gap - usual;
                gap
            };
            self.0[kind].iter().zip(&mut surprises).enumerate().map(gap).collect()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_drafts_are_trusted_more_and_good_ones_foretell_those_with_no_trade() {
        let gaps = |drafts| {
            let mut estimates = ByDrafters::<Estimate>::default();
            let chances = BySeat::from_iter([0.6, 0.4]);
            (0..drafts)
                .for_each(|_| estimates[Drafters::Good as usize].add(2, Some(chances.clone())));
            Usual::of(2, [].iter()).gaps(&estimates).map(|gaps| (1000.0 * gaps[0]).round())
        };
        assert_eq!(gaps(0), [0.0; 4]);
        assert_eq!(gaps(1), [0.0, 0.0, 38.0, 32.0]);
        assert_eq!(gaps(1_000), [0.0, 0.0, 100.0, 85.0]);
    }
}
