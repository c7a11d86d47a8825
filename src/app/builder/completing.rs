//! What could be typed next, in a key or in a want.

use serde::{Deserialize, Serialize};

use crate::app::editor::{Completion, Part};
use crate::base::diagnostic::LineIndex;
use crate::map::want::{self, Want};

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct CompleteRequest {
    text: String,
    /// The caret's line, from 1.
    line: usize,
    /// The units of UTF-16 before it on that line.
    column: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Completed {
    /// What each would replace, before the caret.
    typed: String,
    items: Vec<Completion>,
    /// What is at the caret, in Markdown.
    hover: Option<String>,
}

impl CompleteRequest {
    pub fn answer(&self) -> Completed {
        let (part, at) =
            (Part::whole(&self.text), LineIndex::new(&self.text).offset(self.line, self.column));
        let found = part.completions(at);
        let typed = self.text[found.span.start()..at.min(found.span.end())].into();
        Completed { typed, items: found.items, hover: part.hover(at).map(|hover| hover.text) }
    }
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct WantRequest {
    /// As far as it is typed.
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct TypedWant {
    /// As it is kept, if the text is a whole want.
    want: Option<String>,
    /// Otherwise why not.
    error: Option<String>,
    /// The text with the likely mend.
    mended: Option<String>,
    /// What each of `words` would follow.
    start: String,
    words: Vec<&'static str>,
}

impl WantRequest {
    pub fn answer(&self) -> TypedWant {
        let (read, (from, words)) = (self.text.parse::<Want>(), want::completions(&self.text));
        let mended = read.as_ref().err().and_then(|error| {
            Some(
                [&self.text[..error.range.start], error.meant?, &self.text[error.range.end..]]
                    .concat(),
            )
        });
        TypedWant {
            want: read.as_ref().ok().map(ToString::to_string),
            error: read.err().map(|error| error.to_string()),
            mended,
            start: self.text[..from].into(),
            words,
        }
    }
}
