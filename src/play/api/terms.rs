//! The terms of a trade, as maps that are positive where the proposer receives.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::json;

use super::resources::{self, Named};
use crate::base::names::UnknownName;
use crate::map::board::Resource;
use crate::play::game::{Cards, Development, Goods};

/// The terms of a trade. In JSON it is one map, positive where the proposer receives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proposal {
    /// What the proposer gives.
    pub give: Cards,
    /// What the proposer gets.
    pub get: Cards,
}

impl Serialize for Proposal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Resource::ALL.iter().map(|&resource| {
            let [get, give] =
                [self.get, self.give].map(|cards| i64::from(cards[resource].hundredths()));
            let net = get - give;
            let amount = if net % 100 == 0 { json!(net / 100) } else { json!(net as f64 / 100.0) };
            (resources::name(resource), amount)
        }))
    }
}

impl<'de> Deserialize<'de> for Proposal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut proposal = Self { give: Cards::NONE, get: Cards::NONE };
        for (Named(resource), net) in BTreeMap::<Named, f64>::deserialize(deserializer)? {
            let side = if net < 0.0 { &mut proposal.give } else { &mut proposal.get };
            side[resource] = net.abs().try_into().map_err(serde::de::Error::custom)?;
        }
        Ok(proposal)
    }
}

/// The development cards in a trade. In JSON it is a map from their titles, such as "Knight".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CardTerms([i8; Development::ALL.len()]);

impl CardTerms {
    /// With so many of `card` going to the proposer; a negative number come from them.
    #[must_use]
    pub fn with(mut self, card: Development, net: i8) -> Self {
        self.0[card as usize] = net;
        self
    }

    /// How many of `card` go to the proposer.
    pub fn net(self, card: Development) -> i8 {
        self.0[card as usize]
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The two parts of what a proposer gives and gets.
    pub(super) fn split([give, get]: [Goods; 2]) -> (Proposal, Self) {
        let net =
            |&card: &Development| (card, (get.count(card) as i32 - give.count(card) as i32) as i8);
        let cards = Development::ALL
            .iter()
            .map(net)
            .fold(Self::default(), |all, (card, net)| all.with(card, net));
        (Proposal { give: give.resources(), get: get.resources() }, cards)
    }

    pub(super) fn joined(self, resources: Proposal) -> [Goods; 2] {
        [(resources.give, -1), (resources.get, 1)].map(|(resources, sign)| {
            let count = |card| (sign * i32::from(self.net(card))).max(0) as u32;
            Development::ALL
                .iter()
                .fold(resources.into(), |goods: Goods, &card| goods.with(card, count(card)))
        })
    }
}

impl Serialize for CardTerms {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let nets = Development::ALL.iter().map(|&card| (card.title(), self.net(card)));
        serializer.collect_map(nets.filter(|&(_, net)| net != 0))
    }
}

impl<'de> Deserialize<'de> for CardTerms {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let titles: Vec<&str> = Development::ALL.iter().map(|card| card.title()).collect();
        let nets = BTreeMap::<String, i8>::deserialize(deserializer)?;
        nets.into_iter().try_fold(Self::default(), |terms, (title, net)| {
            match titles.iter().position(|known| known.eq_ignore_ascii_case(&title)) {
                Some(card) => Ok(terms.with(Development::ALL[card], net)),
                None => Err(serde::de::Error::custom(UnknownName::new("card", &title, &titles))),
            }
        })
    }
}
