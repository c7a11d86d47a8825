//! The board and its pieces, as `getGameState` gives them.

use serde::{Serialize, Serializer};

use super::resources;
use super::roster::{PlayerId, Roster};
use crate::base::hex::Hex;
use crate::map::board::{CornerId, Number, Port, Resource, Terrain, Zone};
use crate::play::game::View;

/// The board and its pieces.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct BoardState {
    /// The land and the fog in reading order, and then the sea if there are ships.
    pub tiles: Vec<TileState>,
    /// The corners, in id order.
    pub intersections: Vec<IntersectionState>,
    /// The edges, in id order.
    pub paths: Vec<PathState>,
}

/// A tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TileState {
    /// Where it is.
    pub hex_coordinate: Hex,
    /// What it is. JSON names it by its resource, in capitals.
    #[serde(rename = "type", serialize_with = "tile_type")]
    pub terrain: Terrain,
    /// Its number, if it has one.
    pub number: Option<Number>,
    /// Whether the robber is on it.
    pub has_robber: bool,
    /// Whether the pirate is on it, if the rules have one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub has_pirate: Option<bool>,
    /// The letter of its zone, unless it is at home or came from under fog.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub zone: Option<char>,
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
    /// The ship on it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ship: Option<RoadState>,
    /// Whether the place suits a new ship of this player's, if the rules have ships.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub can_build_ship: Option<bool>,
}

/// A road, or a ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RoadState {
    /// Whose it is.
    pub player: PlayerId,
}

impl BoardState {
    pub(super) fn new(roster: &Roster, view: View<'_>) -> Self {
        let (board, rules) = (view.board(), view.rules());
        let is_in_play =
            |&hex: &Hex| rules.has_ships() || board.zone(hex) == Zone::FOG || board.is_land(hex);
        let tiles = board.numbered_tiles().filter(is_in_play).filter_map(|hex| {
            let slot = board.get(hex)?;
            Some(TileState {
                hex_coordinate: hex,
                terrain: slot.terrain()?,
                number: slot.number(),
                has_robber: view.robber() == Some(hex),
                has_pirate: rules.pirate.then(|| view.pirate() == Some(hex)),
                zone: board.zone(hex).letter(),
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
    let corners = view.topology().corners().map(|(id, corner)| {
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
    let paths = view.topology().edges().map(|(id, _)| {
        let [start, end] = view.layout().ends_of(id);
        let [road, ship] = [view.road(id), view.ship(id)]
            .map(|seat| seat.map(|seat| RoadState { player: roster.id_of(seat) }));
        let can_build_ship = view.rules().has_ships().then(|| view.suits_ship(id));
        PathState { start, end, road, can_build_road: view.suits_road(id), ship, can_build_ship }
    });
    paths.collect()
}

fn tile_type<S: Serializer>(terrain: &Terrain, serializer: S) -> Result<S::Ok, S::Error> {
    name_of_terrain(*terrain).serialize(serializer)
}

pub(super) fn name_of_terrain(terrain: Terrain) -> String {
    terrain.resource().map_or(terrain.name(), resources::name).to_uppercase()
}

fn port_resource<S: Serializer>(
    resource: &Option<Resource>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    resource.map_or("any", resources::name).serialize(serializer)
}
