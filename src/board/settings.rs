//! What a map states about the game on it.

use std::fmt;
use std::hash::{Hash, Hasher};

/// The value of one of a map's [`Settings`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Setting {
    /// As in `@points(12)`.
    Number(u32),
    /// As in `@decimal` or `@ports(false)`.
    Switch(bool),
    /// As in `@rules(paired)`.
    Word(&'static str),
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Switch(is_on) => is_on.fmt(f),
            Self::Word(word) => word.fmt(f),
        }
    }
}

/// The players, points and rules that a map states. [`RuleSet`](crate::game::RuleSet) makes rules
/// of them. They display as they start a key, in the author's order, which has no meaning.
#[derive(Clone, Debug, Default, Eq)]
pub struct Settings(Vec<(&'static str, Setting)>);

impl Settings {
    /// The reader vouches for the name and the value.
    pub(crate) fn insert(&mut self, name: &'static str, value: Setting) {
        self.0.retain(|&(old, _)| old != name);
        self.0.push((name, value));
    }

    /// Whether the map states nothing.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The value of one setting.
    pub fn get(&self, name: &str) -> Option<Setting> {
        self.iter().find(|&(stated, _)| stated == name).map(|(_, value)| value)
    }

    /// Each name with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, Setting)> + '_ {
        self.0.iter().copied()
    }
}

impl PartialEq for Settings {
    fn eq(&self, other: &Self) -> bool {
        self.0.len() == other.0.len() && self.0.iter().all(|setting| other.0.contains(setting))
    }
}

impl Hash for Settings {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.len().hash(state);
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (name, value)) in self.iter().enumerate() {
            write!(f, "{}@{name}", if index == 0 { "" } else { " " })?;
            if value != Setting::Switch(true) {
                write!(f, "({value})")?;
            }
        }
        Ok(())
    }
}
