//! One finding under its source lines, as rustc shows them.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::lines::floor_boundary;
use super::{Diagnostic, LineIndex, Severity, Span};

/// How many bytes of a long line are shown on each side of a finding.
const CONTEXT: usize = 48;
/// A line of up to this many bytes is shown whole.
const SHORT_LINE: usize = 120;
/// Lines that lie closer together than this are shown as one passage.
const NEAR_LINES: usize = 12;
const MOST_RELATED: usize = 5;

pub(super) struct Source<'a> {
    pub name: &'a str,
    pub lines: &'a LineIndex<'a>,
    /// How many lines of the file come before the text.
    pub skipped_lines: usize,
}

pub(super) fn render(finding: &Diagnostic, source: &Source<'_>, colour: bool) -> String {
    let level = match finding.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Note => Level::NOTE,
    };
    let mut group = Group::with_title(level.primary_title(&finding.message).id(finding.rule));
    let related = finding.related.iter().take(MOST_RELATED);
    let spans: Vec<Span> = std::iter::once(finding.span).chain(related.copied()).collect();
    let line_of = |span: &Span| source.lines.position(span.start()).line;
    let first = spans.iter().map(line_of).min().unwrap_or(1);
    let last = spans.iter().map(line_of).max().unwrap_or(1);

    if source.lines.text().is_empty() {
        let origin = Origin::path(source.name);
        group = group.element(if source.skipped_lines > 0 {
            origin.line(source.skipped_lines + 1)
        } else {
            origin
        });
    } else if last - first < NEAR_LINES
        && (first..=last).all(|n| source.lines.line(n).len() <= SHORT_LINE)
    {
        let passage = source.lines.line(first).start..source.lines.line(last).end;
        group = group.element(excerpt(source, passage, &spans, finding.span).path(source.name));
    } else {
        let at = source.lines.position(finding.span.start());
        let origin = Origin::path(source.name).line(at.line + source.skipped_lines);
        group = group.element(origin.char_column(at.column));
        for window in windows(source.lines, &spans) {
            group = group.element(excerpt(source, window, &spans, finding.span));
        }
    }
    if let Some(help) = &finding.help {
        group = group.element(Level::HELP.message(help));
    }
    if colour { Renderer::styled() } else { Renderer::plain() }.render(&[group])
}

/// The short stretches around `spans`, each within one line.
fn windows(lines: &LineIndex<'_>, spans: &[Span]) -> Vec<Range<usize>> {
    let mut starts: Vec<usize> = spans.iter().map(|span| span.start()).collect();
    starts.sort_unstable();
    let mut windows: Vec<Range<usize>> = Vec::new();
    for start in starts {
        if windows.last().is_some_and(|window| start < window.end) {
            continue;
        }
        let line = lines.line(lines.position(start).line);
        let from = floor_boundary(lines.text(), start.saturating_sub(CONTEXT)).max(line.start);
        let to = floor_boundary(lines.text(), from + 2 * CONTEXT).min(line.end);
        windows.push(from.min(to)..to);
    }
    windows
}

fn excerpt<'a>(
    source: &Source<'a>,
    window: Range<usize>,
    spans: &[Span],
    primary: Span,
) -> Snippet<'a, annotate_snippets::Annotation<'a>> {
    let text = source.lines.text();
    let line = source.lines.position(window.start).line;
    let is_cut_before = window.start > source.lines.line(line).start;
    let is_cut_after = window.end < source.lines.line(line).end;
    let mut shown = String::from(if is_cut_before { "..." } else { "" });
    let lead = shown.len();
    // The renderer shows the ASCII controls itself. These stand-ins keep every byte offset.
    let mut characters = text[window.clone()].chars().peekable();
    while let Some(character) = characters.next() {
        shown.push(match character {
            '\r' if characters.peek() != Some(&'\n') => '\n',
            '\u{80}'..='\u{9f}' => '¿',
            other => other,
        });
    }
    shown.push_str(if is_cut_after { "..." } else { "" });

    let mut snippet = Snippet::source(shown).line_start(line + source.skipped_lines);
    for &span in spans.iter().filter(|span| (window.start..=window.end).contains(&span.start())) {
        let line_end = source.lines.line(source.lines.position(span.start()).line).end;
        let end = span.end().min(line_end).min(window.end).max(span.start());
        let [from, to] =
            [span.start(), end].map(|at| floor_boundary(text, at) - window.start + lead);
        let kind = if span == primary { AnnotationKind::Primary } else { AnnotationKind::Context };
        snippet = snippet.annotation(kind.span(from..to));
    }
    snippet
}
