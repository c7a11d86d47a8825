//! The nom parsers that cut a key into tokens. Between them they match any text.

use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_till1, take_while, take_while1};
use nom::character::complete::{anychar, char, digit1, one_of, satisfy};
use nom::combinator::{map_opt, not, opt, peek, recognize, value, verify};
use nom::multi::{many0_count, separated_list1};
use nom::sequence::{delimited, preceded, separated_pair, terminated};
use nom::{IResult, Parser};

use crate::base::hex::Direction;
use crate::base::text::is_line_end;
use crate::map::board::{Choices, Number, Resource, Slot, Terrain, Tile, Trade};

/// The fields of a URL that hold a board.
pub(super) const FIELDS: [&str; 4] = ["?mapkey=", "&mapkey=", "?config=", "&config="];

pub(super) type Parsed<'a, T> = IResult<&'a str, T, ()>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lexeme {
    Space,
    Comment,
    Dot,
    Plus,
    /// `-`, or a typographic dash.
    Minus,
    /// A comma or the like, where a dot or a sign belongs.
    WrongSeparator,
    /// A tile in its one canonical spelling, with no mark.
    Tile(Slot),
    /// Anything else that stands where a tile would.
    LooseTile,
}

#[inline]
pub(super) fn lexeme(input: &str) -> Parsed<'_, Lexeme> {
    // Nearly every tile ends so, which is quicker to see than that no more of it follows.
    let ends =
        alt((value((), peek(satisfy(|it| matches!(it, '.' | '+' | '-')))), not(more_of_a_tile)));
    alt((
        value(Lexeme::Dot, char('.')),
        terminated(strict_tile, ends).map(Lexeme::Tile),
        value(Lexeme::Space, take_while1(is_space)),
        value(Lexeme::Plus, char('+')),
        value(Lexeme::Minus, satisfy(is_dash)),
        value(Lexeme::Comment, (alt((tag("#"), tag("//"))), take_till(is_line_end))),
        value(Lexeme::WrongSeparator, satisfy(is_wrong_separator)),
        value(Lexeme::LooseTile, marked_tile),
        value(Lexeme::LooseTile, loose_tile),
        value(Lexeme::LooseTile, anychar),
    ))
    .parse(input)
}

/// Whitespace, and the invisible characters that chats and word processors slip in.
pub(super) fn is_space(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
        || is_invisible(character)
}

/// The invisible characters that are no kind of space, and so get a warning: soft hyphens, marks of
/// direction and the like.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{202a}'..='\u{202e}'
            | '\u{2061}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}'
    )
}

pub(super) fn is_dash(character: char) -> bool {
    matches!(character, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}' | '\u{ff0d}')
}

fn is_wrong_separator(character: char) -> bool {
    matches!(character, ',' | ';' | ':' | '|' | '/' | '…')
}

pub(super) fn inline_space(input: &str) -> Parsed<'_, &str> {
    take_while(|character| is_space(character) && !is_line_end(character)).parse(input)
}

/// What would make the tile just read only the start of a longer, misspelled one.
fn more_of_a_tile(input: &str) -> Parsed<'_, char> {
    let continues = |character: char| character.is_ascii_digit() || character == '(';
    let touching = satisfy(|character| character.is_lowercase() || character == '?');
    let escaped = preceded(char('\\'), one_of("(?"));
    let marked = value(':', alt((zone_mark, fog_behind)));
    alt((touching, preceded(inline_space, satisfy(continues)), escaped, marked)).parse(input)
}

/// A tile with fog before it or a zone after it, right or wrong.
fn marked_tile(input: &str) -> Parsed<'_, &str> {
    let one_letter = || {
        verify(loose_tile, |tile: &LooseTile<'_>| {
            tile.head.trim_start_matches('\\').chars().count() == 1
        })
    };
    let fogged = recognize((fog_mark, inline_space, one_letter(), opt(zone_mark)));
    let numbered = || {
        verify(loose_tile, |tile: &LooseTile<'_>| {
            tile.number.starts_with(|c: char| c.is_ascii_digit())
        })
    };
    alt((
        fogged,
        recognize((one_letter(), alt((zone_mark, fog_behind)))),
        recognize((opt(fog_mark), numbered(), opt(char(':')), zone_letter)),
    ))
    .parse(input)
}

fn is_of_a_tile(character: char) -> bool {
    character.is_alphanumeric() || "?(_".contains(character)
}

/// The fog's mark on the wrong side of its tile.
fn fog_behind(input: &str) -> Parsed<'_, &str> {
    recognize((fog_mark, not((inline_space, satisfy(is_of_a_tile))))).parse(input)
}

/// A small letter by itself, but for those that are more likely the next tile.
fn zone_letter(input: &str) -> Parsed<'_, char> {
    let letter = satisfy(|letter| letter.is_ascii_lowercase() && !"sd".contains(letter));
    terminated(letter, not((inline_space, satisfy(is_of_a_tile)))).parse(input)
}

/// With the backslash that Markdown may put before it.
pub(super) fn fog_mark(input: &str) -> Parsed<'_, &str> {
    recognize((opt(char('\\')), char(Terrain::Fog.letter()))).parse(input)
}

/// A colon and the name after it, unless that is the next tile, and the colon meant for a dot.
fn zone_mark(input: &str) -> Parsed<'_, &str> {
    let next_tile = (inline_space, strict_tile);
    let name = opt((inline_space, take_while1(char::is_alphanumeric)));
    recognize((inline_space, char(':'), not(next_tile), name)).parse(input)
}

#[inline]
pub(super) fn strict_tile(input: &str) -> Parsed<'_, Slot> {
    let (rest, letter) = anychar(input)?;
    match (letter, terrain_of(letter)) {
        ('?', _) => {
            alt((choices, opt(number).map(|number| Slot::producer(None, number)))).parse(rest)
        }
        (_, Some(Terrain::Sea)) => opt(ports).map(|port| port.unwrap_or(Slot::SEA)).parse(rest),
        (_, Some(Terrain::Desert)) => Ok((rest, Tile::Desert.into())),
        (_, Some(Terrain::Gap)) => Ok((rest, Slot::GAP)),
        (_, Some(terrain)) => alt((number.map(Some), value(None, char('?'))))
            .map(|number| Slot::numbered(terrain, number))
            .parse(rest),
        (_, None) => Err(nom::Err::Error(())),
    }
}

#[inline]
fn number(input: &str) -> Parsed<'_, Number> {
    let (length, number) = match *input.as_bytes() {
        [b'1', units @ b'0'..=b'2', ..] => (2, Number::new(10 + units - b'0')),
        [units @ b'2'..=b'9', ..] => (1, Number::new(units - b'0')),
        _ => (0, None),
    };
    let rest = &input[length..];
    let number = number.filter(|_| !rest.starts_with(|it: char| it.is_ascii_digit()));
    number.map(|number| (rest, number)).ok_or(nom::Err::Error(()))
}

fn port(input: &str) -> Parsed<'_, Slot> {
    let side = map_opt(take_while1(|letter: char| letter.is_ascii_lowercase()), side_of);
    let trade = map_opt((anychar, one_of("23")), |(letter, ratio)| {
        Trade::new(port_resource_of(letter)?, ratio as u8 - b'0')
    });
    let trade = alt((trade.map(Some), value(None, char('?'))));
    separated_pair(side, char('_'), trade).map(|(side, trade)| Slot::port(side, trade)).parse(input)
}

fn ports(input: &str) -> Parsed<'_, Slot> {
    let one_or_two =
        map_opt((port, opt(preceded(char(','), port))), |(first, second)| match second {
            None => Some(first),
            Some(second) => {
                Some(Slot::of_ports([first, second])).filter(|both| both.pair().is_some())
            }
        });
    delimited(char('('), one_or_two, char(')')).parse(input)
}

fn choices(input: &str) -> Parsed<'_, Slot> {
    let letters = delimited(char('('), separated_list1(char('|'), anychar), char(')'));
    map_opt(letters, Choices::of_letters).map(Slot::OneOf).parse(input)
}

/// A tile's parts as they were typed, right or wrong.
#[derive(Clone, Copy, Debug)]
pub(super) struct LooseTile<'a> {
    pub head: &'a str,
    /// Digits or `?`, perhaps with spaces among them.
    pub number: &'a str,
    /// What follows `(`, and whether `)` closes it.
    pub port: Option<(&'a str, bool)>,
}

pub(super) fn loose_tile(input: &str) -> Parsed<'_, LooseTile<'_>> {
    let ends_word =
        |c: char| is_space(c) || is_dash(c) || is_wrong_separator(c) || ".+#(?".contains(c);
    let head = alt((tag("?"), take_till(|c: char| ends_word(c) || c.is_ascii_digit())));
    let number = recognize(many0_count((inline_space, alt((digit1, tag("?"))))));
    let contents = take_till(|c| is_line_end(c) || ".+#()".contains(c));
    let port = preceded((inline_space, char('(')), (contents, opt(char(')')).map(|c| c.is_some())));
    let (rest, (head, number, port)) = (head, number, opt(port)).parse(input)?;
    if rest.len() == input.len() {
        return Err(nom::Err::Error(()));
    }
    Ok((rest, LooseTile { head, number, port }))
}

/// The text up to the end of its line or the start of a comment.
pub(super) fn rest_of_line(input: &str) -> &str {
    let line = take_till1::<_, _, ()>(is_line_end).parse(input).map_or("", |(_, line)| line);
    let code = line.split('#').next().unwrap_or(line);
    code.split("//").next().unwrap_or(code).trim_end_matches(is_space)
}

/// Fog is a mark on a tile, and no tile by itself.
#[inline]
pub(super) fn terrain_of(letter: char) -> Option<Terrain> {
    const BY_LETTER: [Option<Terrain>; 128] = {
        let (mut table, mut at) = ([None; 128], 0);
        while at < Terrain::ALL.len() {
            table[Terrain::ALL[at].letter() as usize] = Some(Terrain::ALL[at]);
            at += 1;
        }
        table[Terrain::Fog.letter() as usize] = None;
        table
    };
    *BY_LETTER.get(letter as usize)?
}

pub(super) fn side_of(code: &str) -> Option<Direction> {
    Direction::ALL.into_iter().find(|side| side.code() == code)
}

/// The resource that a port's letter stands for: `Some(None)` for any.
pub(super) fn port_resource_of(letter: char) -> Option<Option<Resource>> {
    let resource = Resource::ALL.iter().copied().find(|resource| resource.letter() == letter);
    (letter == '*' || resource.is_some()).then_some(resource)
}
