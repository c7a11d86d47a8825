//! `base_map.json` of McMaster's course visualizer.

use serde::Serialize;

use super::fields::{Fields, cube, list, shouted};
use super::spiral::{fits_catanatron, from_the_centre};
use crate::base::hex::Hex;
use crate::map::board::{Board, Number, Tile};

#[derive(Serialize)]
struct TileJson {
    q: i32,
    s: i32,
    r: i32,
    resource: &'static str,
    number: Option<Number>,
}

/// The land in the order of the file: each hex, its position from the centre, and its tile.
pub(super) fn land(board: &Board) -> impl Iterator<Item = (Hex, Hex, Tile)> {
    let hexes = from_the_centre(board).into_iter();
    hexes.filter_map(|(hex, at)| Some((hex, at, board.tile(hex).filter(|tile| tile.is_land())?)))
}

pub(super) fn write(board: &Board, warnings: &mut Vec<String>) -> String {
    if !board.has_desert() {
        warnings.push("the visualizer crashes on a board with no desert".into());
    }
    if !fits_catanatron(board) {
        warnings.push(
            "the visualizer knows only the hexagons of 7 and 19 land tiles, and crashes on most \
             positions on this outline"
                .into(),
        );
    }
    let tiles = land(board).map(|(_, Hex { q, r }, tile)| TileJson {
        q,
        s: -q - r,
        r,
        resource: tile.resource().map_or("DESERT", shouted),
        number: tile.number(),
    });
    format!("{{\n  \"tiles\": {}\n}}", list(tiles))
}

pub(super) fn read_tile(tile: &Fields<'_>) -> Result<(Hex, Tile), String> {
    let hex = tile.hex()?;
    let hex = tile.optional_integer("s")?.map_or(Ok(hex), |third| cube(hex, third))?;
    tile.without("port", "land")?;
    if tile.is_null("resource")? || tile.text("resource")?.eq_ignore_ascii_case("DESERT") {
        return tile.no_number().map(|()| (hex, Tile::Desert));
    }
    Ok((hex, Tile::Producer(tile.shouted_resource()?, tile.number()?)))
}
