//! The frozen sampler.
//!
//! A seed must give the same board in every release, and rand makes no such promise about its
//! ranges or shuffles. So only `next_u64` of Xoshiro256++ comes from rand. Changing anything
//! here changes every board and every saved game.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const GOLDEN_GAMMA: u64 = 0x9E37_79B9_7F4A_7C15;

/// SplitMix64's finaliser: a bijection that spreads each bit over the whole word.
pub(crate) const fn mix(mut word: u64) -> u64 {
    word = (word ^ (word >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    word = (word ^ (word >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    word ^ (word >> 31)
}

/// Where a random sequence starts: a number, or any word.
///
/// In JSON it is written as a string, since JavaScript can't hold 64 bits, and read from either.
///
/// ```
/// use mapkey::Seed;
///
/// assert_eq!(Seed::from("42"), Seed::from(42));
/// assert_ne!(Seed::from("friday"), Seed::from("saturday"));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seed(u64);

impl Seed {
    /// The seed of job `index`, unrelated to this seed and to that of any other job.
    pub const fn child(self, index: u64) -> Self {
        let base = mix(self.0 ^ 0x6D61_706B_6579_2121);
        Self(mix(base.wrapping_add(GOLDEN_GAMMA.wrapping_mul(index.wrapping_add(1)))))
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self(number)
    }
}

impl From<&str> for Seed {
    fn from(word: &str) -> Self {
        let hashed = || word.bytes().fold(GOLDEN_GAMMA, |hash, byte| mix(hash ^ u64::from(byte)));
        Self(word.parse().unwrap_or_else(|_| hashed()))
    }
}

impl FromStr for Seed {
    type Err = Infallible;

    fn from_str(word: &str) -> Result<Self, Infallible> {
        Ok(word.into())
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Seed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match serde_json::Value::deserialize(deserializer)? {
            serde_json::Value::Number(number) => Ok(number.to_string().as_str().into()),
            serde_json::Value::String(word) => Ok(word.as_str().into()),
            _ => Err(serde::de::Error::custom("a seed is a number or a string")),
        }
    }
}

/// A random sequence that is the same on every machine and in every release.
///
/// ```
/// use mapkey::Rng;
///
/// let die = 1 + Rng::new("friday".into()).below(6);
/// assert!((1..=6).contains(&die));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// The sequence that starts at `seed`.
    pub fn new(seed: Seed) -> Self {
        let mut bytes = [0; 32];
        let mut state = seed.0;
        for chunk in bytes.chunks_exact_mut(8) {
            state = state.wrapping_add(GOLDEN_GAMMA);
            chunk.copy_from_slice(&mix(state).to_le_bytes());
        }
        Self(Xoshiro256PlusPlus::from_seed(bytes))
    }

    /// A sequence whose whole state is the next 32 bytes of `stream`.
    pub(crate) fn from_stream(stream: &mut impl rand::Rng) -> Self {
        let mut bytes = [0; 32];
        stream.fill_bytes(&mut bytes);
        Self(Xoshiro256PlusPlus::from_seed(bytes))
    }

    /// A number from 0 up to but not including `bound`; 0 when `bound` is 0.
    ///
    /// One multiplication and no retry: the bias is under `bound` in 2⁶⁴.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let (word, bound) = (self.0.next_u64(), bound as u64);
        // The same product, where one of 128 bits would be a call.
        if usize::BITS == 32 {
            return (((word >> 32) * bound + (((word & 0xFFFF_FFFF) * bound) >> 32)) >> 32)
                as usize;
        }
        ((u128::from(word) * u128::from(bound)) >> 64) as usize
    }

    /// A seed for a sequence of its own.
    pub(crate) fn seed(&mut self) -> Seed {
        Seed::from(self.below(1 << 30) as u64)
    }

    /// A number from 0 up to but not including 1.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// Puts `items` in a uniformly random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// An index drawn in proportion to its weight; `None` when all weights are 0.
    pub(crate) fn weighted(&mut self, weights: &[usize]) -> Option<usize> {
        let mut ticket = self.below(weights.iter().sum());
        weights.iter().position(|&weight| {
            let is_drawn = ticket < weight;
            ticket = ticket.wrapping_sub(weight);
            is_drawn
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_seed_expansion_is_splitmix64() {
        // The first output of the reference implementation for seed 0.
        assert_eq!(mix(GOLDEN_GAMMA), 0xE220_A839_7B1D_CDAF);
    }

    #[test]
    fn every_order_of_three_is_equally_likely() {
        let mut rng = Rng::new(1.into());
        let mut counts = std::collections::BTreeMap::new();
        for _ in 0..60_000 {
            let mut items = [0, 1, 2];
            rng.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|count| (9_600..10_400).contains(count)), "{counts:?}");
    }

    #[test]
    fn a_weight_of_zero_is_never_drawn() {
        let mut rng = Rng::new(1.into());
        assert!((0..100).all(|_| matches!(rng.weighted(&[0, 2, 0, 1]), Some(1 | 3))));
        assert_eq!(rng.weighted(&[0, 0]), None);
    }
}
