//! Reading a JSON object a field at a time, so that an error names the field.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::base::refusal::{Refusal, refusal};
use crate::base::text::{closest, is_line_end, quoted, shortened};

pub(crate) struct Object {
    fields: Map<String, Value>,
    asked_for: Vec<&'static str>,
}

impl Object {
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let fields = serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .map_err(|error| refusal!(Unreadable, "it is not a JSON object: {}", brief(&error)))?;
        Ok(Self { fields, asked_for: Vec::new() })
    }

    /// A field that may be absent or null.
    pub fn optional<T: DeserializeOwned>(
        &mut self,
        name: &'static str,
    ) -> Result<Option<T>, Refusal> {
        self.asked_for.push(name);
        serde_json::from_value(self.fields.remove(name).unwrap_or_default())
            .map_err(|error| refusal!(Unreadable, "in `{name}`, {}", brief(&error)))
    }

    pub fn take<T: DeserializeOwned>(&mut self, name: &'static str) -> Result<T, Refusal> {
        self.optional(name)?.ok_or_else(|| refusal!(Unreadable, "`{name}` is missing"))
    }

    /// Refuses a field that nobody asked for, since a mistyped one would go unnoticed.
    pub fn finish(self) -> Result<(), Refusal> {
        let Some(name) = self.fields.keys().next() else { return Ok(()) };
        Err(match closest(name, self.asked_for) {
            Some(meant) => {
                refusal!(Unreadable, "unknown field {}; did you mean `{meant}`?", quoted(name))
            }
            None => refusal!(Unreadable, "unknown field {}", quoted(name)),
        })
    }
}

/// JSON without what editors and chats put round it: a BOM, comment lines above, a Markdown fence.
pub(crate) fn unwrapped(text: &str) -> &str {
    let mut rest = text.trim_start_matches('\u{feff}').trim_start();
    while let Some(mark) = ["#", "//", "```"].into_iter().find(|mark| rest.starts_with(mark)) {
        rest = rest.trim_start_matches(|letter| !is_line_end(letter)).trim_start();
        if mark == "```" {
            rest = rest.trim_end().trim_end_matches('`');
        }
    }
    rest
}

/// Serde quotes the value at fault, however long it is.
pub(crate) fn brief(error: &serde_json::Error) -> String {
    const LONGEST: usize = 300;
    shortened(&error.to_string(), LONGEST)
}
