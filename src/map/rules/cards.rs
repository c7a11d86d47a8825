//! An amount of each resource.

use std::fmt;
use std::ops::{Add, AddAssign, Index, IndexMut, Sub, SubAssign};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::amount::Amount;
use crate::base::text::listed;
use crate::map::board::Resource;

/// An amount of each resource: a hand, a price, or one side of a trade.
///
/// ```
/// use mapkey::Resource;
/// use mapkey::game::Cards;
///
/// let hand = Cards::of(Resource::Ore, 3) + Cards::of(Resource::Wheat, 2);
/// assert!(hand.covers(Cards::CITY));
/// assert_eq!(hand.to_string(), "2 wheat and 3 ore");
/// ```
// Eight lanes fill one vector register, and leave room for more resources.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cards([Amount; 8]);

impl Cards {
    /// Nothing.
    pub const NONE: Self = Self::counted([0; 5]);
    /// What a road costs in the standard rules. [`Rules::price`](crate::game::Rules::price) has any set's.
    pub const ROAD: Self = Self::counted([1, 1, 0, 0, 0]);
    /// What a settlement costs in the standard rules.
    pub const SETTLEMENT: Self = Self::counted([1, 1, 1, 1, 0]);
    /// What a city costs in the standard rules.
    pub const CITY: Self = Self::counted([0, 0, 0, 2, 3]);
    /// What a development card costs in the standard rules.
    pub const DEVELOPMENT: Self = Self::counted([0, 0, 1, 1, 1]);

    pub(crate) const ONE_OF_EACH: Self = Self::counted([1; 5]);

    pub(crate) const fn counted(counts: [u32; Resource::COUNT]) -> Self {
        let (mut lanes, mut lane) = ([Amount::ZERO; 8], 0);
        while lane < counts.len() {
            lanes[lane] = Amount::whole(counts[lane]);
            lane += 1;
        }
        Self(lanes)
    }

    /// So many whole cards of one resource.
    #[inline]
    pub fn of(resource: Resource, cards: u32) -> Self {
        Self::only(resource, Amount::whole(cards))
    }

    /// An amount of one resource.
    #[inline]
    pub fn only(resource: Resource, amount: Amount) -> Self {
        Self(std::array::from_fn(
            |lane| if lane == resource as usize { amount } else { Amount::ZERO },
        ))
    }

    /// Whether there is at least as much of everything as in `price`.
    #[inline]
    pub fn covers(self, price: Self) -> bool {
        (price - self).is_empty()
    }

    /// Whether there is nothing.
    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// All resources together.
    #[inline]
    pub fn total(self) -> Amount {
        Amount::from_hundredths(self.0.iter().map(|amount| amount.hundredths()).sum())
    }

    /// Each resource with its amount, which may be 0.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = (Resource, Amount)> {
        Resource::ALL.iter().map(move |&resource| (resource, self[resource]))
    }

    /// The resources of which there is some.
    pub(crate) fn held(self) -> impl Iterator<Item = (Resource, Amount)> {
        self.iter().filter(|&(_, amount)| amount > Amount::ZERO)
    }

    /// Such as "2 wheat and 3 ore", with each resource called by `name`.
    pub(crate) fn in_words(self, name: fn(Resource) -> &'static str) -> String {
        let parts = self.held().map(|(resource, amount)| format!("{amount} {}", name(resource)));
        if self.is_empty() { "nothing".into() } else { listed(parts) }
    }

    #[inline]
    pub(crate) fn by_resource(amounts: [Amount; Resource::COUNT]) -> Self {
        Self(std::array::from_fn(|lane| amounts.get(lane).copied().unwrap_or_default()))
    }

    #[inline]
    pub(crate) fn whole_cards(self) -> [u32; Resource::COUNT] {
        std::array::from_fn(|lane| self.0[lane].floor())
    }

    #[inline]
    pub(crate) fn exactly(self) -> [f32; 8] {
        self.0.map(Amount::exactly)
    }

    #[inline]
    pub(crate) fn times(self, factor: u32) -> Self {
        Self(self.0.map(|amount| amount.times(factor)))
    }

    /// The lesser amount of each resource.
    #[inline]
    pub(crate) fn least(self, other: Self) -> Self {
        self - (self - other)
    }

    /// A bit for each resource of which there is at least as much as in `other`.
    #[inline]
    pub(crate) fn at_least(self, other: Self) -> u32 {
        let lanes = self.0.iter().zip(other.0).enumerate();
        let bits =
            lanes.fold(0, |bits, (lane, (&have, need))| bits | u8::from(have >= need) << lane);
        u32::from(bits) % (1 << Resource::COUNT)
    }
}

impl Index<Resource> for Cards {
    type Output = Amount;

    #[inline]
    fn index(&self, resource: Resource) -> &Amount {
        &self.0[resource as usize]
    }
}

impl IndexMut<Resource> for Cards {
    #[inline]
    fn index_mut(&mut self, resource: Resource) -> &mut Amount {
        &mut self.0[resource as usize]
    }
}

macro_rules! lane_by_lane {
    ($trait:ident $method:ident, $assign_trait:ident $assign:ident) => {
        impl $trait for Cards {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|lane| self.0[lane].$method(other.0[lane])))
            }
        }

        impl $assign_trait for Cards {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}
lane_by_lane!(Add add, AddAssign add_assign);
lane_by_lane!(Sub sub, SubAssign sub_assign);

impl FromIterator<(Resource, Amount)> for Cards {
    fn from_iter<I: IntoIterator<Item = (Resource, Amount)>>(amounts: I) -> Self {
        amounts
            .into_iter()
            .fold(Self::NONE, |cards, (resource, amount)| cards + Self::only(resource, amount))
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.in_words(Resource::name))
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// As a map from resource names, without those that are 0.
impl Serialize for Cards {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.held())
    }
}

impl<'de> Deserialize<'de> for Cards {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(std::collections::BTreeMap::deserialize(deserializer)?.into_iter().collect())
    }
}

crate::base::names::json_schema!(Cards, {"type": "object", "additionalProperties": {"type": "number"}});
