//! What every line of JSON about a board starts with.

use serde::Serialize;

use super::error::json;
use crate::map::board::Template;

/// Which board a row is about.
#[derive(Serialize)]
pub struct Subject {
    /// Its key, on one line.
    pub mapkey: String,
    /// The file, with the line if it shares one.
    pub source: String,
    /// That line.
    pub line: Option<usize>,
}

impl Subject {
    /// A row of JSON: these fields, and then those of `fields`.
    pub fn and<'a>(&'a self, fields: &'a impl Serialize) -> impl Serialize + 'a {
        #[derive(Serialize)]
        struct Joined<'a, T> {
            #[serde(flatten)]
            subject: &'a Subject,
            #[serde(flatten)]
            fields: &'a T,
        }
        Joined { subject: self, fields }
    }
}

/// As a line of `--format json`, without its end.
pub fn versioned(fields: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        version: u32,
        #[serde(flatten)]
        fields: &'a T,
    }
    json(&Versioned { version: 1, fields })
}

/// The source of a board that is in no file.
pub(super) const GIVEN: &str = "<key>";

pub(super) fn row(board: &Template, fields: &impl Serialize) -> String {
    let subject = Subject { mapkey: format!("{board:#}"), source: GIVEN.into(), line: None };
    versioned(&subject.and(fields))
}
