//! `state.json` of McMaster's course visualizer.
//!
//! The visualizer places the buildings, and then builds the roads by the rules in the order of the
//! file. It crashes on one that leads on from nothing of its owner's.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::visualizer::land;
use super::written::Written;
use crate::base::text::counted;
use crate::map::board::{Board, Colour, CornerId, EdgeId, Topology};

pub(crate) const SETTLEMENT: &str = "SETTLEMENT";
pub(crate) const CITY: &str = "CITY";

#[derive(Default)]
pub(crate) struct Position {
    /// Each with [`SETTLEMENT`] or [`CITY`].
    pub buildings: Vec<(CornerId, Colour, &'static str)>,
    pub roads: Vec<(EdgeId, Colour)>,
}

type Road = ([CornerId; 2], Colour);

pub(crate) fn write(board: &Board, position: &Position) -> Written {
    let nodes = node_ids(board);
    let owner = |colour: Colour| colour.name().to_uppercase();
    let buildings = position.buildings.iter().map(|&(corner, colour, kind)| {
        json!({"node": nodes.get(&corner), "owner": owner(colour), "type": kind})
    });
    let (roads, cut_off) = in_building_order(board.topology(), position);
    let roads = roads.into_iter().map(
        |([a, b], colour)| json!({"a": nodes.get(&a), "b": nodes.get(&b), "owner": owner(colour)}),
    );
    let state = json!({"roads": Value::from_iter(roads), "buildings": Value::from_iter(buildings)});
    let warning = (cut_off > 0).then(|| {
        format!(
            "the visualizer crashes on roads that a rival's building has cut off, so its state leaves out {}",
            counted(cut_off, "road")
        )
    });
    Written { text: format!("{state:#}\n"), warnings: warning.into_iter().collect() }
}

/// The visualizer's own numbering of corners, which follows the order of the tiles in our map file.
fn node_ids(board: &Board) -> BTreeMap<CornerId, usize> {
    let mut ids = BTreeMap::new();
    let corners = land(board).flat_map(|(hex, ..)| hex.corners());
    for corner in corners.filter_map(|corner| board.topology().corner_id(corner)) {
        let next = ids.len();
        ids.entry(corner).or_insert(next);
    }
    ids
}

/// The roads, each after a building or a road that it leads on from, and how many have none.
fn in_building_order(topology: &Topology, position: &Position) -> (Vec<Road>, usize) {
    let owners: BTreeMap<CornerId, Colour> =
        position.buildings.iter().map(|&(corner, owner, _)| (corner, owner)).collect();
    let mut reached: BTreeSet<(CornerId, Colour)> = owners.clone().into_iter().collect();
    let roads = position.roads.iter();
    let mut waiting: Vec<Road> =
        roads.filter_map(|&(edge, owner)| Some((topology.ends(edge)?, owner))).collect();
    let mut built = Vec::new();
    while let Some(next) = waiting
        .iter()
        .position(|&(ends, owner)| ends.iter().any(|&end| reached.contains(&(end, owner))))
    {
        let (ends, owner) = waiting.remove(next);
        let is_passable = |end: &CornerId| owners.get(end).is_none_or(|&builder| builder == owner);
        reached.extend(ends.into_iter().filter(is_passable).map(|end| (end, owner)));
        built.push((ends, owner));
    }
    (built, waiting.len())
}
