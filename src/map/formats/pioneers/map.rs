//! The rows of a map, and the chits that are laid on its tiles.

use std::collections::BTreeMap;

use super::file::{Line, is_separator};
use super::findings::Findings;
use crate::base::hex::{Corner, Direction, Hex};
use crate::base::limits::{LimitError, MAX_TILES};
use crate::base::text::{counted, quoted};
use crate::map::board::{Number, Resource, Slot, Terrain, Tile, Trade};

const LAND: [(char, Terrain); 7] = [
    ('t', Resource::Lumber.terrain()),
    ('h', Resource::Brick.terrain()),
    ('p', Resource::Sheep.terrain()),
    ('f', Resource::Wheat.terrain()),
    ('m', Resource::Ore.terrain()),
    ('d', Terrain::Desert),
    ('g', Terrain::Gold),
];

/// `m` is for gold, which is no card.
const PORTS: [(char, Option<Trade>); 7] = [
    ('l', Some(Trade::two_for_one(Resource::Lumber))),
    ('b', Some(Trade::two_for_one(Resource::Brick))),
    ('w', Some(Trade::two_for_one(Resource::Sheep))),
    ('g', Some(Trade::two_for_one(Resource::Wheat))),
    ('o', Some(Trade::two_for_one(Resource::Ore))),
    ('?', Some(Trade::ANY)),
    ('m', None),
];

const TILES: &str = "a tile is s, - or one of t, h, p, f, m, d and g with its index";

pub(super) struct MapTile<'a> {
    pub text: &'a str,
    pub hex: Hex,
    /// With no number until the chits are laid.
    pub slot: Slot,
    /// Its turn for a chit.
    index: Option<u32>,
}

/// Odd rows sit half a tile to the right.
pub(super) fn hex_at(column: i32, row: i32) -> Hex {
    Hex::new(column.wrapping_sub(row / 2), row)
}

/// Pioneers counts sides anticlockwise from the right, and each corner after its side. We count
/// both clockwise, from the top right and from the top.
fn clockwise(position: u32) -> Option<usize> {
    (position < 6).then(|| (7 - position as usize) % 6)
}

pub(super) fn corner_of(hex: Hex, position: i32) -> Option<Corner> {
    Some(hex.corners()[clockwise(position.try_into().ok()?)?])
}

/// In reading order.
pub(super) fn tiles<'a>(
    rows: &[&'a str],
    findings: &mut Findings<'_>,
) -> Result<Vec<MapTile<'a>>, LimitError> {
    let mut tiles = Vec::new();
    for (&text, row) in rows.iter().zip(0..) {
        let mut rest = Rest(text);
        for column in 0.. {
            rest.0 = rest.0.trim_start_matches(is_separator);
            if rest.0.is_empty() || findings.is_full() {
                break;
            }
            if rest.take(&[('-', ())]).is_none() {
                tiles.extend(rest.tile(hex_at(column, row), findings));
            }
            if tiles.len() > MAX_TILES {
                return Err(LimitError::Tiles);
            }
        }
    }
    let last = rows.iter().rposition(|row| !row.is_empty()).unwrap_or(0);
    if let Some(empty) = rows[..last].iter().find(|row| row.is_empty()) {
        let help = "take it out, or write - if the row is meant to have no tiles";
        findings.doubt(empty, "an empty line counts as a row of the map", help);
    }
    Ok(tiles)
}

/// What is left of a row.
struct Rest<'a>(&'a str);

impl<'a> Rest<'a> {
    /// What the next letter stands for, if it is one of these.
    fn take<T: Copy>(&mut self, letters: &[(char, T)]) -> Option<T> {
        let next = self.0.chars().next()?.to_ascii_lowercase();
        let &(_, meaning) = letters.iter().find(|&&(letter, _)| letter == next)?;
        self.0 = &self.0[1..];
        Some(meaning)
    }

    fn digits(&mut self, most: usize) -> &'a str {
        let count = self.0.bytes().take(most).take_while(u8::is_ascii_digit).count();
        let (digits, rest) = self.0.split_at(count);
        self.0 = rest;
        digits
    }

    /// Takes at least a letter, whether or not there is a tile.
    fn tile(&mut self, hex: Hex, findings: &mut Findings<'_>) -> Option<MapTile<'a>> {
        let start = self.0;
        let land = self.take(&LAND);
        if land.is_none() && self.take(&[('s', ())]).is_none() {
            let word = start.split(is_separator).next().unwrap_or(start);
            self.0 = &start[word.len()..];
            findings.error(word, format!("{} is no tile of Pioneers", quoted(word)), TILES);
            return None;
        }
        let has_pirate = land.is_none() && self.take(&[('r', ())]).is_some();
        let port = if land.is_none() { self.take(&PORTS) } else { None };
        let facing = port.and_then(|_| self.digits(1).parse().ok()).unwrap_or(0);
        let index = self.digits(usize::MAX);
        self.take(&[('+', ())]);
        let text = &start[..start.len() - self.0.len()];

        let Some(side) = clockwise(facing).map(|side| Direction::ALL[side]) else {
            let help = "the sides count anticlockwise from 0, on the right, to 5";
            findings.error(text, format!("the port {} faces no side", quoted(text)), help);
            return None;
        };
        let index = match index.parse() {
            Ok(index) => Some(index),
            Err(_) if index.is_empty() && land.is_none() => None,
            Err(_) => {
                let fault = if index.is_empty() { "no index" } else { "too large an index" };
                let help = "the land is numbered from 0, in the order in which it gets its chits";
                findings.error(text, format!("{} has {fault}", quoted(text)), help);
                return None;
            }
        };
        if has_pirate {
            findings.loss(text, "the pirate can't start on a tile", "it starts off the board");
        }
        if port == Some(None) {
            let help = "it is read as sea; for a sea and then a mountain, put a comma between them";
            findings.loss(text, "mapkey has no port for gold", help);
        }
        let slot = match (land, port.flatten()) {
            (Some(Terrain::Desert), _) => Tile::Desert.into(),
            (Some(terrain), _) => Slot::numbered(terrain, None),
            (None, Some(trade)) => Slot::port(side, Some(trade)),
            (None, None) => Slot::SEA,
        };
        Some(MapTile { text, hex, slot, index })
    }
}

/// By rising index and round again, on all but deserts. Sea with an index uses one up.
pub(super) fn lay_chits(tiles: &mut [MapTile<'_>], chits: &Line<'_>, findings: &mut Findings<'_>) {
    let mut numbers = Vec::new();
    for &(chit, text) in &chits.figures {
        match u8::try_from(chit).ok().and_then(Number::new) {
            Some(number) => numbers.push(number),
            None => {
                findings.error(text, format!("no chit has a {chit}"), "they are 2 to 6 and 8 to 12")
            }
        }
    }
    let is_desert = |tile: &MapTile<'_>| tile.slot == Tile::Desert.into();
    let deserts = tiles.iter().filter(|tile| is_desert(tile)).count();
    let mut in_order: BTreeMap<u32, &mut MapTile<'_>> = BTreeMap::new();
    for tile in tiles {
        let Some(index) = tile.index else { continue };
        match in_order.get(&index) {
            Some(first) => {
                let message =
                    format!("{} has the index of {}", quoted(tile.text), quoted(first.text));
                findings.error(tile.text, message, "each tile has an index of its own");
            }
            None => drop(in_order.insert(index, tile)),
        }
    }
    if !findings.errors.is_empty() {
        return;
    }
    // As in Pioneers, an index that is skipped makes room for a chit, though none is laid there.
    let indices = in_order.keys().next_back().map_or(0, |&last| (last as usize).saturating_add(1));
    if let Some(&(_, spare)) = chits.figures.get(indices - deserts) {
        let takers = counted(in_order.len() - deserts, "tile");
        let message = format!("there are {} for {takers}", counted(numbers.len(), "chit"));
        findings.error(spare, message, "a desert takes none; is a tile or a row missing?");
    }
    let takers = in_order.into_values().filter(|tile| !is_desert(tile));
    for (tile, &number) in takers.zip(numbers.iter().cycle()) {
        if let Some(terrain) = tile.slot.terrain().filter(|terrain| terrain.is_productive()) {
            tile.slot = Slot::numbered(terrain, Some(number));
        }
    }
}
