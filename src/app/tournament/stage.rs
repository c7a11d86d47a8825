//! The rounds of a tournament, with those of its cut.

use std::fmt;

use serde::{Serialize, Serializer};

/// When a game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stage {
    /// A round for everyone, from 1.
    Round(usize),
    /// The semi-finals.
    Semi,
    /// The final.
    Final,
}

impl Stage {
    /// Such as `semi`, `Semi-final 2` or `Finale`.
    pub(super) fn of_the_cut(cell: &str) -> Option<Self> {
        let cell = cell.trim().to_lowercase();
        let starts = |words: &[&str]| words.iter().any(|word| cell.starts_with(word));
        let semi = starts(&["semi", "halbfinal", "demi"]).then_some(Self::Semi);
        semi.or(starts(&["final"]).then_some(Self::Final))
    }

    /// For a heading.
    pub fn title(self) -> String {
        match self {
            Self::Round(number) => format!("Round {number}"),
            Self::Semi => "Semi-finals".into(),
            Self::Final => "Final".into(),
        }
    }

    /// For a sentence.
    pub fn in_words(self) -> String {
        match self {
            Self::Round(_) => self.title().to_lowercase(),
            _ => format!("the {}", self.title().to_lowercase()),
        }
    }

    pub(super) fn number(self) -> Option<usize> {
        if let Self::Round(number) = self { Some(number) } else { None }
    }
}

/// As in the results.
impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Round(number) => number.fmt(f),
            Self::Semi => f.write_str("semi"),
            Self::Final => f.write_str("final"),
        }
    }
}

impl Serialize for Stage {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.number() {
            Some(number) => number.serialize(serializer),
            None => serializer.collect_str(self),
        }
    }
}
