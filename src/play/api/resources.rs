//! Resources as the CatanAPI names them: wood where we say lumber.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::base::names::UnknownName;
use crate::map::board::Resource;
use crate::play::game::{Amount, Cards, Vocabulary};

const NAMES: [&str; Resource::COUNT] = ["wood", "brick", "sheep", "wheat", "ore"];

pub(super) fn name(resource: Resource) -> &'static str {
    NAMES[resource as usize]
}

/// A resource by either of its names.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Named(pub Resource);

impl<'de> Deserialize<'de> for Named {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let word = String::deserialize(deserializer)?;
        let is_named = |&resource: &Resource| {
            [name(resource), resource.name()].iter().any(|name| name.eq_ignore_ascii_case(&word))
        };
        let resource = Resource::ALL.iter().copied().find(is_named);
        resource
            .map(Self)
            .ok_or_else(|| serde::de::Error::custom(UnknownName::new("resource", &word, &NAMES)))
    }
}

/// A map of amounts, as it is read.
#[derive(Deserialize)]
pub(super) struct Amounts(BTreeMap<Named, Amount>);

impl From<Amounts> for Cards {
    fn from(amounts: Amounts) -> Self {
        amounts.0.into_iter().map(|(Named(resource), amount)| (resource, amount)).collect()
    }
}

/// A map of amounts, as it is written.
#[derive(Serialize)]
pub(super) struct Each(#[serde(serialize_with = "each")] pub Cards);

pub(super) fn one<S: Serializer>(resource: &Resource, serializer: S) -> Result<S::Ok, S::Error> {
    name(*resource).serialize(serializer)
}

pub(super) fn each<S: Serializer>(cards: &Cards, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(cards.iter().map(|(resource, amount)| (name(resource), amount)))
}

/// The engine's refusals name things as the API's requests do.
pub(super) const VOCABULARY: Vocabulary = Vocabulary {
    resource: name,
    corner: "intersection",
    edge: |_, [start, end]| format!("the path from {start} to {end}"),
    ..Vocabulary::OURS
};
