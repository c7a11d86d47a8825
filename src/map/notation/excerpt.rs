//! A part of the user's text, perhaps unescaped, that remembers where each byte came from.

use std::borrow::Cow;
use std::ops::Range;

use super::lexer::is_space;
use crate::base::diagnostic::{Edit, Span};
use crate::base::text::is_line_end;

/// An escaping that was undone, and that edits must therefore redo.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Escaping {
    Backslashes,
    Percent,
    /// What starts each line of a fence in a list or a quote.
    Indent(String),
}

#[derive(Clone, Debug)]
enum Origin {
    Offset(usize),
    /// The offset in the user's text of each byte, and of the end.
    Table(Vec<u32>),
}

#[derive(Clone, Debug)]
pub(super) struct Excerpt<'a> {
    pub text: Cow<'a, str>,
    origin: Origin,
    escapings: Vec<Escaping>,
}

impl<'a> Excerpt<'a> {
    pub fn whole(text: &'a str) -> Self {
        Self { text: Cow::Borrowed(text), origin: Origin::Offset(0), escapings: Vec::new() }
    }

    fn source_offset(&self, offset: usize) -> usize {
        match &self.origin {
            Origin::Offset(start) => start + offset,
            Origin::Table(table) => table[offset] as usize,
        }
    }

    pub fn source_span(&self, span: Span) -> Span {
        Span::new(self.source_offset(span.start()), self.source_offset(span.end()))
    }

    /// The edit of the user's text that makes `edit` in the excerpt.
    pub fn source_edit(&self, edit: &Edit) -> Edit {
        let escape = |text: String, escaping: &Escaping| match escaping {
            Escaping::Backslashes => {
                let quoted = serde_json::Value::String(text).to_string();
                quoted[1..quoted.len() - 1].to_owned()
            }
            Escaping::Indent(indent) => text.replace('\n', &format!("\n{indent}")),
            // A bare plus is read in two ways, so spaces don't use it.
            Escaping::Percent => form_urlencoded::byte_serialize(text.as_bytes())
                .collect::<String>()
                .replace('+', "%20"),
        };
        let replacement = self.escapings.iter().rev().fold(edit.replacement.clone(), escape);
        Edit::new(self.source_span(edit.span), replacement)
    }

    pub fn is_escaped(&self) -> bool {
        self.escapings.iter().any(|escaping| !matches!(escaping, Escaping::Indent(_)))
    }

    pub fn is_indented(&self) -> bool {
        matches!(self.escapings[..], [Escaping::Indent(_)])
    }

    pub fn slice(&self, range: Range<usize>) -> Self {
        let text = match &self.text {
            Cow::Borrowed(text) => Cow::Borrowed(&text[range.clone()]),
            Cow::Owned(text) => Cow::Owned(text[range.clone()].to_owned()),
        };
        let origin = match &self.origin {
            Origin::Offset(start) => Origin::Offset(start + range.start),
            Origin::Table(table) => Origin::Table(table[range.start..=range.end].to_vec()),
        };
        Self { text, origin, escapings: self.escapings.clone() }
    }

    /// Rewrites the text with `next`, which reads one character from the start of what it is
    /// given and says how many bytes that took.
    fn decoded(
        &self,
        escaping: Escaping,
        mut next: impl FnMut(&str) -> Option<(char, usize)>,
    ) -> Self {
        let (mut text, mut table) = (String::new(), Vec::new());
        let mut offset = 0;
        while let Some((character, length)) = next(&self.text[offset..]) {
            text.push(character);
            table.resize(text.len(), self.source_offset(offset) as u32);
            offset += length;
        }
        table.push(self.source_offset(offset) as u32);
        let escapings = self.escapings.iter().cloned().chain([escaping]).collect();
        Self { text: Cow::Owned(text), origin: Origin::Table(table), escapings }
    }

    /// Without up to so much indent at the start of each line.
    pub fn unindented(&self, indent: &str) -> Self {
        let lead = |line: &str| {
            line.bytes().take(indent.len()).take_while(|it| b" \t>".contains(it)).count()
        };
        let rest = self.slice(lead(&self.text)..self.text.len());
        rest.decoded(Escaping::Indent(indent.into()), |rest| match plain(rest)? {
            ('\n', _) => Some(('\n', 1 + lead(&rest[1..]))),
            other => Some(other),
        })
    }

    /// As the inside of a JSON or JavaScript string.
    pub fn unescaped(&self) -> Self {
        self.decoded(Escaping::Backslashes, |rest| backslash_escape(rest).or_else(|| plain(rest)))
    }

    /// As a key whose line breaks were pasted as `\n`, if it is one.
    pub fn with_line_breaks(self) -> Self {
        if !self.text.contains('\\') {
            return self;
        }
        let is_one_line = !self.text.trim_matches(is_space).contains(is_line_end);
        let (mut in_comment, mut found) = (false, false);
        let decoded = self.decoded(Escaping::Backslashes, |rest| {
            // In a comment, `C:\new` is the author's text and `\n-S` is the next row.
            let is_word =
                || rest.bytes().skip(2).take_while(u8::is_ascii_lowercase).nth(1).is_some();
            let escape = backslash_escape(rest)
                .filter(|&(character, _)| is_space(character))
                .filter(|&(character, _)| {
                    !in_comment || is_one_line && is_line_end(character) && !is_word()
                });
            found |= escape.is_some();
            let (character, length) = escape.or_else(|| plain(rest))?;
            in_comment = !is_line_end(character)
                && (in_comment || character == '#' || rest.starts_with("//"));
            Some((character, length))
        });
        if found { decoded } else { self }
    }

    /// As a value in a URL, with `plus` for each bare `+`.
    pub fn percent_decoded(&self, plus: char) -> Self {
        self.decoded(Escaping::Percent, |rest| match rest.as_bytes().first()? {
            b'+' => Some((plus, 1)),
            _ => percent_escape(rest).or_else(|| plain(rest)),
        })
    }
}

fn plain(text: &str) -> Option<(char, usize)> {
    text.chars().next().map(|character| (character, character.len_utf8()))
}

fn hexadecimal(digits: &str) -> Option<u32> {
    digits.chars().try_fold(0, |value, digit| Some(16 * value + digit.to_digit(16)?))
}

fn backslash_escape(text: &str) -> Option<(char, usize)> {
    let character = match text.strip_prefix('\\')?.chars().next()? {
        'n' => '\n',
        'r' => '\r',
        't' => '\t',
        'u' => {
            let unit =
                |at: usize| Some(hexadecimal(text.get(at..at + 6)?.strip_prefix("\\u")?)? as u16);
            let character = char::decode_utf16([unit(0)?, unit(6).unwrap_or(0)]).next()?.ok()?;
            return Some((character, 6 * character.len_utf16()));
        }
        literal @ ('\\' | '"' | '\'' | '`' | '/' | '\n') => literal,
        _ => return None,
    };
    Some((character, 2))
}

fn percent_escape(text: &str) -> Option<(char, usize)> {
    let mut bytes = [0; 4];
    for length in 1..=4 {
        let digits = text.get(3 * length - 3..3 * length)?.strip_prefix('%')?;
        bytes[length - 1] = hexadecimal(digits)? as u8;
        if let Ok(decoded) = str::from_utf8(&bytes[..length]) {
            return Some((decoded.chars().next()?, 3 * length));
        }
    }
    None
}
