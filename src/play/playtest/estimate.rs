//! What is known so far of the seats' shares on a board, from imagined drafts and real games.

use super::verdict::Sample;
use crate::play::network::BySeat;

/// How far the network's mean share of a seat tends to be from what games show, as a variance.
const NETWORK_DOUBT: f64 = 0.008 * 0.008;

/// The seats' chances over many drafts.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
pub(super) struct Estimate {
    drafts: u32,
    /// By seat: the sum of its chances, and of their squares.
    sums: BySeat<[f64; 2]>,
    /// What real games showed, if any were played.
    pub games: Vec<Sample>,
}

impl Estimate {
    pub fn drafts(&self) -> u32 {
        self.drafts
    }

    /// A draft that ran out of room has no chances, and pulls every seat under its share.
    pub fn add(&mut self, players: usize, chances: Option<BySeat<f32>>) {
        self.drafts += 1;
        self.sums.extend((self.sums.len()..players).map(|_| [0.0; 2]));
        for ([sum, squares], chance) in
            self.sums.iter_mut().zip(chances.into_iter().flatten().map(f64::from))
        {
            (*sum, *squares) = (*sum + chance, *squares + chance * chance);
        }
    }

    /// Each seat's mean chance, and its variance from draft to draft.
    fn moments(&self) -> impl Iterator<Item = [f64; 2]> + '_ {
        let drafts = f64::from(self.drafts.max(1));
        self.sums.iter().map(move |[sum, squares]| {
            [sum / drafts, squares / drafts - (sum / drafts) * (sum / drafts)]
        })
    }

    /// How far each seat is from an even share, with drafts and games each weighed by its precision.
    pub fn gaps(&self) -> impl Iterator<Item = f64> + '_ {
        let even = 1.0 / self.sums.len().max(1) as f64;
        self.moments().enumerate().map(move |(seat, [chance, variance])| {
            let Some(sample) = self.games.get(seat) else { return chance - even };
            let doubt = NETWORK_DOUBT + variance / f64::from(self.drafts.max(1));
            let trust = doubt * sample.games / (doubt * sample.games + even * (1.0 - even));
            chance + trust * (sample.share - chance) - even
        })
    }

    /// The squared distance from even shares.
    pub fn unevenness(&self) -> f64 {
        self.gaps().map(|gap| gap * gap).sum()
    }

    /// How much the shares turn on the draft.
    pub fn unsteadiness(&self) -> f64 {
        self.moments().map(|[_, variance]| variance).sum()
    }
}
