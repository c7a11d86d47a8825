//! Our own JSON, as `grammar/board.schema.json` describes it.

use serde::Serialize;

use super::fields::{Fields, list};
use crate::base::hex::{Direction, Hex};
use crate::base::names::UnknownName;
use crate::base::text::quoted;
use crate::map::board::{
    Board, Cell, CornerId, EdgeId, Number, Port, Slot, Terrain, Tile, Trade, Zone,
};

/// The first version that has `settings`.
pub(super) const WITH_SETTINGS: i32 = 2;
pub(super) const VERSION: i32 = 3;
/// The fields of a tile that say where it belongs.
pub(super) const MARKS: [&str; 2] = ["zone", "fog"];

#[derive(Serialize)]
struct TileJson {
    q: i32,
    r: i32,
    terrain: Option<Terrain>,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    port: Option<PortJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    second_port: Option<PortJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    zone: Option<char>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    fog: bool,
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
    let has_ships = board.settings().have_ships();
    let topology = if has_ships { board.topology_at_sea() } else { board.topology() };
    let is_tile = |&hex: &Hex| board.get(hex).is_some_and(|slot| slot != Slot::GAP);
    let written = |hexes: &[Hex]| hexes.iter().copied().filter(is_tile).collect();
    let port = |Port { side, trade }| PortJson {
        edge: side,
        resource: trade.resource_name(),
        ratio: trade.ratio(),
    };
    let tiles = list(board.cells().map(|(Hex { q, r }, cell)| TileJson {
        q,
        r,
        terrain: cell.slot().terrain(),
        number: cell.slot().number(),
        port: cell.slot().tile().and_then(Tile::port).map(port),
        second_port: cell.slot().tile().and_then(|tile| tile.ports().nth(1)).map(port),
        zone: cell.zone().letter(),
        fog: cell.zone() == Zone::FOG,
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
        _ => format!("\"version\": {VERSION}"),
    };
    format!(
        "{{\n  {head},\n  \"tiles\": {tiles},\n  \"robber\": {robber},\n  \
         \"corners\": {corners},\n  \"edges\": {edges}\n}}"
    )
}

/// In the home zone, whatever its marks say.
pub(super) fn read_tile(tile: &Fields<'_>) -> Result<(Hex, Tile), String> {
    let terrain: Terrain =
        tile.text("terrain")?.parse().map_err(|unknown: UnknownName| unknown.to_string())?;
    let port_in =
        |field| tile.optional(field)?.map(|it| read_port(&Fields::of(it, "a port")?)).transpose();
    let (first, second) = (port_in("port")?, port_in("second_port")?);
    let port = first.or(second);
    // Other fields are passed over, but not where one could be a misspelled port.
    if terrain == Terrain::Sea && port.is_none() {
        tile.only(&["q", "r", "terrain", "number", "port", "second_port", "zone", "fog"])?;
    }
    let read = match (terrain, terrain.resource()) {
        (Terrain::Fog, _) => {
            return Err("give the `terrain` that the fog hides, and \"fog\": true".into());
        }
        (Terrain::Sea, _) => match first.zip(second) {
            Some((a, b)) if a.side == b.side => {
                return Err("this tile has two ports on one edge".into());
            }
            Some((a, b)) => {
                let both = Slot::of_ports([a, b].map(|port| Tile::Sea(Some(port)).into()));
                both.tile().unwrap_or(Tile::Sea(port))
            }
            None => Tile::Sea(port),
        },
        (Terrain::Gap, _) => tile.without("port", "a gap").map(|()| Tile::Gap)?,
        _ if port.is_some() => return Err("this tile is land, and has a port".into()),
        (Terrain::Gold, _) => Tile::Gold(tile.number()?),
        (_, Some(resource)) => Tile::Producer(resource, tile.number()?),
        (_, None) => Tile::Desert,
    };
    if read.number().is_none() {
        tile.no_number()?;
    }
    Ok((tile.hex()?, read))
}

/// `read` with the marks of its `tile`.
pub(super) fn marked(read: Tile, tile: &Fields<'_>) -> Result<Cell, String> {
    let name = tile.optional("zone")?.map(|_| tile.text("zone")).transpose()?;
    let zone = match (tile.is_true("fog")?, name.as_deref().map_or(Ok(Zone::HOME), read_zone)?) {
        (false, zone) => zone,
        (true, Zone::HOME) => Zone::FOG,
        (true, _) => {
            return Err(
                "this tile is under fog, which is a zone of its own, and has a `zone`".into()
            );
        }
    };
    Cell::new(read.into(), zone).ok_or_else(|| match read {
        Tile::Gap => "a gap is no tile, so it takes neither `zone` nor `fog`".into(),
        _ => "a port can't be under fog, whose tiles are dealt to any of its places".into(),
    })
}

fn read_zone(name: &str) -> Result<Zone, String> {
    match name.to_ascii_lowercase().as_str() {
        "" | "home" => Ok(Zone::HOME),
        lower => lower
            .parse()
            .ok()
            .and_then(Zone::named)
            .ok_or_else(|| format!("a `zone` is one letter from a to z, not {}", quoted(name))),
    }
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
