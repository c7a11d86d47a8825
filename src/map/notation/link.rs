//! Finding a share link in a sentence or a mail.

use std::ops::Range;

use super::comment::is_comment;
use super::lexer::{FIELDS, is_space};
use super::spelling::is_tile;
use super::{likeness, parser};
use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::text::is_line_end;

/// Where the one link in `text` may be, likeliest first: a closing `?` is a hole or a question
/// mark. There is nothing if the words round it may be a key, or the rest of the link.
pub(super) fn among_words(text: &str) -> Result<Vec<Range<usize>>, Box<Diagnostic>> {
    let lines = text.split(is_line_end).filter(|line| !is_comment(line));
    let mut links = lines.flat_map(|line| line.split(is_space)).filter_map(link_in);
    let Some(link) = links.next() else { return Ok(Vec::new()) };
    let span = Span::of(link, text);
    if let Some(other) = links.find(|&other| other != link) {
        let error =
            Diagnostic::error("bad-wrapper", Span::of(other, text), "this is a second link");
        return Err(error.with_help("give one key at a time").into());
    }
    let words = text.replace(link, " ");
    let next = text[span.end()..].split(is_space).find(|word| word.contains(char::is_alphanumeric));
    if likeness::joints(&parser::parse(&words).0) > 0 || next.is_some_and(is_part_of_a_key) {
        return Ok(Vec::new());
    }
    let readings = [link, link.trim_end_matches('?')];
    Ok(readings.map(|link| Span::of(link, text).range()).into())
}

/// Without the brackets, quotes and stops that set it off.
fn link_in(word: &str) -> Option<&str> {
    let start = ["https://", "http://"].into_iter().filter_map(|scheme| word.find(scheme)).min()?;
    let mut link = word[start..].split(['>', '|', ']']).next()?;
    if link.ends_with(")?") && link.matches(')').count() > link.matches('(').count() {
        link = link.trim_end_matches('?');
    }
    let mut spare_brackets = link.matches(')').count().saturating_sub(link.matches('(').count());
    link = link.trim_end_matches(|last: char| match last {
        ')' if spare_brackets > 0 => {
            spare_brackets -= 1;
            true
        }
        _ => ".,;:!*\"'`”’»…".contains(last),
    });
    FIELDS.iter().any(|field| link.contains(field)).then_some(link)
}

/// As when a mail has broken a long link.
fn is_part_of_a_key(word: &str) -> bool {
    let is_escape = |rest: &str| rest.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    let is_joined = word.starts_with(['.', '+', '-']) && word.contains(char::is_alphanumeric);
    word.split('%').skip(1).any(is_escape)
        || is_joined
        || word
            .split(['.', '+', '-'])
            .any(|piece| piece.contains(char::is_uppercase) && is_tile(piece))
}
