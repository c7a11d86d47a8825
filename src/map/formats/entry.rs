//! What an importer hands back.

use std::collections::BTreeMap;

use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::hex::Hex;
use crate::map::board::{Cell, Setting, Settings, Template};
use crate::map::notation::Document;

/// A tile as a file gives it, or what is wrong with it.
pub(super) type Entry = (Span, Result<(Hex, Cell), String>);

/// One error for a whole text, which points at a `part` of it.
pub(super) fn refusal(text: &str, part: &str, message: impl Into<String>) -> Vec<Entry> {
    vec![(Span::of(part, text), Err(message.into()))]
}

/// The parts of a board, each with the place where its file gives it.
#[derive(Default)]
pub(super) struct Found {
    pub cells: BTreeMap<Hex, (Cell, Span)>,
    pub settings: Settings,
    pub setting_spans: Vec<(&'static str, Span)>,
    pub findings: Vec<Diagnostic>,
}

impl Found {
    pub fn set(&mut self, name: &'static str, value: Setting, span: Span) {
        self.settings.insert(name, value);
        self.setting_spans.push((name, span));
    }

    pub fn has_errors(&self) -> bool {
        self.findings.iter().any(Diagnostic::is_error)
    }

    /// `review` gets the board, and where the file has its first tile.
    pub fn into_document(
        mut self,
        text: &str,
        review: impl FnOnce(&Template, Hex) -> Option<Diagnostic>,
    ) -> Document<'_> {
        if self.has_errors() {
            return Document::refused(text, self.findings);
        }
        let cells = self.cells.iter().map(|(&hex, &(cell, _))| (hex, cell)).collect();
        let (board, origin) = match Template::arranged(&cells, self.settings) {
            Ok(arranged) => arranged,
            Err(limit) => return Document::over_limit(limit),
        };
        let span_of = |(hex, _): (Hex, _)| Some(self.cells.get(&hex.plus(origin))?.1);
        let spans = board.slots().map(span_of).map(Option::unwrap_or_default).collect();
        self.findings.extend(review(&board, origin));
        Document::imported(text, board, spans, self.findings).with_settings_at(self.setting_spans)
    }
}
