//! The board and its pieces, as `getGameState` gives them.

use serde::{Serialize, Serializer};

use super::{PlayerId, Session, resources};
use crate::board::{CornerId, Number, Resource, Terrain};
use crate::game::{Action, Phase, View};
use crate::hex::Hex;

/// The board and its pieces.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct BoardState {
    /// The land, in reading order.
    pub tiles: Vec<TileState>,
    /// The corners, in id order.
    pub intersections: Vec<IntersectionState>,
    /// The edges, in id order.
    pub paths: Vec<PathState>,
}

/// A land tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TileState {
    /// Where it is.
    pub hex_coordinate: Hex,
    /// What it is. JSON names it by its resource, in capitals.
    #[serde(rename = "type", serialize_with = "tile_type")]
    pub terrain: Terrain,
    /// Its number, unless it is a desert.
    pub number: Option<Number>,
    /// Whether the robber is on it.
    pub has_robber: bool,
}

/// A corner.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct IntersectionState {
    /// Its id.
    pub coordinate: CornerId,
    /// What stands on it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub building: Option<BuildingState>,
    /// Its port.
    pub port: Option<PortState>,
    /// A second port, where two share the corner.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub second_port: Option<PortState>,
    /// Whether the place suits a settlement of this player's, cards and turn aside.
    pub can_build_settlement: bool,
}

/// A settlement or a city.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct BuildingState {
    /// Whose it is.
    pub player: PlayerId,
    /// `"settlement"` or `"city"`.
    #[serde(rename = "type")]
    pub kind: &'static str,
}

/// What a port trades.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PortState {
    /// What it takes, or `None` for anything.
    #[serde(serialize_with = "port_resource")]
    pub resource: Option<Resource>,
    /// How many it takes for one.
    pub ratio: u8,
}

/// An edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PathState {
    /// The end with the lower id.
    pub start: CornerId,
    /// The other end.
    pub end: CornerId,
    /// What lies on it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub road: Option<RoadState>,
    /// Whether the place suits a road of this player's, cards and turn aside.
    pub can_build_road: bool,
}

/// A road.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RoadState {
    /// Whose it is.
    pub player: PlayerId,
}

impl BoardState {
    pub(super) fn new(session: &Session, view: View<'_>) -> Self {
        let tiles = view.board().land().filter_map(|(hex, slot)| {
            Some(TileState {
                hex_coordinate: hex,
                terrain: slot.terrain()?,
                number: slot.number(),
                has_robber: view.robber() == Some(hex),
            })
        });
        Self {
            tiles: tiles.collect(),
            intersections: intersections(session, view),
            paths: paths(session, view),
        }
    }
}

fn intersections(session: &Session, view: View<'_>) -> Vec<IntersectionState> {
    let (board, ground) = (view.board(), view.ground());
    let corners = board.topology().corners().map(|(id, _)| IntersectionState {
        coordinate: id,
        building: view.building(id).map(|building| BuildingState {
            player: session.id_of(building.seat()),
            kind: if building.is_city() { "city" } else { "settlement" },
        }),
        port: None,
        second_port: None,
        can_build_settlement: ground.is_open(id.0 as usize)
            && (view.turn() == 0 || ground.reaches(view.seat(), id.0 as usize)),
    });
    let mut corners: Vec<IntersectionState> = corners.collect();
    for (hex, port) in board.tiles().filter_map(|(hex, tile)| Some((hex, tile.port()?))) {
        let ends = hex.edge(port.side).ends();
        for id in ends.into_iter().filter_map(|end| board.topology().corner_id(end)) {
            let corner = &mut corners[id.0 as usize];
            let free =
                if corner.port.is_none() { &mut corner.port } else { &mut corner.second_port };
            *free = Some(PortState { resource: port.trade.resource(), ratio: port.trade.ratio() });
        }
    }
    corners
}

fn paths(session: &Session, view: View<'_>) -> Vec<PathState> {
    let edges = view.board().topology().edges().zip(&view.map().ends);
    let is_setup_road = view.phase() == Phase::SetupRoad && view.may_act();
    let paths = edges.map(|((id, _), &[start, end])| PathState {
        start: CornerId(start.into()),
        end: CornerId(end.into()),
        road: view.road(id).map(|seat| RoadState { player: session.id_of(seat) }),
        can_build_road: view.road(id).is_none()
            && view.ground().joins(view.seat(), id.0 as usize)
            && (!is_setup_road || view.check(Action::Road(id)).is_ok()),
    });
    paths.collect()
}

fn tile_type<S: Serializer>(terrain: &Terrain, serializer: S) -> Result<S::Ok, S::Error> {
    terrain.resource().map_or(terrain.name(), resources::name).to_uppercase().serialize(serializer)
}

fn port_resource<S: Serializer>(
    resource: &Option<Resource>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    resource.map_or("any", resources::name).serialize(serializer)
}
