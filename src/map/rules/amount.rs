//! An exact number of cards.

use std::fmt;
use std::ops::{Add, Sub};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::base::refusal::{Refusal, refusal, require};
use crate::base::text::quoted;

/// A number of cards, in exact hundredths. Sums and differences stop at 0 and at 655.35.
///
/// ```
/// use mapkey::game::Amount;
///
/// assert_eq!("1.5".parse::<Amount>()? + Amount::whole(2), Amount::from_hundredths(350));
/// assert!("0.125".parse::<Amount>().is_err());
/// # Ok::<(), mapkey::game::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Amount(u16);

crate::base::names::json_schema!(Amount, {"type": "number", "minimum": 0});

impl Amount {
    /// None at all.
    pub const ZERO: Self = Self(0);
    /// One card.
    pub const ONE: Self = Self(100);

    /// So many whole cards.
    pub const fn whole(cards: u32) -> Self {
        Self::from_hundredths(cards.saturating_mul(100))
    }

    /// So many hundredths of a card.
    pub const fn from_hundredths(hundredths: u32) -> Self {
        Self(if hundredths > u16::MAX as u32 { u16::MAX } else { hundredths as u16 })
    }

    /// The amount in hundredths of a card.
    pub const fn hundredths(self) -> u32 {
        self.0 as u32
    }

    /// The whole cards in it.
    pub const fn floor(self) -> u32 {
        self.hundredths() / 100
    }

    /// Whether it has no fraction.
    pub const fn is_whole(self) -> bool {
        self.0.is_multiple_of(100)
    }

    /// Wraps past the largest amount, which the caller rules out.
    #[inline]
    pub(super) fn times(self, factor: u32) -> Self {
        Self(self.0.wrapping_mul(factor as u16))
    }

    /// Slower than `as_f32`, whose whole cards may be a little off.
    #[inline]
    pub(crate) fn exactly(self) -> f32 {
        f32::from(self.0) / 100.0
    }

    pub(crate) fn as_f32(self) -> f32 {
        f32::from(self.0) * 0.01
    }
}

impl TryFrom<f64> for Amount {
    type Error = Refusal;

    fn try_from(cards: f64) -> Result<Self, Self::Error> {
        let hundredths = (cards * 100.0).round();
        require!(
            (0.0..=500.0).contains(&cards),
            BadAmount,
            "an amount is from 0 to 500, not {cards:?}"
        );
        require!(
            hundredths / 100.0 == cards,
            BadAmount,
            "an amount has two decimals at most, not {cards:?}"
        );
        Ok(Self(hundredths as u16))
    }
}

impl FromStr for Amount {
    type Err = Refusal;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        word.parse::<f64>()
            .map_err(|_| refusal!(BadAmount, "{} is not an amount", quoted(word)))?
            .try_into()
    }
}

impl Add for Amount {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Amount {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&(f64::from(self.0) / 100.0).to_string())
    }
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_whole() {
            serializer.serialize_u32(self.floor())
        } else {
            serializer.serialize_f64(f64::from(self.0) / 100.0)
        }
    }
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        f64::deserialize(deserializer)?.try_into().map_err(serde::de::Error::custom)
    }
}
