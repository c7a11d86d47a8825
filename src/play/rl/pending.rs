//! A move that a learner makes in several steps.

use std::fmt;

use crate::map::board::{EdgeId, Resource};
use crate::map::rules::{Amount, Cards, Development, Goods, Rules};
use crate::play::game::View;

/// The steps so far. Only the seat that acts knows of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Pending {
    #[default]
    Nothing,
    /// To discard, or to take for gold.
    Picked(Cards),
    /// The ship that is to move.
    Lifted(EdgeId),
    /// What an offer gives, and what it gets.
    Offer([Goods; 2]),
}

/// One kind of card in an offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Good {
    Resource(Resource),
    Card(Development),
}

impl Good {
    pub fn all(rules: &Rules) -> impl Iterator<Item = Self> + use<> {
        Resource::ALL.iter().copied().map(Self::Resource).chain(Self::cards(rules))
    }

    #[inline]
    pub fn cards(rules: &Rules) -> impl Iterator<Item = Self> + use<> {
        if rules.card_trade { Development::ALL } else { &[] }.iter().copied().map(Self::Card)
    }

    #[inline]
    pub fn among(self, goods: Goods) -> Amount {
        match self {
            Self::Resource(resource) => goods.resources()[resource],
            Self::Card(card) => Amount::whole(goods.count(card)),
        }
    }

    #[inline]
    pub fn held(self, view: View<'_>) -> Amount {
        match self {
            Self::Resource(resource) => view.hand()[resource],
            Self::Card(card) => Amount::whole(view.holds(card)),
        }
    }

    #[inline]
    pub fn in_the_game(self, rules: &Rules) -> Amount {
        Amount::whole(match self {
            Self::Resource(_) => rules.bank,
            Self::Card(card) => rules.deck()[card as usize].into(),
        })
    }

    pub fn added_to(self, goods: Goods) -> Goods {
        match self {
            Self::Resource(resource) => goods.and(Cards::of(resource, 1)),
            Self::Card(card) => goods.with(card, 1),
        }
    }
}

impl fmt::Display for Good {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Resource(resource) => resource.fmt(f),
            Self::Card(card) => card.fmt(f),
        }
    }
}
