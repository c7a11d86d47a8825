//! Users' text: decoding it as editors save it, and showing it so that it stays text.
//!
//! The hidden functions word the binary's messages, and are no part of the stable API.

use std::borrow::Cow;
use std::fmt::Display;

use crate::limits::{LimitError, MAX_BYTES};

/// How a file spells its characters, kept so that an edited file is saved as it came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding {
    form: Form,
    has_mark: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    Utf8,
    Utf16 { big_endian: bool },
}

/// Why bytes could not be read as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DecodeError {
    /// There are too many of them.
    #[error(transparent)]
    Limit(#[from] LimitError),
    /// They are binary, as this line shows.
    #[error("the input is not UTF-8 or UTF-16 text (line {0}); if it is a key, save it as UTF-8")]
    NotText(usize),
}

impl Encoding {
    /// Recognises UTF-8 and UTF-16, with or without a byte-order mark, from a file's first bytes.
    pub fn detect(bytes: &[u8]) -> Self {
        let utf16 = |big_endian| Form::Utf16 { big_endian };
        let (form, has_mark) = match bytes {
            [0xEF, 0xBB, 0xBF, ..] => (Form::Utf8, true),
            [0xFF, 0xFE, ..] => (utf16(false), true),
            [0xFE, 0xFF, ..] => (utf16(true), true),
            [1..=0x7F, 0, ..] => (utf16(false), false),
            [0, 1..=0x7F, ..] => (utf16(true), false),
            _ => (Form::Utf8, false),
        };
        Self { form, has_mark }
    }

    /// The bytes of a line feed.
    pub fn line_feed(self) -> &'static [u8] {
        match self.form {
            Form::Utf8 => b"\n",
            Form::Utf16 { big_endian: false } => b"\n\0",
            Form::Utf16 { big_endian: true } => b"\0\n",
        }
    }

    /// The text that `bytes` spell, without a byte-order mark. Bytes that spell nothing, such as an
    /// `é` of Windows-1252, become U+FFFD, so [`Encoding::encode`] doesn't give them back.
    ///
    /// ```
    /// use mapkey::text::Encoding;
    ///
    /// let bytes = b"\xFF\xFEM\08\0";
    /// assert_eq!(Encoding::detect(bytes).decode(bytes)?, "M8");
    /// # Ok::<(), mapkey::text::DecodeError>(())
    /// ```
    pub fn decode(self, bytes: &[u8]) -> Result<Cow<'_, str>, DecodeError> {
        if bytes.len() > MAX_BYTES {
            return Err(LimitError::Bytes.into());
        }
        // Not with encoding_rs, whose tables of other encodings would be a seventh of the static site.
        let text = match self.form {
            Form::Utf8 => {
                String::from_utf8_lossy(bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes))
            }
            Form::Utf16 { big_endian } => {
                let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
                let units = Vec::from_iter(
                    bytes.chunks(2).map(|pair| pair.try_into().map_or(0xFFFD, unit)),
                );
                String::from_utf16_lossy(units.strip_prefix(&[0xFEFF]).unwrap_or(&units)).into()
            }
        };
        match text.find('\0') {
            Some(at) => Err(DecodeError::NotText(1 + text[..at].matches('\n').count())),
            None => Ok(text),
        }
    }

    /// The bytes that spell `text`, with the byte-order mark if the file had one.
    pub fn encode(self, text: &str) -> Vec<u8> {
        let marked = format!("{}{text}", if self.has_mark { "\u{feff}" } else { "" });
        match self.form {
            Form::Utf8 => marked.into_bytes(),
            Form::Utf16 { big_endian } => {
                let bytes = if big_endian { u16::to_be_bytes } else { u16::to_le_bytes };
                marked.encode_utf16().flat_map(bytes).collect()
            }
        }
    }
}

/// Whether some editor or word processor ends a line with `character`.
pub(crate) fn is_line_end(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// `text` on one line, with everything that a terminal would obey or XML would refuse replaced.
///
/// ```
/// assert_eq!(mapkey::text::printable("a\x1b[2Jb"), "a\u{fffd}[2Jb");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unprintable) {
        return Cow::Borrowed(text);
    }
    let shown = |character| match character {
        _ if character == '\t' || is_line_end(character) => ' ',
        _ if is_unprintable(character) => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(shown).collect()
}

/// The same JSON, with an escape for each character that a terminal would obey.
///
/// ```
/// assert_eq!(mapkey::text::printable_json("\"\u{9b}2J\""), r#""\u009b2J""#);
/// ```
#[doc(hidden)]
pub fn printable_json(json: &str) -> Cow<'_, str> {
    // JSON itself escapes those below the space.
    if json.bytes().fold(true, |is_plain, byte| is_plain & (byte < 0x7F)) {
        return Cow::Borrowed(json);
    }
    let shown = |character: char| match character >= '\x7F' && is_unprintable(character) {
        true => format!("\\u{:04x}", u32::from(character)),
        false => character.into(),
    };
    Cow::Owned(json.chars().map(shown).collect())
}

fn is_unprintable(character: char) -> bool {
    let reorders_text = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    character.is_control()
        || is_line_end(character)
        || reorders_text
        || matches!(character, '\u{fffe}' | '\u{ffff}')
}

/// Printable `text`, with an ellipsis for all past its first `longest` characters.
pub(crate) fn shortened(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((cut, _)) => format!("{}…", printable(&text[..cut])),
        None => printable(text).into_owned(),
    }
}

/// A user's words in backticks, cut short enough for a message.
#[doc(hidden)]
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 24;
    format!("`{}`", shortened(text, LONGEST))
}

/// The name that `word` is most likely a slip for.
///
/// ```
/// assert_eq!(mapkey::text::closest("rol", ["roll", "robber"]), Some("roll"));
/// ```
#[doc(hidden)]
pub fn closest<'a>(word: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.chars().take(40).flat_map(char::to_lowercase).collect();
    let distance = |name: &str| strsim::osa_distance(&word, &name.to_lowercase());
    let is_near = |name: &&str| distance(name) <= (name.len() / 3).max(1);
    names.into_iter().filter(is_near).min_by_key(|name| distance(name))
}

/// "a", "a and b", "a, b and c".
#[doc(hidden)]
pub fn listed<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match words.as_slice() {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => words.concat(),
    }
}

pub(crate) const NUMBER_WORDS: [&str; 13] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve",
];

/// "1 tile", "2 tiles".
#[doc(hidden)]
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
