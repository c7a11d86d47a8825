//! The boards in a file: all of it, or each fence marked `mapkey` in a Markdown page.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use crate::base::diagnostic::LineIndex;
use crate::map::formats;
use crate::map::lint;
use crate::map::notation::{Document, Style};

/// The text of one board. Its spans count from its own start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part<'a> {
    /// From the start of a line.
    pub text: &'a str,
    /// The byte of the file at which it starts.
    pub start: usize,
    /// The line on which it starts, if it is a fence.
    pub line: Option<usize>,
    /// What starts each line of a fence in a list or a quote.
    pub(super) indent: String,
}

/// Whether a file of this name is Markdown.
pub fn is_markdown(name: &str) -> bool {
    let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending);
    ["md", "markdown"].iter().any(|own| ending.eq_ignore_ascii_case(own))
}

/// The boards of a file, in order.
pub fn parts(text: &str, is_markdown: bool) -> Vec<Part<'_>> {
    if !is_markdown {
        return vec![Part::whole(text)];
    }
    let lines = LineIndex::new(text);
    let fence = |(event, range): (Event<'_>, Range<usize>)| match event {
        Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
            let language = info.split([' ', '\t', ',', '{']).next()?;
            language.eq_ignore_ascii_case("mapkey").then(|| Part::fence(text, range, &lines))?
        }
        _ => None,
    };
    Parser::new(text).into_offset_iter().filter_map(fence).collect()
}

/// `text` with a new text for those of its `parts` that `change` gives one.
pub fn rewritten(
    text: &str,
    parts: &[Part<'_>],
    mut change: impl FnMut(&Part<'_>) -> Option<String>,
) -> String {
    let (mut new, mut copied) = (String::new(), 0);
    for part in parts {
        if let Some(changed) = change(part) {
            new.extend([&text[copied..part.start], &changed]);
            copied = part.start + part.text.len();
        }
    }
    new + &text[copied..]
}

impl<'a> Part<'a> {
    /// A text that is one board.
    pub fn whole(text: &'a str) -> Self {
        Self { text, start: 0, line: None, indent: String::new() }
    }

    /// It runs up to the closing fence, so that it ends as its other lines do.
    fn fence(page: &'a str, block: Range<usize>, lines: &LineIndex<'_>) -> Option<Self> {
        let first = lines.position(block.start).line;
        let lead = &page[lines.line(first).start..block.start];
        let indent = lead.chars().map(|it| if ">\t".contains(it) { it } else { ' ' }).collect();
        let (opening, start) = (&page[block.clone()], lines.offset(first + 1, 0).min(block.end));
        let mark = opening.chars().next()?;
        let marks = |text: &str| text.len() - text.trim_matches(mark).len();
        let inside = page[start..block.end].trim_end();
        let last = inside.rsplit(['\n', '\r']).next()?.trim_start_matches([' ', '\t', '>']);
        let is_closed = marks(last) == last.len()
            && last.len() >= opening.len() - opening.trim_start_matches(mark).len();
        let end = if is_closed { start + inside.len() - last.len() } else { block.end };
        Some(Self { text: &page[start..end], start, line: Some(first + 1), indent })
    }

    /// Whether a byte of the file is in it, or at its end.
    pub fn holds(&self, offset: usize) -> bool {
        (self.start..=self.start + self.text.len()).contains(&offset)
    }

    /// Reads it.
    pub fn document(&self) -> Document<'a> {
        self.read(self.text)
    }

    pub(super) fn read<'b>(&self, text: &'b str) -> Document<'b> {
        match self.indent.is_empty() {
            true => formats::read(text),
            false => Document::indented(text, &self.indent),
        }
    }

    /// Its text after [`lint::fix`], if that is another.
    pub fn fixed(&self, options: &lint::Options, unsafe_fixes: bool) -> Option<String> {
        let fixed = lint::fix_as(self.text, |text| self.read(text), options, unsafe_fixes);
        (fixed != self.text).then_some(fixed)
    }

    /// Its text in `style`, if it is a key with no errors, and that is another and loses nothing.
    pub fn formatted(&self, style: Style) -> Option<String> {
        let document = self.document();
        let loses_comments = style == Style::Compact && document.has_comments();
        document.format_in_place(style).ok()?.filter(|new| new != self.text && !loses_comments)
    }
}
