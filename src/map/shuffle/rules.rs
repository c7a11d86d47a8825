//! Sets of balance rules.

use enumset::{EnumSet, EnumSetType, enum_set};

use crate::base::order::Order;
use crate::map::balance::Rule;

macro_rules! mirror_rules {
    ($($rule:ident),+) => {
        /// A [`Rule`] as a member of a set. It is a type of its own so that enumset stays out of
        /// the public API.
        #[derive(Debug, EnumSetType)]
        #[enumset(repr = "u16")]
        pub(super) enum RuleBit {
            $($rule,)+
        }

        impl RuleBit {
            pub fn of(rule: Rule) -> Self {
                match rule {
                    $(Rule::$rule => Self::$rule,)+
                }
            }

            pub fn rule(self) -> Rule {
                match self {
                    $(Self::$rule => Rule::$rule,)+
                }
            }
        }

        // Sets are gone through in the rules' order of importance.
        const _: () = assert!($(RuleBit::$rule as u8 == Rule::$rule as u8)&&+);
    };
}
mirror_rules!(
    AdjacentReds,
    AdjacentSameNumber,
    AdjacentRares,
    AdjacentSameTerrain,
    CornerPips,
    StackedReds,
    RepeatedNumber,
    ResourcePips,
    RichPort
);

pub(super) type RuleBits = EnumSet<RuleBit>;

/// Those that look only at where the pips lie.
pub(super) const ON_PIPS: RuleBits =
    enum_set!(RuleBit::AdjacentReds | RuleBit::AdjacentRares | RuleBit::CornerPips);
/// Those that look only at where the numbers lie.
pub(super) const ON_NUMBERS: RuleBits = enum_set!(ON_PIPS | RuleBit::AdjacentSameNumber);
/// Those that look only at which resource has which numbers.
pub(super) const ON_SHARES: RuleBits =
    enum_set!(RuleBit::StackedReds | RuleBit::RepeatedNumber | RuleBit::ResourcePips);

pub(super) fn bits_of(rules: &[Rule]) -> RuleBits {
    rules.iter().copied().map(RuleBit::of).collect()
}

pub(super) fn rules_in(bits: RuleBits) -> Vec<Rule> {
    bits.iter().map(RuleBit::rule).collect()
}

/// The subsets of one size, starting with those of the least important rules.
pub(super) fn subsets(rules: RuleBits, size: usize) -> Vec<RuleBits> {
    let all = (0..=rules.as_repr()).map(RuleBits::from_repr);
    let mut subsets: Vec<_> = all.filter(|set| set.len() == size && set.is_subset(rules)).collect();
    subsets.order_by_key(|set| set.as_repr().reverse_bits());
    subsets
}
