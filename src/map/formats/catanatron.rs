//! The tiles of Catanatron's game JSON.

use serde_json::json;

use super::fields::{Fields, cube, integer, items, list, shouted};
use super::ports::{unusual_ports, usual_trade};
use super::spiral::{fits_catanatron, from_the_centre};
use crate::base::hex::{Direction, Hex};
use crate::base::text::counted;
use crate::map::board::{Board, Port, Tile};

/// In the order of [`Direction::ALL`].
const COMPASS: [&str; 6] = ["NORTHEAST", "EAST", "SOUTHEAST", "SOUTHWEST", "WEST", "NORTHWEST"];

/// The board has only the tiles of the base game.
pub(super) fn write(board: &Board, warnings: &mut Vec<String>) -> String {
    // Catanatron numbers its land and its ports separately.
    let (mut land_ids, mut port_ids) = (0.., 0..);
    let mut describe = |tile: Tile| match tile {
        Tile::Producer(resource, number) => {
            json!({"id": land_ids.next(), "type": "RESOURCE_TILE", "resource": shouted(resource), "number": number})
        }
        Tile::Desert => json!({"id": land_ids.next(), "type": "DESERT"}),
        Tile::Sea(Some(Port { side, trade })) => {
            let (direction, resource) = (COMPASS[side as usize], trade.resource().map(shouted));
            json!({"id": port_ids.next(), "type": "PORT", "direction": direction, "resource": resource})
        }
        _ => json!({"type": "WATER"}),
    };
    let tiles = from_the_centre(board).into_iter().filter_map(|(hex, at)| {
        Some(json!({"coordinate": [at.q, -at.q - at.r, at.r], "tile": describe(board.tile(hex)?)}))
    });
    let text = format!("{{\n  \"tiles\": {}\n}}", list(tiles));

    let unusual = unusual_ports(board);
    if unusual > 0 {
        warnings.push(format!(
            "Catanatron's ports are 2:1 for one resource or 3:1 for any, which changes the ratio of {}",
            counted(unusual, "port")
        ));
    }
    if !board.has_desert() {
        warnings.push("Catanatron crashes on a board with no desert".into());
    }
    if !fits_catanatron(board) {
        warnings.push("Catanatron can play only on the hexagons of 7 and 19 land tiles".into());
    }
    text
}

pub(super) fn read_tile(entry: &Fields<'_>) -> Result<(Hex, Tile), String> {
    let Some(&[x, y, z]) = items(entry.require("coordinate")?).as_deref() else {
        return Err("a tile's `coordinate` is a list of three numbers".into());
    };
    let [q, s, r] = [x, y, z].map(|part| integer(part, "coordinate"));
    let tile = Fields::of(entry.require("tile")?, "`tile`")?;
    let read = match tile.text("type")?.to_ascii_uppercase().as_str() {
        "RESOURCE_TILE" => Tile::Producer(tile.shouted_resource()?, tile.number()?),
        "DESERT" => tile.without("resource", "DESERT").map(|()| Tile::Desert)?,
        "WATER" => {
            tile.without("resource", "WATER")?;
            tile.without("direction", "WATER").map(|()| Tile::Sea(None))?
        }
        "PORT" => Tile::Sea(Some(read_port(&tile)?)),
        _ => return Err("a tile's `type` is RESOURCE_TILE, DESERT, WATER or PORT".into()),
    };
    if read.number().is_none() {
        tile.no_number()?;
    }
    Ok((cube(Hex::new(q?, r?), s?)?, read))
}

fn read_port(tile: &Fields<'_>) -> Result<Port, String> {
    let direction = tile.text("direction")?;
    let side = COMPASS.iter().position(|name| name.eq_ignore_ascii_case(&direction));
    let side =
        side.ok_or_else(|| format!("a port's `direction` is one of {}", COMPASS.join(", ")))?;
    let resource = if tile.is_null("resource")? { None } else { Some(tile.shouted_resource()?) };
    let trade = usual_trade(resource);
    if tile.optional_integer("ratio")?.is_some_and(|ratio| ratio != i32::from(trade.ratio())) {
        return Err("Catanatron's ports are 2:1 for one resource or 3:1 for any".into());
    }
    Ok(Port { side: Direction::ALL[side], trade })
}
