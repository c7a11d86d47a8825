use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Range;
use std::str::FromStr;

use mapkey::diagnostic::{Diagnostic, Edit, Fix, LineIndex, Position, Report, Severity, Span};
use mapkey::{Hex, UnknownName};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{AutoTraits, implements, numbered};

fn diagnostic_type(value: Diagnostic) {
    implements!(Diagnostic, [AutoTraits, Clone, Debug, PartialEq, Eq, Display]);
    let _: &'static str = value.rule;
    let _: Severity = value.severity;
    let _: String = value.message;
    let _: Span = value.span;
    let _: Vec<Span> = value.related;
    let _: Vec<Hex> = value.tiles;
    let _: Option<String> = value.help;
    let _: Option<Fix> = value.fix;
    let _: fn(&Diagnostic) -> bool = Diagnostic::is_error;
}

fn edit_type(value: Edit) {
    implements!(Edit, [AutoTraits, Clone, Debug, PartialEq, Eq]);
    let _: Span = value.span;
    let _: String = value.replacement;
}

fn fix_type(value: Fix) {
    implements!(Fix, [AutoTraits, Clone, Debug, PartialEq, Eq]);
    let _: Vec<Edit> = value.edits;
    let _: bool = value.is_safe;
    let _: fn(&Fix, &str) -> String = Fix::apply;
}

fn line_index_type<'a>() {
    implements!(LineIndex<'a>, [AutoTraits, Clone, Debug]);
    let _: fn(&'a str) -> LineIndex<'a> = LineIndex::new;
    let _: fn(&LineIndex<'a>, usize) -> Position = LineIndex::position;
}

fn position_type(value: Position) {
    implements!(Position, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord]);
    let Position { line: _, column: _ } = value;
    let _: usize = value.line;
    let _: usize = value.column;
}

fn report_type<'a>() {
    implements!(Report<'a>, [AutoTraits, Clone, Copy, Debug]);
    const _: usize = Report::DEFAULT_LIMIT;
    let _: fn(&'a str, &'a str, &'a [Diagnostic]) -> Report<'a> = Report::new;
    let _: fn(Report<'a>, usize) -> Report<'a> = Report::starting_at_line;
    let _: fn(Report<'a>, usize) -> Report<'a> = Report::at_most;
    let _: fn(&Report<'a>) -> Vec<&'a Diagnostic> = Report::shown;
    let _: fn(&Report<'a>, bool) -> String = Report::human;
    let _: fn(&Report<'a>) -> String = Report::json;
    let _: fn(&Report<'a>) -> String = Report::github;
}

fn severity_type() {
    implements!(Severity, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Display, FromStr<Err = UnknownName>, Serialize, DeserializeOwned]);
    numbered!(Severity, [Note, Warning, Error]);
    const _: &[Severity] = Severity::ALL;
    const fn name(this: Severity) -> &'static str {
        Severity::name(this)
    }
}

fn span_type() {
    implements!(
        Span,
        [AutoTraits, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord]
    );
    const fn start(this: Span) -> usize {
        Span::start(this)
    }
    const fn end(this: Span) -> usize {
        Span::end(this)
    }
    const fn range(this: Span) -> Range<usize> {
        Span::range(this)
    }
}
