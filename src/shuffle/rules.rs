//! Sets of balance rules.

use std::ops::{BitAnd, BitOr, Sub};

use crate::balance::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rules(u16);

impl Rules {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Rule::ALL.len()) - 1);
    /// Those that look only at where the pips lie.
    pub const ON_PIPS: Self = Self::of([Rule::AdjacentReds, Rule::AdjacentRares, Rule::CornerPips]);
    /// Those that look only at where the numbers lie.
    pub const ON_NUMBERS: Self = Self(Self::ON_PIPS.0 | Self::of([Rule::AdjacentSameNumber]).0);
    /// Those that look only at which resource has which numbers.
    pub const ON_SHARES: Self =
        Self::of([Rule::StackedReds, Rule::RepeatedNumber, Rule::ResourcePips]);

    pub const fn of<const N: usize>(rules: [Rule; N]) -> Self {
        let (mut bits, mut index) = (0, 0);
        while index < N {
            bits |= 1 << rules[index] as u16;
            index += 1;
        }
        Self(bits)
    }

    pub fn has(self, rule: Rule) -> bool {
        self.meets(rule.into())
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_within(self, other: Self) -> bool {
        self - other == Self::NONE
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = Rule> {
        Rule::ALL.iter().copied().filter(move |&rule| self.has(rule))
    }

    /// The subsets of one size, starting with those of the least important rules.
    pub fn subsets(self, size: u32) -> Vec<Self> {
        let mut subsets: Vec<Self> =
            (0..=self.0).map(Self).filter(|set| set.len() == size && set.is_within(self)).collect();
        subsets.sort_by_key(|set| set.0.reverse_bits());
        subsets
    }
}

impl From<Rule> for Rules {
    fn from(rule: Rule) -> Self {
        Self::of([rule])
    }
}

impl FromIterator<Rule> for Rules {
    fn from_iter<I: IntoIterator<Item = Rule>>(rules: I) -> Self {
        rules.into_iter().fold(Self::NONE, |set, rule| set | rule.into())
    }
}

impl BitOr for Rules {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Rules {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Rules {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
