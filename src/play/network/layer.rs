//! One hidden layer of rectified units.

use arrayvec::ArrayVec;

use super::bounded::Bounded;
use crate::base::limits::PLAYERS;

/// A file of weights has whole numbers, in parts of this.
pub(super) const SCALE: f32 = 1000.0;

pub(crate) type BySeat<T> = ArrayVec<T, { *PLAYERS.end() }>;

/// From `N` features to a score, through a multiple of eight units.
#[derive(Clone)]
#[repr(align(64))]
pub(crate) struct Network<const N: usize, const UNITS: usize> {
    pub(super) by_feature: [[f32; UNITS]; N],
    pub(super) biases: [f32; UNITS],
    pub(super) in_score: [f32; UNITS],
}

/// The units' sums over the first features.
pub(crate) struct Begun<const UNITS: usize>([f32; UNITS]);

impl<const N: usize, const UNITS: usize> Network<N, UNITS> {
    /// A line for each feature, then the units' biases, then their weights in the score. It is
    /// for a `static`, so that a damaged file is an error of the build.
    pub const fn read(text: &str) -> Self {
        let (mut text, mut by_feature, mut feature) = (text.as_bytes(), [[0.0; UNITS]; N], 0);
        while feature < N {
            by_feature[feature] = read_row(&mut text);
            feature += 1;
        }
        let network =
            Self { by_feature, biases: read_row(&mut text), in_score: read_row(&mut text) };
        assert!(text.trim_ascii().is_empty(), "the network has too many weights");
        network
    }

    #[cfg(feature = "training")]
    pub(super) fn filled(mut next: impl FnMut() -> f32) -> Self {
        let mut row = || std::array::from_fn(|_| next());
        Self { by_feature: std::array::from_fn(|_| row()), biases: row(), in_score: row() }
    }

    #[inline]
    pub fn score(&self, features: &[f32; N]) -> f32 {
        self.score_of_units(&self.units(features))
    }

    /// The work on the `first` features, for all the inputs that start with them.
    #[inline]
    pub fn begin<const FIRST: usize>(&self, first: &[f32; FIRST]) -> Begun<UNITS> {
        Begun(added(self.biases, &self.by_feature[..FIRST], first))
    }

    /// The same to the last bit as the score of all the features together.
    #[inline]
    pub fn finish(&self, begun: &Begun<UNITS>, rest: &[f32]) -> f32 {
        let sums = added(begun.0, &self.by_feature[N - rest.len()..], rest);
        self.score_of_units(&sums.map(|sum| sum.at_least(0.0)))
    }

    #[inline]
    pub(super) fn units(&self, features: &[f32; N]) -> [f32; UNITS] {
        self.begin(features).0.map(|sum| sum.at_least(0.0))
    }

    /// In eight lanes, which the compiler may add side by side.
    #[inline]
    pub(super) fn score_of_units(&self, units: &[f32; UNITS]) -> f32 {
        let mut lanes = [0.0; 8];
        for (units, weights) in units.chunks_exact(8).zip(self.in_score.chunks_exact(8)) {
            (0..8).for_each(|lane| lanes[lane] += units[lane] * weights[lane]);
        }
        lanes.iter().sum()
    }
}

const fn read_row<const UNITS: usize>(text: &mut &[u8]) -> [f32; UNITS] {
    let (mut row, mut unit) = ([0.0; UNITS], 0);
    while unit < UNITS {
        let (rest, mut length) = (text.trim_ascii_start(), 0);
        while length < rest.len() && !rest[length].is_ascii_whitespace() {
            length += 1;
        }
        let (word, rest) = rest.split_at(length);
        let Ok(word) = str::from_utf8(word) else { panic!("a weight is not text") };
        let Ok(weight) = i32::from_str_radix(word, 10) else {
            panic!("a weight is bad or missing")
        };
        (row[unit], *text, unit) = (weight as f32 / SCALE, rest, unit + 1);
    }
    row
}

#[inline(always)]
fn added<const UNITS: usize>(
    mut sums: [f32; UNITS],
    weights: &[[f32; UNITS]],
    features: &[f32],
) -> [f32; UNITS] {
    for (row, feature) in weights.iter().zip(features) {
        sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * feature);
    }
    sums
}

pub(crate) fn softmax(mut scores: BySeat<f32>) -> BySeat<f32> {
    let highest = scores.iter().copied().fold(f32::MIN, f32::at_least);
    scores.iter_mut().for_each(|score| *score = libm::expf(*score - highest));
    let sum: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= sum);
    scores
}
