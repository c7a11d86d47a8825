//! The tiles of Catanatron's game JSON.

use serde_json::{Value, json};

use super::fields::{Fields, cube, integer, list, shouted};
use crate::board::{Board, Port, Tile, Trade};
use crate::hex::{Direction, Hex};
use crate::text::counted;

/// In the order of [`Direction::ALL`].
const COMPASS: [&str; 6] = ["NORTHEAST", "EAST", "SOUTHEAST", "SOUTHWEST", "WEST", "NORTHWEST"];

pub(super) fn write(board: &Board, warnings: &mut Vec<String>) -> String {
    // Catanatron numbers its land and its ports separately.
    let (mut land_ids, mut port_ids) = (0.., 0..);
    let mut describe = |tile: Tile| match tile {
        Tile::Producer(resource, number) => {
            json!({"id": land_ids.next(), "type": "RESOURCE_TILE", "resource": shouted(resource), "number": number})
        }
        Tile::Desert => json!({"id": land_ids.next(), "type": "DESERT"}),
        Tile::Sea(None) => json!({"type": "WATER"}),
        Tile::Sea(Some(Port { side, trade })) => {
            let (direction, resource) = (COMPASS[side as usize], trade.resource().map(shouted));
            json!({"id": port_ids.next(), "type": "PORT", "direction": direction, "resource": resource})
        }
    };
    let tiles = super::from_the_centre(board).into_iter().filter_map(|(hex, at)| {
        Some(json!({"coordinate": [at.q, -at.q - at.r, at.r], "tile": describe(board.tile(hex)?)}))
    });
    let text = format!("{{\n  \"tiles\": {}\n}}", list(tiles));

    let is_unusual = |port: &Port| port.trade != usual_trade(port.trade.resource());
    let unusual = board.tiles().filter_map(|(_, tile)| tile.port()).filter(is_unusual).count();
    if unusual > 0 {
        warnings.push(format!(
            "Catanatron's ports are 2:1 for one resource or 3:1 for any, which changes the ratio of {}",
            counted(unusual, "port")
        ));
    }
    text
}

fn usual_trade(resource: Option<crate::Resource>) -> Trade {
    resource.map_or(Trade::ANY, Trade::two_for_one)
}

pub(super) fn read_tile(entry: Fields<'_>) -> Result<(Hex, Tile), String> {
    let Some([x, y, z]) = entry.get("coordinate").and_then(Value::as_array).map(Vec::as_slice)
    else {
        return Err("a tile's `coordinate` is a list of three numbers".into());
    };
    let [q, s, r] = [x, y, z].map(|part| integer(part, "coordinate"));
    let tile = Fields::of(entry.require("tile")?, "`tile`")?;
    let read = match tile.text("type")?.to_ascii_uppercase().as_str() {
        "RESOURCE_TILE" => Tile::Producer(tile.shouted_resource()?, tile.number()?),
        "DESERT" => Tile::Desert,
        "WATER" => Tile::Sea(None),
        "PORT" => {
            let direction = tile.text("direction")?;
            let side = COMPASS.iter().position(|name| name.eq_ignore_ascii_case(direction));
            let side = side
                .ok_or_else(|| format!("a port's `direction` is one of {}", COMPASS.join(", ")))?;
            let resource = tile.get("resource").map(|_| tile.shouted_resource()).transpose()?;
            Tile::Sea(Some(Port { side: Direction::ALL[side], trade: usual_trade(resource) }))
        }
        _ => return Err("a tile's `type` is RESOURCE_TILE, DESERT, WATER or PORT".into()),
    };
    Ok((cube(Hex::new(q?, r?), s?)?, read))
}
