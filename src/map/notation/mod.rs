//! Reading and writing keys.
//!
//! [`parse`] reads leniently and never guesses in silence: an odd spelling is a warning with a
//! fix, and a typo is an error at its place. For a board and nothing more, use [`str::parse`].

mod comment;
mod document;
mod excerpt;
mod lexer;
mod likeness;
mod link;
mod litter;
mod marks;
mod parser;
mod players;
mod preset;
mod rewrite;
mod setting;
mod sketch;
mod spelling;
mod style;
mod title;
mod tree;
mod wrapper;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::base::diagnostic::{Diagnostic, LineIndex, Position};
use crate::map::board::{Board, Template};
pub(crate) use comment::{allowed_rules, is_allow};
pub use document::Document;
pub use preset::Preset;
pub(crate) use sketch::{LeafKind, Sketch};
pub use style::Style;
pub(crate) use tree::RowText;

/// Reads a key, bare or in quotes, a fence, code, a JSON config or a share URL.
///
/// ```
/// let document = mapkey::notation::parse("S.M7.S\n-S.X5.S");
/// assert!(document.board().is_err());
/// assert_eq!(document.diagnostics().len(), 2);
/// ```
pub fn parse(text: &str) -> Document<'_> {
    Document::parse(text)
}

/// The errors that kept a text from being a board. It displays the first.
///
/// ```
/// let error = "S.M7".parse::<mapkey::Board>().unwrap_err();
/// assert!(error.to_string().starts_with("line 1, column 3: `M7` has a 7"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    errors: Vec<Diagnostic>,
    first_at: Position,
}

impl ParseError {
    fn new(text: &str, errors: Vec<Diagnostic>) -> Self {
        let offset = errors.first().map_or(0, |error| error.span.start());
        Self { errors, first_at: LineIndex::new(text).position(offset) }
    }

    /// Every error.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.errors
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(first) = self.errors.first() {
            write!(f, "line {}, column {}: {first}", self.first_at.line, self.first_at.column)?;
        }
        match self.errors.len() {
            0 | 1 => Ok(()),
            count => write!(f, ", and {} more", count - 1),
        }
    }
}

impl std::error::Error for ParseError {}

impl FromStr for Template {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse(text).template().cloned()
    }
}

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse(text).board()
    }
}

/// As its key on one line.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{self:#}"))
    }
}

/// From a key.
impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bad_key = |error| serde::de::Error::custom(format!("in the key, {error}"));
        String::deserialize(deserializer)?.parse().map_err(bad_key)
    }
}
