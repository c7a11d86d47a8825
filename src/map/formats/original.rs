//! Where the original game, bigomega/catan, fails on a board or plays it otherwise than we do.

use std::collections::{BTreeMap, BTreeSet};

use super::ports::unusual_ports;
use crate::base::hex::Edge;
use crate::base::text::counted;
use crate::map::board::Board;

/// Its shuffler visits the neighbours of each 6 and 8, and takes for granted that they are written.
pub(super) fn shuffler_fault(board: &Board) -> Option<String> {
    let message = "the original's shuffler fails on land that has no sea written round it";
    board.open_coast().next().map(|_| message.into())
}

/// It takes the robber off a desert before it moves him.
pub(super) fn missing_desert(board: &Board) -> Option<String> {
    let message = "the board has no desert, so the original's server crashes on the first 7";
    (!board.has_desert()).then(|| message.into())
}

/// A player settles twice, and settlements fit on about every other corner at best.
pub(super) fn no_room(board: &Board, players: usize) -> Option<String> {
    (board.topology().corners().len() < 4 * players).then(|| {
        format!("the board is too small for {players} players, so the original's server crashes in set-up")
    })
}

/// Short of [`no_room`]. A settlement closes four corners at most.
pub(super) fn little_room(board: &Board, players: usize) -> Option<String> {
    let corners = board.topology().corners().len();
    (4 * players..=4 * (2 * players - 1)).contains(&corners).then(|| {
        format!(
            "{players} players may run out of corners in set-up, and the original's server then crashes"
        )
    })
}

/// The rules by which it plays this board otherwise.
pub(super) fn differences(board: &Board) -> impl Iterator<Item = String> {
    let tell = |count: usize, noun: &str, what: &str| {
        (count > 0)
            .then(|| format!("the original {what}, and this board has {}", counted(count, noun)))
    };
    [
        tell(unusual_ports(board), "such port", "ignores ports like W3 and *2"),
        tell(
            contested_corners(board),
            "such corner",
            "keeps only the last of two ports on a corner",
        ),
        tell(straits(board), "strait", "allows a road across a strait"),
    ]
    .into_iter()
    .flatten()
}

/// Corners on land that ports of different trades serve.
fn contested_corners(board: &Board) -> usize {
    let (mut first_trades, mut contested) = (BTreeMap::new(), BTreeSet::new());
    for (hex, port) in board.tiles().filter_map(|(hex, tile)| Some((hex, tile.port()?))) {
        let ends = hex.edge(port.side).ends();
        for corner in ends.into_iter().filter_map(|end| board.topology().corner_id(end)) {
            if *first_trades.entry(corner).or_insert(port.trade) != port.trade {
                contested.insert(corner);
            }
        }
    }
    contested.len()
}

/// Edges of a sea tile that have land at both ends and on neither side.
fn straits(board: &Board) -> usize {
    let topology = board.topology();
    let is_strait = |&edge: &Edge| {
        topology.edge_id(edge).is_none()
            && edge.ends().into_iter().all(|end| topology.corner_id(end).is_some())
            && edge.hexes().into_iter().any(|hex| board.get(hex).is_some())
    };
    let edges = topology.corners().flat_map(|(_, corner)| corner.edges());
    // Each is found from both of its ends.
    edges.filter(is_strait).count() / 2
}
