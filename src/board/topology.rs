//! The numbering of corners and edges.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::hex::{Corner, Direction, Edge, Hex};

/// A corner that touches land, numbered from 0 by height and then left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CornerId(pub u32);

/// An edge that touches land, numbered from 0 as corners are, by its midpoint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct EdgeId(pub u32);

impl fmt::Display for CornerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for EdgeId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The corners and edges of a board that touch land.
///
/// ```
/// use mapkey::{Board, CornerId};
///
/// let board = Board::base();
/// let topology = board.topology();
/// assert_eq!((topology.corners().len(), topology.edges().len()), (54, 72));
/// assert!(topology.edge_between(CornerId(0), CornerId(3)).is_some());
/// ```
#[derive(Clone, Debug)]
pub struct Topology {
    corners: Vec<Corner>,
    edges: Vec<Edge>,
}

impl Topology {
    pub(super) fn new(land: impl Iterator<Item = Hex>) -> Self {
        let (mut corners, mut edges) = (Vec::new(), Vec::new());
        for hex in land {
            corners.extend(hex.corners());
            edges.extend(Direction::ALL.map(|side| hex.edge(side)));
        }
        corners.sort_unstable();
        corners.dedup();
        edges.sort_unstable();
        edges.dedup();
        Self { corners, edges }
    }

    /// Every corner, in id order.
    pub fn corners(&self) -> impl ExactSizeIterator<Item = (CornerId, Corner)> + '_ {
        self.corners.iter().enumerate().map(|(id, &corner)| (CornerId(id as u32), corner))
    }

    /// Every edge, in id order. These are the edges that can hold a road.
    pub fn edges(&self) -> impl ExactSizeIterator<Item = (EdgeId, Edge)> + '_ {
        self.edges.iter().enumerate().map(|(id, &edge)| (EdgeId(id as u32), edge))
    }

    /// The corner with this id.
    pub fn corner(&self, id: CornerId) -> Option<Corner> {
        self.corners.get(id.0 as usize).copied()
    }

    /// The edge with this id.
    pub fn edge(&self, id: EdgeId) -> Option<Edge> {
        self.edges.get(id.0 as usize).copied()
    }

    /// The id of a corner, if it touches land.
    pub fn corner_id(&self, corner: Corner) -> Option<CornerId> {
        self.corners.binary_search(&corner).ok().map(|id| CornerId(id as u32))
    }

    /// The id of an edge, if it touches land.
    pub fn edge_id(&self, edge: Edge) -> Option<EdgeId> {
        self.edges.binary_search(&edge).ok().map(|id| EdgeId(id as u32))
    }

    /// The corners at the ends of an edge, the lower id first.
    pub fn ends(&self, id: EdgeId) -> Option<[CornerId; 2]> {
        let [a, b] = self.edge(id)?.ends();
        Some([self.corner_id(a)?, self.corner_id(b)?])
    }

    /// The edge that joins two corners, if it can hold a road.
    pub fn edge_between(&self, a: CornerId, b: CornerId) -> Option<EdgeId> {
        let (a, b) = (self.corner(a)?, self.corner(b)?);
        let side = a.neighbours().iter().position(|&next| next == b)?;
        self.edge_id(a.edges()[side])
    }
}
