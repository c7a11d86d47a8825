//! `layout.txt` of Waterloo's course game, Constructor: 19 pairs of resource and number.

use super::entry::{Entry, refusal};
use super::written::{WriteError, WriteErrorKind};
use crate::base::diagnostic::Span;
use crate::base::hex::Hex;
use crate::base::text::quoted;
use crate::map::board::{Board, Resource, Slot, Tile};

/// Its tiles in our reading order. Its hexes are flat-top, so the board turns a quarter.
const READING_ORDER: [usize; 19] =
    [13, 8, 3, 16, 11, 6, 1, 18, 14, 9, 4, 0, 17, 12, 7, 2, 15, 10, 5];
/// Its brick, energy, glass, heat and wifi.
const RESOURCES: [Resource; 5] =
    [Resource::Brick, Resource::Sheep, Resource::Wheat, Resource::Ore, Resource::Lumber];
const PARK: (usize, u8) = (5, 7);
/// Some versions of the game start a save with one of these, or its initial, and not a number.
const BUILDERS: [&str; 4] = ["Blue", "Red", "Orange", "Yellow"];

pub(super) fn write(board: &Board) -> Result<String, WriteError> {
    if !board.is_base_hexagon() {
        return Err(WriteError::new(
            WriteErrorKind::Outline,
            "the constructor format holds only the hexagon of 19 land tiles",
        ));
    }
    let mut pairs = [PARK; 19];
    for ((_, slot), place) in board.land().zip(READING_ORDER) {
        let code = RESOURCES.iter().position(|&resource| Some(resource) == slot.resource());
        pairs[place] = code.zip(slot.number().map(|number| number.get())).unwrap_or(PARK);
    }
    Ok(pairs.map(|(code, number)| format!("{code} {number}")).join(" "))
}

/// A layout or a save in `body`, which is a part of `text`. `None` if it is neither.
pub(super) fn read(text: &str, body: &str) -> Option<Vec<Entry>> {
    // Every key comes here, and is one long word, so only its start is looked at.
    let start = body.trim_start();
    let starts_with_number = start.starts_with(|letter: char| letter.is_ascii_digit());
    let is_first_word = |name: &str| {
        start.split_at_checked(name.len()).is_some_and(|(word, rest)| {
            word.eq_ignore_ascii_case(name) && rest.chars().next().is_none_or(char::is_whitespace)
        })
    };
    let mut names = BUILDERS.into_iter().flat_map(|name| [name, &name[..1]]);
    if !starts_with_number && !names.any(is_first_word) {
        return None;
    }
    // A save is whose turn it is, a line for each builder, the layout, and the geese.
    let lines = body.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty());
    let mut after_turn = lines.skip(1).peekable();
    if after_turn.peek().is_some_and(|line| is_builder(line)) {
        return Some(
            match after_turn.find(|line| !is_builder(line)).filter(|line| is_numbers(line)) {
                Some(layout) => read_layout(text, layout),
                None => refusal(
                    text,
                    start.split_whitespace().next()?,
                    "this constructor save has no layout after its builders",
                ),
            },
        );
    }
    (starts_with_number && is_numbers(body)).then(|| read_layout(text, body.trim()))
}

/// A builder's resources, then `r` and their roads, then `h` and their houses.
fn is_builder(line: &str) -> bool {
    let mut words = line.split_whitespace();
    words.any(|word| word.parse::<i64>().is_ok()) && words.any(|word| word.starts_with(['r', 'R']))
}

fn is_numbers(part: &str) -> bool {
    let numbers = part.split_whitespace().filter(|word| word.parse::<i64>().is_ok()).count();
    numbers >= 8 && 4 * numbers >= 3 * part.split_whitespace().count()
}

fn read_layout(text: &str, layout: &str) -> Vec<Entry> {
    let words: Vec<&str> = layout.split_whitespace().collect();
    if words.len() != 2 * READING_ORDER.len() {
        let message = format!("a constructor layout has 38 numbers, and this has {}", words.len());
        return refusal(text, layout, message);
    }
    let hexagon =
        (-2..=2).flat_map(|r| (-2..=2).map(move |q| Hex::new(q, r))).filter(|hex| hex.ring() <= 2);
    let entry = |(hex, place): (Hex, usize)| {
        let (code, number) = (words[2 * place], words[2 * place + 1]);
        let span = Span::new(Span::of(code, text).start(), Span::of(number, text).end());
        (span, read_tile(code, number).map(|tile| (hex, Slot::from(tile).into())))
    };
    hexagon.zip(READING_ORDER).map(entry).collect()
}

fn read_tile(code: &str, number: &str) -> Result<Tile, String> {
    let value: i64 = number.parse().map_err(|_| format!("{} is not a number", quoted(number)))?;
    match code.parse::<usize>() {
        Ok(code) if code < RESOURCES.len() => {
            Ok(Tile::Producer(RESOURCES[code], value.try_into()?))
        }
        Ok(code) if code == PARK.0 && value == i64::from(PARK.1) => Ok(Tile::Desert),
        Ok(code) if code == PARK.0 => Err(format!("a park's number is 7, not {value}")),
        _ => Err(format!("{} is no resource: they are 0 to 5", quoted(code))),
    }
}
