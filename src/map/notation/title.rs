//! Telling a title from a first row with typos in it, which must never vanish.

use super::lexer::{self, FIELDS, Lexeme, is_dash, is_space};
use super::marks::unmarked;
use super::setting::Written;
use super::spelling::{is_like_a_tile, is_tile};

/// The title that `input` starts with: a line that is no row, with no sign between it and the next.
pub(super) fn leading_title(input: &str) -> Option<&str> {
    if lexer::strict_tile(input).is_ok_and(|(rest, _)| rest.starts_with('.')) {
        return None;
    }
    let line = lexer::rest_of_line(input);
    let is_sign = |character| character == '+' || is_dash(character);
    let mut rest = &input[line.len()..];
    let next = loop {
        match lexer::lexeme(rest).ok()? {
            (after, Lexeme::Space | Lexeme::Comment) => rest = after,
            (_, lexeme) => match Written::at(rest) {
                Some(setting) => rest = &rest[setting.text.len()..],
                None => break lexeme,
            },
        }
    };
    let starts_a_row = matches!(next, Lexeme::Tile(_) | Lexeme::LooseTile)
        && is_like_a_row(lexer::rest_of_line(rest));
    // After a share link, the row may be the rest of the link.
    let lead = if line.ends_with(':') { &input[..input.len() - rest.len()] } else { line };
    let has_link = FIELDS.iter().any(|field| lead.contains(field));
    (starts_a_row && !has_link && !line.ends_with(is_sign) && !is_like_a_row(line)).then_some(line)
}

fn is_like_a_row(line: &str) -> bool {
    const LONGEST_TITLE: usize = 200;
    if line.len() > LONGEST_TITLE || line.split('.').any(|piece| is_tile(unmarked(piece))) {
        return true;
    }
    let ends_word = |c| is_space(c) || is_dash(c) || ".+,;".contains(c);
    let words: Vec<&str> =
        line.split(ends_word).map(unmarked).filter(|word| !word.is_empty()).collect();
    words.first().is_some_and(|word| word.len() > 1 && is_tile(word))
        || 2 * words.iter().filter(|word| is_like_a_tile(word) || is_tile(word)).count()
            > words.len()
}
