//! Fields and their values as people type them, in a key's settings and in flags.

use super::fields::{FIELDS, Field};
use super::value::Value;
use crate::base::text::{closest, quoted};
use crate::map::board::Bonus;

impl Field {
    /// In any case, and with dashes or underscores. An unknown one comes back as the name that was
    /// likely meant.
    pub fn find(name: &str) -> Result<&'static Self, Option<&'static str>> {
        let wanted: String = name
            .chars()
            .take(40)
            .map(|c| if c == '-' { '_' } else { c.to_ascii_lowercase() })
            .collect();
        FIELDS.iter().find(|field| field.name == wanted).ok_or_else(|| Self::suggestion(&wanted))
    }

    /// As [`Field::find`], with a message.
    pub fn named(name: &str) -> Result<&'static Self, String> {
        Self::find(name).map_err(|meant| match meant {
            Some(meant) => format!("there is no rule {}; did you mean `{meant}`?", quoted(name)),
            None => format!("there is no rule {}", quoted(name)),
        })
    }

    /// The name that `word` is a slip for, or a part of.
    fn suggestion(word: &str) -> Option<&'static str> {
        let names = || FIELDS.iter().map(|field| field.name).chain(["rules"]);
        let shares_a_word =
            |name: &&str| name.split('_').any(|part| word.split('_').any(|own| own == part));
        closest(word, names())
            .or_else(|| names().find(|name| word.split('_').any(|own| own == *name)))
            .or_else(|| names().find(shares_a_word))
    }

    /// What it takes, for a message.
    pub fn wants(&self) -> String {
        match self.standard() {
            Value::Number(_) => format!(
                "{} is a whole number from {} to {}",
                self.name,
                self.range.start(),
                self.range.end()
            ),
            Value::Switch(_) => format!("{} is true or false", self.name),
            Value::Start(_) => format!("{} is \"anywhere\" or \"home\"", self.name),
            Value::Bonus(_) => format!(
                "{} is up to {} whole numbers from 0 to {}",
                self.name,
                Bonus::MOST_FIGURES,
                Bonus::HIGHEST
            ),
            cards @ Value::Cards(_) => {
                format!("{} is a table of cards, such as {cards}", self.name)
            }
        }
    }

    /// The value that `word` spells.
    pub fn read(&self, word: Option<&str>) -> Result<Value, String> {
        let lower = word.map(|word| word.trim().to_ascii_lowercase());
        let value = match (self.standard(), lower.as_deref()) {
            (Value::Number(_), Some(digits)) => digits.parse().ok().map(Value::Number),
            (Value::Switch(_), word) => switch(word).map(Value::Switch),
            (Value::Start(_), Some(word)) => word.parse().ok().map(Value::Start),
            (Value::Bonus(_), Some(list)) => {
                let figures: Option<Vec<u32>> =
                    list.split(',').map(|figure| figure.trim().parse().ok()).collect();
                figures.and_then(|figures| Bonus::new(&figures)).map(Value::Bonus)
            }
            _ => None,
        };
        let value = value.ok_or_else(|| match word {
            Some(word) => format!("{}, not {}", self.wants(), quoted(word)),
            None => self.wants(),
        })?;
        self.check_range(value).map(|()| value)
    }
}

/// A switch with no word is on.
pub(super) fn switch(word: Option<&str>) -> Option<bool> {
    match word.map(|word| word.trim().to_ascii_lowercase()).as_deref() {
        None | Some("true" | "on" | "yes") => Some(true),
        Some("false" | "off" | "no") => Some(false),
        _ => None,
    }
}
