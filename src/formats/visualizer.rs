//! `base_map.json` of McMaster's course visualizer.

use std::collections::BTreeMap;

use serde::Serialize;

use super::fields::{Fields, cube, list, shouted};
use crate::board::{Board, Number, Tile};
use crate::hex::{Corner, Hex};

#[derive(Serialize)]
struct TileJson {
    q: i32,
    s: i32,
    r: i32,
    resource: &'static str,
    number: Option<Number>,
}

fn land(board: &Board) -> impl Iterator<Item = (Hex, Hex, Tile)> {
    let hexes = super::from_the_centre(board).into_iter();
    hexes.filter_map(|(hex, at)| Some((hex, at, board.tile(hex).filter(|tile| tile.is_land())?)))
}

pub(super) fn write(board: &Board) -> String {
    let tiles = land(board).map(|(_, Hex { q, r }, tile)| TileJson {
        q,
        s: -q - r,
        r,
        resource: tile.resource().map_or("DESERT", shouted),
        number: tile.number(),
    });
    format!("{{\n  \"tiles\": {}\n}}", list(tiles))
}

/// The visualizer's own numbering of corners, which follows the order of the tiles in our file.
pub(crate) fn node_ids(board: &Board) -> BTreeMap<Corner, usize> {
    let mut ids = BTreeMap::new();
    for corner in land(board).flat_map(|(hex, ..)| hex.corners()) {
        let next = ids.len();
        ids.entry(corner).or_insert(next);
    }
    ids
}

pub(super) fn read_tile(tile: Fields<'_>) -> Result<(Hex, Tile), String> {
    let hex =
        if tile.get("s").is_some() { cube(tile.hex()?, tile.integer("s")?)? } else { tile.hex()? };
    if tile.get("resource").is_none() || tile.text("resource")?.eq_ignore_ascii_case("DESERT") {
        return tile.no_number().map(|()| (hex, Tile::Desert));
    }
    Ok((hex, Tile::Producer(tile.shouted_resource()?, tile.number()?)))
}
