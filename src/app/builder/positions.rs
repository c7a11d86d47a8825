//! Positions in a text as a browser counts them, in UTF-16 units.

use crate::base::diagnostic::{LineIndex, Span};

pub(super) struct Positions<'a> {
    text: &'a str,
    lines: LineIndex<'a>,
    /// The offset of each character that is not ASCII, and the bytes saved up to and with it.
    savings: Vec<(usize, usize)>,
}

impl<'a> Positions<'a> {
    pub fn new(text: &'a str) -> Self {
        let wide = text.char_indices().filter(|(_, character)| !character.is_ascii());
        let savings = wide.scan(0, |saved, (offset, character)| {
            *saved += character.len_utf8() - character.len_utf16();
            Some((offset, *saved))
        });
        Self { text, lines: LineIndex::new(text), savings: savings.collect() }
    }

    pub fn range(&self, span: Span) -> (usize, usize) {
        let in_units = |offset: usize| {
            let before = self.savings.partition_point(|&(wide, _)| wide < offset);
            offset.saturating_sub(before.checked_sub(1).map_or(0, |last| self.savings[last].1))
        };
        (in_units(span.start()), in_units(span.end()))
    }

    pub fn line(&self, span: Span) -> usize {
        self.lines.position(span.start().min(self.text.len())).line
    }
}
