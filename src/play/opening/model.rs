//! The fitted networks: one for a finished draft, and a quicker one for two corners by themselves.

use super::draft::Draft;
use super::features::{OF_A_PAIR, OF_A_SEAT};
use super::survey::Survey;
use crate::play::network::{Bounded, BySeat, Network, softmax};

/// Both are written by `cargo run --release --features training --example train -- openings`.
static SEATS: Network<OF_A_SEAT> = Network::read(include_str!("seats.txt"));
static PAIRS: Network<OF_A_PAIR> = Network::read(include_str!("pairs.txt"));

/// The networks know nothing of the sea. This is what a pip of a harbour's worth adds to their scores.
const PER_ALLURE: f32 = 0.1;

impl Draft<'_> {
    /// Each seat's chance of winning, once all have picked.
    pub fn chances(&self) -> BySeat<f32> {
        let score = |seat| {
            let pair = self.pair_of(seat);
            self.survey.seat_score(pair, &self.features_among_others(seat))
                + self.survey.score_at_sea(pair)
        };
        softmax((0..self.players()).map(score).collect())
    }
}

impl Survey {
    /// Drafts come to the same few pairs again and again, so the work on those is kept.
    #[inline]
    fn seat_score(&self, pair: [u16; 2], among_others: &[f32]) -> f32 {
        let begin = || SEATS.begin(&self.features_of_pair(pair));
        let [first, second] = pair.map(|corner| self.spot(corner).rank);
        match self.begun.get_or(first, Default::default).and_then(|row| row.get_or(second, begin)) {
            Some(begun) => SEATS.finish(begun, among_others),
            None => SEATS.finish(&begin(), among_others),
        }
    }

    #[inline]
    fn score_at_sea(&self, pair: [u16; 2]) -> f32 {
        let [first, second] = pair.map(|corner| self.spot(corner).harbour_worth);
        PER_ALLURE * first.at_least(second)
    }

    /// The logarithm of the odds of two settlements, whatever the others do.
    #[inline]
    pub(super) fn pair_score(&self, first: u16, second: u16) -> f32 {
        let score = |second: u16| {
            PAIRS.score(&self.features_of_pair([first, second]))
                + self.score_at_sea([first, second])
        };
        let usual = self.ranking.iter().take(16 + 6 * self.rules().players);
        let row = self.pair_scores[usize::from(first)]
            .get_or_init(|| usual.copied().map(score).collect());
        row.get(self.spot(second).rank).copied().unwrap_or_else(|| score(second))
    }

    /// The score of a first settlement with the best few seconds that tend to be left.
    #[inline]
    pub(super) fn first_score(&self, first: u16) -> f32 {
        const PARTNERS: usize = 5;
        *self.first_scores[usize::from(first)].get_or_init(|| {
            let (players, beside) = (self.rules().players, &self.facts(first).beside);
            let left = self.ranking.iter().skip(players).take(16 + 5 * players);
            let apart = left.filter(|&&second| second != first && !beside.contains(&second));
            let mut scores: Vec<f32> =
                apart.map(|&second| self.pair_score(first, second)).collect();
            scores.sort_by(|a, b| b.total_cmp(a));
            scores.truncate(PARTNERS);
            scores.iter().sum::<f32>() / scores.len().max(1) as f32
        })
    }
}
