//! One side of a trade in which development cards may change hands.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::amount::Amount;
use super::cards::Cards;
use super::items::{Deck, Development};
use crate::base::text::listed;
use crate::map::board::Resource;

/// Resources and development cards together.
///
/// ```
/// use mapkey::Resource;
/// use mapkey::game::{Cards, Development, Goods};
///
/// let goods = Goods::from(Cards::of(Resource::Ore, 2)).with(Development::Knight, 1);
/// assert_eq!(goods.to_string(), "2 ore and 1 Knight");
/// ```
// Packed, so that an action with two of these is no larger than the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Goods {
    resources: [Amount; Resource::COUNT],
    cards: Deck,
}

crate::base::names::json_schema!(Goods, {"type": "object", "additionalProperties": {"type": "number"}});

impl Goods {
    /// With `count` more of a development card, up to 255.
    #[must_use]
    pub fn with(mut self, card: Development, count: u32) -> Self {
        self.cards[card as usize] = self.count(card).saturating_add(count).min(255) as u8;
        self
    }

    pub(crate) fn and(self, more: Cards) -> Self {
        Self { cards: self.cards, ..Self::from(self.resources() + more) }
    }

    /// The resources.
    #[inline]
    pub fn resources(self) -> Cards {
        Cards::by_resource(self.resources)
    }

    /// How many there are of a development card.
    pub fn count(self, card: Development) -> u32 {
        self.cards[card as usize].into()
    }

    /// The development cards of which there are some.
    pub fn cards(self) -> impl Iterator<Item = (Development, u32)> {
        Development::ALL.iter().map(move |&card| (card, self.count(card))).filter(|held| held.1 > 0)
    }

    /// Whether there is nothing.
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub(crate) fn has_cards(self) -> bool {
        self.cards != Deck::default()
    }
}

impl From<Cards> for Goods {
    fn from(cards: Cards) -> Self {
        Self { resources: std::array::from_fn(|at| cards[Resource::ALL[at]]), ..Self::default() }
    }
}

impl fmt::Display for Goods {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let resources =
            self.resources().held().map(|(resource, amount)| format!("{amount} {resource}"));
        let cards = self.cards().map(|(card, count)| format!("{count} {}", card.title()));
        if self.is_empty() { f.pad("nothing") } else { f.pad(&listed(resources.chain(cards))) }
    }
}

/// As one map from the names of resources and of cards, without those that are 0.
impl Serialize for Goods {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let resources = self.resources().held().map(|(resource, amount)| (resource.name(), amount));
        let cards = self.cards().map(|(card, count)| (card.name(), Amount::whole(count)));
        serializer.collect_map(resources.chain(cards))
    }
}

impl<'de> Deserialize<'de> for Goods {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut goods = Self::default();
        for (name, amount) in BTreeMap::<String, Amount>::deserialize(deserializer)? {
            match name.parse::<Development>() {
                Ok(card) if amount.is_whole() => goods = goods.with(card, amount.floor()),
                Ok(card) => {
                    return Err(Error::custom(format!("a {} can't be split", card.title())));
                }
                Err(_) => {
                    let resource: Resource = name.parse().map_err(Error::custom)?;
                    goods.resources[resource as usize] = amount;
                }
            }
        }
        Ok(goods)
    }
}
