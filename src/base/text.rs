//! Users' text: decoding it as editors save it, and showing it so that it stays text.

use std::borrow::Cow;
use std::fmt::Display;

use crate::base::limits::{LimitError, MAX_BYTES};

/// Why bytes could not be read as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DecodeError {
    /// There are too many of them.
    #[error(transparent)]
    Limit(#[from] LimitError),
    /// They are binary, as this line shows.
    #[error(
        "the input is not UTF-8, or UTF-16 with a byte-order mark (line {0}); save it as UTF-8"
    )]
    NotText(usize),
}

/// The text that `bytes` spell: UTF-8, or what their byte-order mark says. Bytes that spell nothing,
/// such as an `é` of Windows-1252, become U+FFFD.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, DecodeError> {
    if bytes.len() > MAX_BYTES {
        return Err(LimitError::Bytes.into());
    }
    // A browser has decoded them, and the library's tables would be a tenth of the site.
    #[cfg(target_family = "wasm")]
    let text = String::from_utf8_lossy(bytes);
    #[cfg(not(target_family = "wasm"))]
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    match text.find('\0') {
        Some(at) => Err(DecodeError::NotText(1 + text[..at].matches('\n').count())),
        None => Ok(text),
    }
}

/// Whether some editor or word processor ends a line with `character`.
pub(crate) fn is_line_end(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// `text` on one line, with everything that a terminal would obey or XML would refuse replaced.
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

/// As the message of a GitHub Actions command, or as one of its properties.
pub fn for_github(text: &str, is_property: bool) -> String {
    let text = printable(text).replace('%', "%25");
    if is_property { text.replace(':', "%3A").replace(',', "%2C") } else { text }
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
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 24;
    format!("`{}`", shortened(text, LONGEST))
}

/// With an apostrophe before what a spreadsheet would run as a formula, or round as a number.
/// Text that starts with one gets another, so that taking one off always gives the text back.
pub fn for_spreadsheet(text: &str) -> String {
    if needs_apostrophe(text) { format!("'{text}") } else { text.into() }
}

/// The text that [`for_spreadsheet`] was given.
pub fn from_spreadsheet(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| needs_apostrophe(text)).unwrap_or(cell)
}

fn needs_apostrophe(text: &str) -> bool {
    /// A spreadsheet keeps so many digits of a number.
    const MOST_DIGITS: usize = 15;
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    let is_long_number = text.len() > MOST_DIGITS && text.bytes().all(|byte| byte.is_ascii_digit());
    is_formula || is_long_number || text.starts_with('\'')
}

/// The name that `word` is most likely a slip for.
pub fn closest<'a>(word: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.chars().take(40).flat_map(char::to_lowercase).collect();
    let distance = |name: &str| strsim::osa_distance(&word, &name.to_lowercase());
    let is_near = |name: &&str| distance(name) <= (name.len() / 3).max(1);
    names.into_iter().filter(is_near).min_by_key(|name| distance(name))
}

/// "a", "a and b", "a, b and c".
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
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_terminal_would_obey_is_replaced_or_escaped() {
        assert_eq!(printable("a\x1b[2Jb"), "a\u{fffd}[2Jb");
        assert_eq!(printable_json("\"\u{9b}2J\""), r#""\u009b2J""#);
    }
}
