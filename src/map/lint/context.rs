//! What a rule is given to look at, and how it reports.

use super::tally::Tally;
use crate::base::diagnostic::{Diagnostic, Severity, Span};
use crate::base::hex::Hex;
use crate::base::names::UnknownName;
use crate::map::balance::{self, Bounds};
use crate::map::board::Template;
use crate::map::notation::Document;
use crate::map::want::Want;

/// A finding on a whole resource would otherwise point at thousands of tiles.
const MOST_RELATED: usize = 12;

pub(super) struct Lint<'a> {
    pub document: &'a Document<'a>,
    pub board: &'a Template,
    pub tally: &'a Tally,
    /// How many play, if the user has said so.
    pub players: Option<usize>,
    /// Those that the user has given, besides the map's own.
    pub wants: &'a [Want],
    /// Whether the rule of a name can be allowed.
    pub can_be_allowed: fn(&str) -> Result<bool, UnknownName>,
    /// The name of the rule that is looking.
    pub name: &'static str,
    pub severity: Severity,
    pub findings: &'a mut Vec<Diagnostic>,
}

impl Lint<'_> {
    pub fn on_span(
        &mut self,
        span: Span,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> &mut Diagnostic {
        let index = self.findings.len();
        self.findings
            .push(Diagnostic::new(self.name, self.severity, span, message).with_help(help));
        &mut self.findings[index]
    }

    /// Reports something about the board as a whole, at its start.
    pub fn on_board(
        &mut self,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> &mut Diagnostic {
        let start = self.document.span_of(Hex::default()).unwrap_or_default().start();
        self.on_span(Span::at(start), message, help)
    }

    /// Reports something at a setting of the map, or else at its start.
    pub fn on_setting(
        &mut self,
        name: &str,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> &mut Diagnostic {
        match self.document.span_of_setting(name) {
            Some(span) => self.on_span(span, message, help),
            None => self.on_board(message, help),
        }
    }

    pub fn on_tiles(
        &mut self,
        tiles: Vec<Hex>,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> &mut Diagnostic {
        let document = self.document;
        let mut spans = tiles.iter().filter_map(|&hex| document.span_of(hex));
        let finding = self.on_span(spans.next().unwrap_or_default(), message, help);
        finding.related = spans.take(MOST_RELATED).collect();
        finding.tiles = tiles;
        finding
    }

    /// Reports each breach of a balance rule.
    pub fn balance(&mut self, rule: balance::Rule, help: &str) {
        for violation in balance::violations(self.board, rule, &Bounds::default()) {
            self.on_tiles(violation.tiles, violation.message, help);
        }
    }
}
