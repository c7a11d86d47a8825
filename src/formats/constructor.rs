//! `layout.txt` of Waterloo's course game, Constructor: 19 pairs of resource and number.

use super::WriteError;
use super::import::Entry;
use crate::board::{Board, Resource, Tile};
use crate::diagnostic::Span;
use crate::hex::Hex;
use crate::text::quoted;

/// Its tiles in our reading order. Its hexes are flat-top, so the board turns a quarter.
const READING_ORDER: [usize; 19] =
    [13, 8, 3, 16, 11, 6, 1, 18, 14, 9, 4, 0, 17, 12, 7, 2, 15, 10, 5];
/// Its brick, energy, glass, heat and wifi.
const RESOURCES: [Resource; 5] =
    [Resource::Brick, Resource::Sheep, Resource::Wheat, Resource::Ore, Resource::Lumber];
const PARK: (usize, u8) = (5, 7);

pub(super) fn write(board: &Board) -> Result<String, WriteError> {
    if !board.is_base_hexagon() {
        return Err(WriteError(
            "the constructor format holds only the hexagon of 19 land tiles".into(),
        ));
    }
    let mut pairs = [PARK; 19];
    for ((_, slot), place) in board.land().zip(READING_ORDER) {
        let code = RESOURCES.iter().position(|&resource| Some(resource) == slot.resource());
        pairs[place] = code.zip(slot.number().map(|number| number.get())).unwrap_or(PARK);
    }
    Ok(pairs.map(|(code, number)| format!("{code} {number}")).join(" "))
}

/// A layout, or a save whose sixth line is one. `None` if the text is neither.
pub(super) fn read(text: &str) -> Option<Vec<Entry>> {
    let is_numbers = |part: &&str| {
        let numbers = part.split_whitespace().filter(|word| word.parse::<i64>().is_ok()).count();
        numbers >= 8 && 4 * numbers >= 3 * part.split_whitespace().count()
    };
    let lines = text.split(['\r', '\n']).filter(|line| !line.trim().is_empty());
    let is_save = lines.clone().nth(1).is_some_and(|line| line.contains(" r"));
    let layout =
        if is_save { lines.clone().nth(5) } else { Some(text.trim_start_matches('\u{feff}')) };
    let layout = layout.filter(is_numbers)?.trim();

    let words: Vec<&str> = layout.split_whitespace().collect();
    if words.len() != 2 * READING_ORDER.len() {
        let message = format!("a constructor layout has 38 numbers, and this has {}", words.len());
        return Some(vec![(Span::of(layout, text), Err(message))]);
    }
    let hexagon =
        (-2..=2).flat_map(|r| (-2..=2).map(move |q| Hex::new(q, r))).filter(|hex| hex.ring() <= 2);
    let entry = |(hex, place): (Hex, usize)| {
        let (code, number) = (words[2 * place], words[2 * place + 1]);
        let span = Span::new(Span::of(code, text).start(), Span::of(number, text).end());
        (span, read_tile(code, number).map(|tile| (hex, tile)))
    };
    Some(hexagon.zip(READING_ORDER).map(entry).collect())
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
