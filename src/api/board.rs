//! The board and its pieces, as `getGameState` gives them.

use serde::{Serialize, Serializer};

use super::resources;
use super::roster::{PlayerId, Roster};
use crate::board::{CornerId, Number, Port, Resource, Terrain};
use crate::game::View;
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

/// A building.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct BuildingState {
    /// Whose it is.
    pub player: PlayerId,
    /// `"settlement"`, `"city"` or `"tower"`.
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
    pub(super) fn new(roster: &Roster, view: View<'_>) -> Self {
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
            intersections: intersections(roster, view),
            paths: paths(roster, view),
        }
    }
}

fn intersections(roster: &Roster, view: View<'_>) -> Vec<IntersectionState> {
    let corners = view.board().topology().corners().map(|(id, corner)| {
        let ports = view.board().ports_at(corner);
        let mut ports = ports.map(|Port { trade, .. }| PortState {
            resource: trade.resource(),
            ratio: trade.ratio(),
        });
        IntersectionState {
            coordinate: id,
            building: view.building(id).map(|building| BuildingState {
                player: roster.id_of(building.seat()),
                kind: building.kind().name(),
            }),
            port: ports.next(),
            second_port: ports.next(),
            can_build_settlement: view.suits_settlement(id),
        }
    });
    corners.collect()
}

fn paths(roster: &Roster, view: View<'_>) -> Vec<PathState> {
    let paths = view.board().topology().edges().map(|(id, _)| {
        let [start, end] = view.layout().ends_of(id);
        let road = view.road(id).map(|seat| RoadState { player: roster.id_of(seat) });
        PathState { start, end, road, can_build_road: view.suits_road(id) }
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
