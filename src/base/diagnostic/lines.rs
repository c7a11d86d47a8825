//! Byte offsets as lines and columns.

use std::ops::Range;

/// A place in a text as an editor shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
}

/// Where a text's lines start. Lines end with LF, CRLF or CR.
///
/// ```
/// use mapkey::diagnostic::{LineIndex, Position};
///
/// assert_eq!(LineIndex::new("S\r\n–M7").position(6), Position { line: 2, column: 2 });
/// ```
#[derive(Clone, Debug)]
pub struct LineIndex<'a> {
    text: &'a str,
    starts: Vec<u32>,
}

impl<'a> LineIndex<'a> {
    /// Indexes `text`.
    pub fn new(text: &'a str) -> Self {
        let bytes = text.as_bytes();
        let ends_line = |&at: &usize| match bytes[at] {
            b'\r' => bytes.get(at + 1) != Some(&b'\n'),
            byte => byte == b'\n',
        };
        let later = (0..bytes.len()).filter(ends_line).map(|at| at as u32 + 1);
        Self { text, starts: std::iter::once(0).chain(later).collect() }
    }

    /// The position of the byte at `offset`.
    pub fn position(&self, offset: usize) -> Position {
        let offset = floor_boundary(self.text, offset);
        let line = self.starts.partition_point(|&start| start as usize <= offset);
        let before = &self.text[self.starts[line - 1] as usize..offset];
        Position { line, column: before.chars().count() + 1 }
    }

    /// The line of the byte at `offset`, and how many units of UTF-16 come before it there.
    pub fn in_utf16(&self, offset: usize) -> (usize, usize) {
        let offset = floor_boundary(self.text, offset);
        let line = self.starts.partition_point(|&start| start as usize <= offset);
        let before = &self.text[self.starts[line - 1] as usize..offset];
        (line, if before.is_ascii() { before.len() } else { before.encode_utf16().count() })
    }

    /// The byte after so many units of UTF-16 on a line, or else the end of that line or of the text.
    pub fn offset(&self, line: usize, units: usize) -> usize {
        if !(1..=self.starts.len()).contains(&line) {
            return self.text.len();
        }
        let (bytes, mut passed) = (self.line(line), 0);
        let is_past = |&(_, character): &(usize, char)| {
            passed += character.len_utf16();
            passed > units
        };
        self.text[bytes.clone()]
            .char_indices()
            .find(is_past)
            .map_or(bytes.end, |it| bytes.start + it.0)
    }

    /// The bytes of a line, without its ending.
    pub(crate) fn line(&self, line: usize) -> Range<usize> {
        let start = self.starts[line - 1] as usize;
        let end = self.starts.get(line).map_or(self.text.len(), |&next| next as usize);
        start..start + self.text[start..end].trim_end_matches(['\r', '\n']).len()
    }

    pub(super) fn text(&self) -> &'a str {
        self.text
    }
}

/// The start of the character that holds `offset`, or the end of the text.
pub(super) fn floor_boundary(text: &str, offset: usize) -> usize {
    (0..=offset.min(text.len())).rev().find(|&at| text.is_char_boundary(at)).unwrap_or(0)
}
