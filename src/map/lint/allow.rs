//! Comments that allow a rule: `# mapkey: allow adjacent-reds, no-desert -- a reason`. After one
//! row, a comment covers the findings that touch that row. Anywhere else, it covers the file.

use crate::base::diagnostic::{Diagnostic, Span};
use crate::map::notation::{Document, RowText, allowed_rules};

/// No file has a use for more.
const MOST_NAMES: usize = 1_000;

/// One name in such a comment.
#[derive(Clone, Copy)]
pub(super) struct Allow<'a> {
    pub name: &'a str,
    /// That of its comment.
    pub span: Span,
    pub row: Option<RowText>,
}

impl Allow<'_> {
    pub fn covers(&self, finding: &Diagnostic) -> bool {
        let touches = |row: RowText| {
            let is_in_text = |span: &Span| row.span.range().contains(&span.start());
            finding.tiles.iter().any(|hex| hex.r == row.index)
                || finding.related.iter().chain([&finding.span]).any(is_in_text)
        };
        self.name.eq_ignore_ascii_case(finding.rule) && self.row.is_none_or(touches)
    }
}

pub(super) fn allows<'a>(document: &'a Document<'_>) -> impl Iterator<Item = Allow<'a>> {
    let names_in =
        |(comment, span, row)| allowed_rules(comment).map(move |name| Allow { name, span, row });
    document.comments().flat_map(names_in).take(MOST_NAMES)
}
