//! Findings about a text: where they are, what they say, and how to mend them.

mod lines;
mod report;
mod snippet;

use std::fmt;
use std::ops::Range;

use crate::base::hex::Hex;
use crate::base::names::named_enum;
pub use lines::{LineIndex, Position};
pub use report::{Located, Report};

/// A stretch of the text that the user gave, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span {
    // Input is limited to 4 MiB, and a tree holds a span for every token.
    start: u32,
    end: u32,
}

impl Span {
    pub(crate) const fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    /// The empty span at `offset`.
    pub(crate) const fn at(offset: usize) -> Self {
        Self::new(offset, offset)
    }

    /// The span of `part`, which is a slice of `whole`.
    pub(crate) fn of(part: &str, whole: &str) -> Self {
        let start = part.as_ptr().addr() - whole.as_ptr().addr();
        Self::new(start, start + part.len())
    }

    /// The offset of its first byte.
    pub const fn start(self) -> usize {
        self.start as usize
    }

    /// The offset just past its last byte.
    pub const fn end(self) -> usize {
        self.end as usize
    }

    /// The range to slice the text with.
    pub const fn range(self) -> Range<usize> {
        self.start()..self.end()
    }
}

named_enum! {
    /// How much a finding matters.
    pub enum Severity as "severity" {
        /// Worth knowing.
        Note = "note",
        /// Probably a mistake, though the board can be used.
        Warning = "warning",
        /// The board can't be used.
        Error = "error",
    }
}

/// A change to one stretch of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Edit {
    /// What is taken out.
    pub span: Span,
    /// What is put in its place.
    pub replacement: String,
}

impl Edit {
    pub(crate) fn new(span: Span, replacement: impl Into<String>) -> Self {
        Self { span, replacement: replacement.into() }
    }
}

/// The edits that mend a finding.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fix {
    /// In order, and not overlapping.
    pub edits: Vec<Edit>,
    /// False when the fix changes the board, or guesses at what was meant.
    pub is_safe: bool,
}

impl Fix {
    /// `text`, which the finding is about, with the fix made.
    pub fn apply(&self, text: &str) -> String {
        apply_edits(text, &self.edits)
    }
}

/// Makes edits that are in order, passing over any that don't fit the text.
pub(crate) fn apply_edits<'a>(text: &str, edits: impl IntoIterator<Item = &'a Edit>) -> String {
    let mut edited = String::with_capacity(text.len());
    let mut copied = 0;
    for edit in edits {
        if let (Some(kept), Some(_)) =
            (text.get(copied..edit.span.start()), text.get(edit.span.range()))
        {
            edited.extend([kept, &edit.replacement]);
            copied = edit.span.end();
        }
    }
    edited + &text[copied..]
}

/// One finding.
///
/// ```
/// let document = mapkey::notation::parse("S.W5.S");
/// let error = &document.diagnostics()[0];
/// assert_eq!((error.rule, error.span.range()), ("unknown-tile", 2..4));
/// assert_eq!(error.help.as_deref(), Some("W is wheat in a port; the tile is F5"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// The name of the rule that found it.
    pub rule: &'static str,
    /// How much it matters.
    pub severity: Severity,
    /// What is wrong.
    pub message: String,
    /// Where it is.
    pub span: Span,
    /// Other places that take part, such as the second tile of a pair.
    pub related: Vec<Span>,
    /// The tiles concerned.
    pub tiles: Vec<Hex>,
    /// The likely mend, in words.
    pub help: Option<String>,
    /// The likely mend, as edits.
    pub fix: Option<Fix>,
}

impl Diagnostic {
    pub(crate) fn new(
        rule: &'static str,
        severity: Severity,
        span: Span,
        message: impl Into<String>,
    ) -> Self {
        let (message, related, tiles) = (message.into(), Vec::new(), Vec::new());
        Self { rule, severity, message, span, related, tiles, help: None, fix: None }
    }

    pub(crate) fn error(rule: &'static str, span: Span, message: impl Into<String>) -> Self {
        Self::new(rule, Severity::Error, span, message)
    }

    pub(crate) fn warning(rule: &'static str, span: Span, message: impl Into<String>) -> Self {
        Self::new(rule, Severity::Warning, span, message)
    }

    pub(crate) fn with_help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// With a fix that rewrites its own span. An error's fix is a guess, so it is never safe.
    pub(crate) fn with_replacement(self, replacement: impl Into<String>) -> Self {
        let edits = vec![Edit::new(self.span, replacement)];
        Self { fix: Some(Fix { edits, is_safe: !self.is_error() }), ..self }
    }

    /// Whether its severity is [`Severity::Error`].
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        self.help.iter().try_for_each(|help| write!(f, " ({help})"))
    }
}
