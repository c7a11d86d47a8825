//! Reading a JSON object's fields, with messages that name the field.

use serde_json::{Map, Value};

use crate::board::{Number, Resource};
use crate::hex::Hex;
use crate::text::quoted;

/// How Catanatron and the visualizer spell the resources, in the order of [`Resource::ALL`].
const SHOUTED: [&str; Resource::COUNT] = ["WOOD", "BRICK", "SHEEP", "WHEAT", "ORE"];

pub(super) fn shouted(resource: Resource) -> &'static str {
    SHOUTED[resource as usize]
}

#[derive(Clone, Copy)]
pub(super) struct Fields<'a>(&'a Map<String, Value>);

impl<'a> Fields<'a> {
    pub fn of(value: &'a Value, what: &str) -> Result<Self, String> {
        value.as_object().map(Self).ok_or_else(|| format!("{what} must be a JSON object"))
    }

    /// A field that is there and not null.
    pub fn get(self, name: &str) -> Option<&'a Value> {
        self.0.get(name).filter(|value| !value.is_null())
    }

    pub fn require(self, name: &str) -> Result<&'a Value, String> {
        self.get(name).ok_or_else(|| format!("this tile has no `{name}`"))
    }

    pub fn only(self, names: &[&str]) -> Result<Self, String> {
        match self.0.keys().find(|key| !names.contains(&key.as_str())) {
            Some(key) => {
                Err(format!("unknown field {}; the fields are {}", quoted(key), names.join(", ")))
            }
            None => Ok(self),
        }
    }

    pub fn text(self, name: &str) -> Result<&'a str, String> {
        self.require(name)?
            .as_str()
            .map(str::trim)
            .ok_or_else(|| format!("`{name}` must be a string"))
    }

    pub fn integer(self, name: &str) -> Result<i32, String> {
        integer(self.require(name)?, name)
    }

    pub fn hex(self) -> Result<Hex, String> {
        Ok(Hex::new(self.integer("q")?, self.integer("r")?))
    }

    pub fn number(self) -> Result<Number, String> {
        i64::from(self.integer("number")?).try_into()
    }

    /// Refuses a number on a tile that yields nothing. Some programs write 0 or 7 for none.
    pub fn no_number(self) -> Result<(), String> {
        match self.get("number").map(|number| integer(number, "number")).transpose()? {
            None | Some(0 | 7) => Ok(()),
            Some(number) => Err(format!("this tile yields nothing, but has the number {number}")),
        }
    }

    pub fn shouted_resource(self) -> Result<Resource, String> {
        let name = self.text("resource")?;
        let found =
            Resource::ALL.iter().find(|&&resource| shouted(resource).eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| {
            format!("unknown resource {}; it is one of {}", quoted(name), SHOUTED.join(", "))
        })
    }
}

/// A whole number, also as `8.0` or `"8"`, which other tools write.
pub(super) fn integer(value: &Value, name: &str) -> Result<i32, String> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
    let whole = number.filter(|number| number.fract() == 0.0 && number.abs() <= 1e9);
    let bad = || {
        format!(
            "`{name}` must be a whole number of at most 9 digits, not {}",
            quoted(&value.to_string())
        )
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
