//! The words of a want, however they are spelt.

use nom::branch::alt;
use nom::bytes::complete::{take_while, take_while1};
use nom::character::complete::anychar;
use nom::combinator::{recognize, verify};
use nom::multi::many0_count;
use nom::sequence::preceded;
use nom::{IResult, Parser};

use crate::base::text::NUMBER_WORDS;

pub(super) type Parsed<'a, T> = IResult<&'a str, T, ()>;

/// The usual spelling, and then any others, parted by `|`.
pub(super) type Phrase = &'static str;

pub(super) fn usual(phrase: Phrase) -> &'static str {
    phrase.split('|').next().unwrap_or(phrase)
}

pub(super) fn space(input: &str) -> Parsed<'_, &str> {
    take_while(|c: char| c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}'))
        .parse(input)
}

/// The next word, or else the next character.
pub(super) fn any_word(input: &str) -> Parsed<'_, &str> {
    let letters = take_while1(|c: char| c.is_alphanumeric() || c == ':');
    preceded(space, alt((letters, recognize(anychar)))).parse(input)
}

/// The next word that means anything.
pub(super) fn word(input: &str) -> Parsed<'_, &str> {
    let is_filler = |word: &str| {
        ["the", "a", "an", "its", "their"].iter().any(|filler| word.eq_ignore_ascii_case(filler))
    };
    preceded(many0_count(verify(any_word, is_filler)), any_word).parse(input)
}

/// Whether `typed` is `spelling`, or its plural or singular, in any case.
pub(super) fn is_spelt(typed: &str, spelling: &str) -> bool {
    singular(typed).eq_ignore_ascii_case(singular(spelling))
}

fn singular(word: &str) -> &str {
    word.strip_suffix(['s', 'S']).filter(|stem| !stem.is_empty()).unwrap_or(word)
}

pub(super) fn phrase(input: &str, phrase: Phrase) -> Parsed<'_, ()> {
    let after = |spelling: &str| {
        spelling.split(' ').try_fold(input, |rest, part| {
            word(rest).ok().filter(|(_, typed)| is_spelt(typed, part)).map(|(rest, _)| rest)
        })
    };
    phrase.split('|').find_map(after).map(|rest| (rest, ())).ok_or(nom::Err::Error(()))
}

/// In digits, or up to twelve in letters.
pub(super) fn figure(typed: &str) -> Option<i32> {
    let named = NUMBER_WORDS.iter().position(|name| is_spelt(typed, name));
    let named = named.or(typed.eq_ignore_ascii_case("sixes").then_some(6));
    named.map(|value| value as i32).or(singular(typed).parse().ok())
}
