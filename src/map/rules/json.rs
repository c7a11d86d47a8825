//! Rules as JSON.

use std::collections::BTreeMap;

use serde::de::Error;
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value as Json, from_value};

use super::amount::Amount;
use super::edition::Edition;
use super::fields::{FIELDS, Field, IN_VERSION_1, Rules};
use super::set::RuleSet;
use super::value::Value;
use crate::map::board::{Bonus, Resource, Template};

impl Rules {
    /// The rules that mapkey 0.1 played a game on `board` by, where it stored these.
    pub(crate) fn migrated_from_0_1(self, board: &Template) -> Self {
        Self { open_rings: self.has_ships(), fixed_fog_tokens: board.has_fog(), ..self }
    }
}

/// As a save holds them: the fields of version 1, and any later one that is not standard.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (always, later) = FIELDS.split_at(IN_VERSION_1);
        let changed = later.iter().filter(|field| (field.get)(self) != field.standard());
        let fields: Vec<&Field> = always.iter().chain(changed).collect();
        serializer.collect_map(fields.into_iter().map(|field| (field.name, (field.get)(self))))
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (given, mut rules) = (Map::deserialize(deserializer)?, Self::STANDARD);
        if let Some(field) = FIELDS[..IN_VERSION_1].iter().find(|f| !given.contains_key(f.name)) {
            return Err(Error::missing_field(field.name));
        }
        for (name, value) in given {
            let (field, value) = change(&name, value).map_err(Error::custom)?;
            (field.set)(&mut rules, value);
        }
        Ok(rules)
    }
}

/// As an object with what it states, and its edition as `rules`.
impl Serialize for RuleSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        self.edition.iter().try_for_each(|edition| map.serialize_entry("rules", edition))?;
        for field in FIELDS {
            self.stated(field.name)
                .iter()
                .try_for_each(|value| map.serialize_entry(field.name, value))?;
        }
        map.end()
    }
}

/// From that object, from an edition's name, or from the text of a rule file.
impl<'de> Deserialize<'de> for RuleSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let given = match Json::deserialize(deserializer)? {
            Json::String(text) if text.contains('=') => {
                return Self::from_toml(&text).map_err(Error::custom);
            }
            Json::String(name) => {
                return name.parse::<Edition>().map(Self::from).map_err(Error::custom);
            }
            Json::Object(given) => given,
            _ => {
                return Err(Error::custom(
                    "a rule set is a name, an object, or a rule file's text",
                ));
            }
        };
        let mut set = Self::default();
        for (name, value) in given {
            if name == "rules" {
                set.edition = from_value(value).map_err(Error::custom)?;
            } else {
                set.changes.push(change(&name, value).map_err(Error::custom)?);
            }
        }
        Ok(set)
    }
}

fn change(name: &str, value: Json) -> Result<(&'static Field, Value), String> {
    let field = Field::named(name)?;
    let value = match field.standard() {
        Value::Number(_) => from_value(value).ok().map(Value::Number),
        Value::Switch(_) => from_value(value).ok().map(Value::Switch),
        Value::Start(_) => from_value(value).ok().map(Value::Start),
        Value::Bonus(_) => {
            let list = if value.is_array() { value } else { Json::Array(vec![value]) };
            from_value::<Vec<u32>>(list)
                .ok()
                .and_then(|figures| Bonus::new(&figures))
                .map(Value::Bonus)
        }
        Value::Cards(_) => from_value::<BTreeMap<String, Amount>>(value).ok().and_then(|amounts| {
            let named =
                |(name, amount): (String, _)| Some((Resource::by_any_name(&name).ok()?, amount));
            amounts.into_iter().map(named).collect::<Option<_>>().map(Value::Cards)
        }),
    };
    Ok((field, value.ok_or_else(|| field.wants())?))
}
