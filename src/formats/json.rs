//! Our own JSON, as `grammar/board.schema.json` describes it.

use serde::Serialize;

use super::fields::{Fields, list};
use crate::board::{Board, CornerId, EdgeId, Number, Port, Terrain, Tile, Trade};
use crate::hex::{Direction, Hex};
use crate::names::UnknownName;

/// The version that has `settings`. A board without any is written as version 1.
pub(super) const VERSION: i32 = 2;

#[derive(Serialize)]
struct TileJson {
    q: i32,
    r: i32,
    terrain: Terrain,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    port: Option<PortJson>,
}

#[derive(Serialize)]
struct PortJson {
    edge: Direction,
    resource: &'static str,
    ratio: u8,
}

#[derive(Serialize)]
struct CornerJson {
    id: CornerId,
    tiles: Vec<Hex>,
    edges: Vec<EdgeId>,
}

#[derive(Serialize)]
struct EdgeJson {
    id: EdgeId,
    tiles: Vec<Hex>,
    corners: Option<[CornerId; 2]>,
}

pub(super) fn write(board: &Board) -> String {
    let topology = board.topology();
    let written =
        |hexes: &[Hex]| hexes.iter().copied().filter(|&hex| board.get(hex).is_some()).collect();
    let port = |Port { side, trade }| PortJson {
        edge: side,
        resource: trade.resource_name(),
        ratio: trade.ratio(),
    };
    let tiles = list(board.tiles().map(|(Hex { q, r }, tile)| TileJson {
        q,
        r,
        terrain: tile.terrain(),
        number: tile.number(),
        port: tile.port().map(port),
    }));
    let corners = list(topology.corners().map(|(id, corner)| CornerJson {
        id,
        tiles: written(&corner.hexes()),
        edges: corner.edges().into_iter().filter_map(|edge| topology.edge_id(edge)).collect(),
    }));
    let edges = list(topology.edges().map(|(id, edge)| EdgeJson {
        id,
        tiles: written(&edge.hexes()),
        corners: topology.ends(id),
    }));
    let robber = serde_json::json!(board.robber());
    let head = match serde_json::to_string(board.settings()) {
        Ok(settings) if !board.settings().is_empty() => {
            format!("\"version\": {VERSION},\n  \"settings\": {settings}")
        }
        _ => "\"version\": 1".into(),
    };
    format!(
        "{{\n  {head},\n  \"tiles\": {tiles},\n  \"robber\": {robber},\n  \
         \"corners\": {corners},\n  \"edges\": {edges}\n}}"
    )
}

pub(super) fn read_tile(tile: &Fields<'_>) -> Result<(Hex, Tile), String> {
    let terrain: Terrain =
        tile.text("terrain")?.parse().map_err(|unknown: UnknownName| unknown.to_string())?;
    let port =
        tile.optional("port")?.map(|port| read_port(&Fields::of(port, "a port")?)).transpose()?;
    // Other fields are passed over, but not where one could be a misspelled port.
    if terrain == Terrain::Sea && port.is_none() {
        tile.only(&["q", "r", "terrain", "number", "port"])?;
    }
    let read = match terrain.resource() {
        _ if port.is_some() && terrain != Terrain::Sea => {
            return Err("this tile is land, and has a port".into());
        }
        Some(resource) => Tile::Producer(resource, tile.number()?),
        None => tile
            .no_number()
            .map(|()| if terrain == Terrain::Sea { Tile::Sea(port) } else { Tile::Desert })?,
    };
    Ok((tile.hex()?, read))
}

fn read_port(port: &Fields<'_>) -> Result<Port, String> {
    let edge = port.text("edge")?;
    let side = Direction::ALL.into_iter().find(|side| side.code().eq_ignore_ascii_case(&edge));
    let side = side.ok_or("a port's `edge` is tl, tr, l, r, bl or br")?;
    let resource = Some(port.text("resource")?).filter(|name| !name.eq_ignore_ascii_case("any"));
    let resource = resource
        .as_deref()
        .map(str::parse)
        .transpose()
        .map_err(|unknown: UnknownName| unknown.to_string())?;
    let trade =
        u8::try_from(port.integer("ratio")?).ok().and_then(|ratio| Trade::new(resource, ratio));
    Ok(Port { side, trade: trade.ok_or("a port's `ratio` is 2 or 3")? })
}
