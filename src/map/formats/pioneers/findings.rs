//! The findings on a file, each at a part of its text.

use crate::base::diagnostic::{Diagnostic, Severity, Span};

/// Past this many of errors or of warnings, more would tell nothing new.
const MOST_FINDINGS: usize = 100;

pub(super) struct Findings<'a> {
    text: &'a str,
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
}

impl<'a> Findings<'a> {
    pub fn on(text: &'a str) -> Self {
        Self { text, errors: Vec::new(), warnings: Vec::new() }
    }

    pub fn span(&self, part: &str) -> Span {
        Span::of(part, self.text)
    }

    pub fn is_full(&self) -> bool {
        self.errors.len() >= MOST_FINDINGS
    }

    pub fn error(&mut self, part: &str, message: impl Into<String>, help: impl Into<String>) {
        if !self.is_full() {
            let error = Diagnostic::error("bad-import", self.span(part), message);
            self.errors.push(error.with_help(help));
        }
    }

    /// Something that the board or its game will not have.
    pub fn loss(&mut self, part: &str, message: impl Into<String>, help: impl Into<String>) {
        self.warn("not-carried-over", part, message.into(), help.into());
    }

    /// Something that is read as Pioneers reads it, which may not be what was meant.
    pub fn doubt(&mut self, part: &str, message: impl Into<String>, help: impl Into<String>) {
        self.warn("doubtful-line", part, message.into(), help.into());
    }

    /// Something that holds for the file, and not for its key.
    pub fn note(&mut self, part: &str, message: &str, help: &str) {
        let note = Diagnostic::new("file-shuffle", Severity::Note, self.span(part), message);
        self.warnings.push(note.with_help(help));
    }

    fn warn(&mut self, rule: &'static str, part: &str, message: String, help: String) {
        if self.warnings.iter().filter(|warning| warning.rule == rule).count() < MOST_FINDINGS {
            self.warnings.push(Diagnostic::warning(rule, self.span(part), message).with_help(help));
        }
    }
}
