//! Reading a JSON object's fields, with messages that name the field.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::base::hex::Hex;
use crate::base::text::quoted;
use crate::map::board::{Number, Resource};

/// How Catanatron and the visualizer spell the resources, in the order of [`Resource::ALL`].
const SHOUTED: [&str; Resource::COUNT] = ["WOOD", "BRICK", "SHEEP", "WHEAT", "ORE"];

pub(super) fn shouted(resource: Resource) -> &'static str {
    SHOUTED[resource as usize]
}

/// An object's fields, repeats and all. A name matches in any case, as serializers differ in that.
#[derive(Default)]
pub(super) struct Fields<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Fields<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(field) = map.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}

fn is_named(key: &str, name: &str) -> bool {
    key.trim().eq_ignore_ascii_case(name)
}

impl<'a> Fields<'a> {
    pub fn of(value: &'a RawValue, what: &str) -> Result<Self, String> {
        serde_json::from_str(value.get()).map_err(|_| format!("{what} must be a JSON object"))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &'a RawValue)> {
        self.0.iter().map(|(name, value)| (name.as_str(), *value))
    }

    /// Each value that is given for a name.
    pub fn all(&self, name: &str) -> impl Iterator<Item = &'a RawValue> {
        self.0.iter().filter(move |(key, _)| is_named(key, name)).map(|&(_, value)| value)
    }

    /// Whether the field is there, if only as null.
    pub fn has(&self, name: &str) -> bool {
        self.all(name).next().is_some()
    }

    /// A field that may be absent or null.
    pub fn optional(&self, name: &str) -> Result<Option<&'a RawValue>, String> {
        let mut values = self.all(name);
        let Some(first) = values.next() else { return Ok(None) };
        if values.any(|other| other.get() != first.get()) {
            return Err(format!("`{name}` is given twice, with different values"));
        }
        Ok((first.get() != "null").then_some(first))
    }

    /// Whether a field is null. Its absence is an error, since a misspelled name looks the same.
    pub fn is_null(&self, name: &str) -> Result<bool, String> {
        if self.has(name) { Ok(self.optional(name)?.is_none()) } else { Err(missing(name)) }
    }

    pub fn require(&self, name: &str) -> Result<&'a RawValue, String> {
        self.optional(name)?.ok_or_else(|| missing(name))
    }

    /// Refuses a field that contradicts `what` the tile is.
    pub fn without(&self, name: &str, what: &str) -> Result<(), String> {
        self.optional(name)?
            .map_or(Ok(()), |_| Err(format!("this tile is {what}, but has a `{name}`")))
    }

    pub fn only(&self, names: &[&str]) -> Result<(), String> {
        match self.0.iter().find(|(key, _)| !names.iter().any(|name| is_named(key, name))) {
            Some((key, _)) => {
                Err(format!("unknown field {}; the fields are {}", quoted(key), names.join(", ")))
            }
            None => Ok(()),
        }
    }

    pub fn text(&self, name: &str) -> Result<String, String> {
        let text = serde_json::from_str::<String>(self.require(name)?.get());
        text.map(|text| text.trim().to_owned()).map_err(|_| format!("`{name}` must be a string"))
    }

    pub fn integer(&self, name: &str) -> Result<i32, String> {
        integer(self.require(name)?, name)
    }

    pub fn optional_integer(&self, name: &str) -> Result<Option<i32>, String> {
        self.optional(name)?.map(|value| integer(value, name)).transpose()
    }

    /// A switch that is off unless it is given, also as `"true"` or `1`, which other tools write.
    pub fn is_true(&self, name: &str) -> Result<bool, String> {
        let Some(raw) = self.optional(name)? else { return Ok(false) };
        match raw.get().trim_matches('"').trim().to_ascii_lowercase().as_str() {
            "true" | "1" => Ok(true),
            "false" | "0" => Ok(false),
            _ => Err(format!("`{name}` must be true or false, not {}", quoted(raw.get()))),
        }
    }

    pub fn hex(&self) -> Result<Hex, String> {
        Ok(Hex::new(self.integer("q")?, self.integer("r")?))
    }

    pub fn number(&self) -> Result<Number, String> {
        i64::from(self.integer("number")?).try_into()
    }

    /// Refuses a number on a tile that yields nothing. Some programs write 0 or 7 for none.
    pub fn no_number(&self) -> Result<(), String> {
        match self.optional_integer("number")? {
            None | Some(0 | 7) => Ok(()),
            Some(number) => Err(format!("this tile yields nothing, but has the number {number}")),
        }
    }

    pub fn shouted_resource(&self) -> Result<Resource, String> {
        let name = self.text("resource")?;
        let found =
            Resource::ALL.iter().find(|&&resource| shouted(resource).eq_ignore_ascii_case(&name));
        found.copied().ok_or_else(|| {
            format!("unknown resource {}; it is one of {}", quoted(&name), SHOUTED.join(", "))
        })
    }
}

fn missing(name: &str) -> String {
    format!("this tile has no `{name}`")
}

/// The items of a list.
pub(super) fn items(value: &RawValue) -> Option<Vec<&RawValue>> {
    serde_json::from_str(value.get()).ok()
}

/// A whole number, also as `8.0` or `"8"`, which other tools write.
pub(super) fn integer(raw: &RawValue, name: &str) -> Result<i32, String> {
    let value: Value = serde_json::from_str(raw.get()).unwrap_or_default();
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
    let whole = number.filter(|number| number.fract() == 0.0 && number.abs() <= 1e9);
    let bad = || {
        format!("`{name}` must be a whole number of at most 9 digits, not {}", quoted(raw.get()))
    };
    whole.map(|number| number as i32).ok_or_else(bad)
}

/// A hex in cube coordinates, whose three parts must add up to 0.
pub(super) fn cube(hex: Hex, third: i32) -> Result<Hex, String> {
    let sum = i64::from(hex.q) + i64::from(hex.r) + i64::from(third);
    if sum == 0 {
        Ok(hex)
    } else {
        Err(format!("this tile's three coordinates add up to {sum}, not 0"))
    }
}

/// A JSON list with an item on each line, which reads and diffs well.
pub(super) fn list<T: serde::Serialize>(items: impl Iterator<Item = T>) -> String {
    let lines: Vec<String> = items.filter_map(|item| serde_json::to_string(&item).ok()).collect();
    if lines.is_empty() { "[]".into() } else { format!("[\n    {}\n  ]", lines.join(",\n    ")) }
}
