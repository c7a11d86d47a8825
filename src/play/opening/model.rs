//! The fitted networks: one for a finished draft, and a quicker one for two corners by themselves.

use super::draft::Draft;
use super::features::{OF_A_PAIR, OF_A_SEAT};
use super::habits::Picker;
use super::reach::Reach;
use super::survey::{Survey, UNITS};
use crate::base::rng::Rng;
use crate::play::game::Seat;
use crate::play::network::{BySeat, Network, softmax};

/// Both are written by `cargo run --release --features training --example train -- openings`.
static SEATS: Network<OF_A_SEAT, UNITS> = Network::read(include_str!("seats.txt"));
static PAIRS: Network<OF_A_PAIR, UNITS> = Network::read(include_str!("pairs.txt"));

impl Draft<'_> {
    /// Each seat's chance of winning, once all have picked.
    pub fn chances(&self) -> BySeat<f32> {
        softmax((0..self.players()).map(|seat| self.score(seat)).collect())
    }

    /// Nearly the chance of `seat`, in half the time: the others count by their own two corners alone.
    #[inline]
    pub(super) fn rough_chance(&self, seat: Seat) -> f32 {
        let shift = *self.survey.shift.get_or_init(|| self.survey.shift_of_scores());
        let score =
            |other| if other == seat { self.score(seat) } else { self.alone(other) + shift };
        softmax((0..self.players()).map(score).collect())[seat]
    }

    /// Drafts come to the same few pairs again and again, so the work on those is kept.
    #[inline]
    fn score(&self, seat: Seat) -> f32 {
        let (survey, pair) = (self.survey, self.pair_of(seat));
        let begin =
            || (Reach::of(pair, &survey.spots), SEATS.begin(&survey.features_of_pair(pair)));
        let finish =
            |(reach, begun): &_| SEATS.finish(begun, &self.features_among_others(seat, reach));
        let [first, second] = pair.map(|corner| survey.spot(corner).rank);
        let kept =
            survey.pairs.get_or(first, Default::default).and_then(|row| row.get_or(second, begin));
        kept.map_or_else(|| finish(&begin()), finish)
    }

    #[inline]
    fn alone(&self, seat: Seat) -> f32 {
        let [first, second] = self.pair_of(seat);
        self.survey.pair_score(first, second)
    }
}

impl Survey {
    /// Only differences of scores were fitted, so each network's have a level of their own.
    fn shift_of_scores(&self) -> f32 {
        let (mut draft, players) = (Draft::new(self, &[]), self.rules().players);
        draft.finish_among(&Picker::casual_table(players, &mut Rng::new(0.into()))).map_or(
            0.0,
            |()| {
                (0..players).map(|seat| draft.score(seat) - draft.alone(seat)).sum::<f32>()
                    / players as f32
            },
        )
    }

    /// The logarithm of the odds of two settlements, whatever the others do.
    #[inline]
    pub(super) fn pair_score(&self, first: u16, second: u16) -> f32 {
        let score = |second: u16| PAIRS.score(&self.features_of_pair([first, second]));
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
