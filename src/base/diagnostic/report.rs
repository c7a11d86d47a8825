//! The findings on one board, for people, for programs and for GitHub.

use std::cmp::Reverse;
use std::fmt::Write;

use serde::Serialize;

use super::snippet::{self, Source};
use super::{Diagnostic, LineIndex, Severity};
use crate::base::hex::Hex;
use crate::base::order::Order;
use crate::base::text::{counted, for_github, printable, printable_json};

/// Findings, with the text that they are about.
///
/// ```
/// use mapkey::diagnostic::Report;
///
/// let document = mapkey::notation::parse("S.M7.S");
/// let report = Report::new("map.mapkey", document.text(), document.diagnostics());
/// assert!(report.human(false).contains("--> map.mapkey:1:3"));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Report<'a> {
    name: &'a str,
    text: &'a str,
    findings: &'a [Diagnostic],
    /// The board, if the text is one.
    key: Option<&'a str>,
    /// Where the text starts, if it is a part of its file.
    line: Option<usize>,
    limit: usize,
}

#[derive(Serialize)]
struct ReportJson<'a> {
    version: u32,
    mapkey: Option<&'a str>,
    source: &'a str,
    line: Option<usize>,
    diagnostics: Vec<Located<'a>>,
    omitted: usize,
}

/// A finding with its place as lines and columns, which count characters from 1.
#[derive(Debug, Serialize)]
#[expect(missing_docs, reason = "they are those of a Diagnostic")]
pub struct Located<'a> {
    pub rule: &'a str,
    pub severity: Severity,
    pub message: &'a str,
    pub line: usize,
    pub column: usize,
    pub end_line: usize,
    pub end_column: usize,
    pub help: Option<&'a str>,
    fix: Option<&'static str>,
    tiles: &'a [Hex],
    related: Vec<PositionJson>,
}

#[derive(Debug, Serialize)]
struct PositionJson {
    line: usize,
    column: usize,
}

impl<'a> Report<'a> {
    /// How many findings a report shows unless told otherwise.
    pub const DEFAULT_LIMIT: usize = 100;

    /// A report on `text`, which came from a source called `name`.
    pub fn new(name: &'a str, text: &'a str, findings: &'a [Diagnostic]) -> Self {
        Self { name, text, findings, key: None, line: None, limit: Self::DEFAULT_LIMIT }
    }

    /// For a text that starts on this line of its file.
    #[must_use]
    pub fn starting_at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// With the key of the text's board, by which its JSON can be joined to other rows.
    #[must_use]
    pub fn about(self, key: &'a str) -> Self {
        Self { key: Some(key), ..self }
    }

    /// Shows at most `limit` findings, the gravest ones, and counts the rest.
    #[must_use]
    pub fn at_most(self, limit: usize) -> Self {
        Self { limit, ..self }
    }

    /// The findings that are shown, in the order of the text.
    pub fn shown(&self) -> Vec<&'a Diagnostic> {
        let mut shown: Vec<&Diagnostic> = self.findings.iter().collect();
        shown.order_by_key(|finding| Reverse(finding.severity));
        shown.truncate(self.limit);
        shown.order_by_key(|finding| finding.span.start());
        shown
    }

    fn skipped_lines(&self) -> usize {
        self.line.unwrap_or(1).saturating_sub(1)
    }

    fn omitted(&self) -> usize {
        self.findings.len().saturating_sub(self.limit)
    }

    /// Each finding under its source line with a caret, in ANSI colours if `colour`.
    pub fn human(&self, colour: bool) -> String {
        let (name, lines) = (printable(self.name), LineIndex::new(self.text));
        let source = Source { name: &name, lines: &lines, skipped_lines: self.skipped_lines() };
        let mut report = String::new();
        for finding in self.shown() {
            report += &snippet::render(finding, &source, colour);
            report += "\n\n";
        }
        if self.omitted() > 0 {
            let _ =
                writeln!(report, "{name}: {} not shown\n", counted(self.omitted(), "more finding"));
        }
        report
    }

    /// One line of JSON, as `grammar/check.schema.json` describes it.
    pub fn json(&self) -> String {
        let (diagnostics, omitted) = (self.located(), self.omitted());
        let report = ReportJson {
            version: 1,
            mapkey: self.key,
            source: self.name,
            line: self.line,
            diagnostics,
            omitted,
        };
        printable_json(&serde_json::to_string(&report).unwrap_or_default()).into_owned() + "\n"
    }

    /// A line for each finding: `file:line:column: severity[rule] message`.
    pub fn concise(&self) -> String {
        let (name, mut report) = (printable(self.name), String::new());
        for Located { rule, severity, message, line, column, .. } in self.located() {
            let _ = writeln!(
                report,
                "{name}:{line}:{column}: {severity}[{rule}] {}",
                printable(message)
            );
        }
        if self.omitted() > 0 {
            let _ =
                writeln!(report, "{name}: {} not shown", counted(self.omitted(), "more finding"));
        }
        report
    }

    /// A GitHub Actions annotation for each finding.
    pub fn github(&self) -> String {
        let (escaped, file) = (|text| for_github(text, false), for_github(self.name, true));
        let mut report = String::new();
        for found in self.located() {
            let Located { rule, line, column, end_line, end_column, .. } = found;
            let level =
                if found.severity == Severity::Note { "notice" } else { found.severity.name() };
            let help = found.help.map(|help| format!("%0Ahelp: {}", escaped(help)));
            let _ = writeln!(
                report,
                "::{level} file={file},line={line},col={column},endLine={end_line},\
                 endColumn={end_column},title={rule}::{}{}",
                escaped(found.message),
                help.unwrap_or_default()
            );
        }
        if self.omitted() > 0 {
            let more = counted(self.omitted(), "more finding");
            let _ = writeln!(report, "::notice file={file}::{more} not shown");
        }
        report
    }

    /// The findings that are shown, with their places.
    pub fn located(&self) -> Vec<Located<'a>> {
        if self.findings.is_empty() {
            return Vec::new();
        }
        let lines = LineIndex::new(self.text);
        let position = |offset| {
            let at = lines.position(offset);
            PositionJson { line: at.line + self.skipped_lines(), column: at.column }
        };
        let locate = |finding: &'a Diagnostic| {
            let (start, end) = (position(finding.span.start()), position(finding.span.end()));
            Located {
                rule: finding.rule,
                severity: finding.severity,
                message: &finding.message,
                line: start.line,
                column: start.column,
                end_line: end.line,
                end_column: end.column,
                help: finding.help.as_deref(),
                fix: finding.fix.as_ref().map(|fix| if fix.is_safe { "safe" } else { "unsafe" }),
                tiles: &finding.tiles,
                related: finding.related.iter().map(|span| position(span.start())).collect(),
            }
        };
        self.shown().into_iter().map(locate).collect()
    }
}
