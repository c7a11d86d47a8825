//! The numbering of corners and edges.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::base::hex::{Corner, Direction, Edge, Hex};

/// A corner that touches land, numbered from 0 by height and then left to right. Where there are
/// ships, those of the open sea follow in the same order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CornerId(pub u32);

crate::base::names::json_schema!(CornerId, {"type": "integer", "minimum": 0});

/// An edge that touches land, numbered from 0 as corners are, by its midpoint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct EdgeId(pub u32);

crate::base::names::json_schema!(EdgeId, {"type": "integer", "minimum": 0});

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

/// The corners and edges of a board that touch land or fog, and perhaps those of the sea.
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
    corners: Numbering<Corner>,
    edges: Numbering<Edge>,
}

/// Two sorted runs, so that an id on land is the same with the sea and without it.
#[derive(Clone, Debug)]
struct Numbering<T> {
    all: Vec<T>,
    ashore: usize,
}

impl<T: Copy + Ord> Numbering<T> {
    fn new(ashore: impl Iterator<Item = T>) -> Self {
        let all = sorted(ashore);
        Self { ashore: all.len(), all }
    }

    fn with_sea(&self, sea: impl Iterator<Item = T>) -> Self {
        let sea = sorted(sea.filter(|item| self.id(item).is_none()));
        Self { all: [&self.all[..], &sea].concat(), ashore: self.ashore }
    }

    fn id(&self, item: &T) -> Option<u32> {
        let (ashore, sea) = self.all.split_at(self.ashore);
        let at_sea = |_| sea.binary_search(item).map(|at| self.ashore + at);
        ashore.binary_search(item).or_else(at_sea).ok().map(|id| id as u32)
    }
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort_unstable();
    items.dedup();
    items
}

fn edges_of(hex: &Hex) -> [Edge; 6] {
    Direction::ALL.map(|side| hex.edge(side))
}

impl Topology {
    pub(super) fn new(land: impl Iterator<Item = Hex>) -> Self {
        let land: Vec<Hex> = land.collect();
        Self {
            corners: Numbering::new(land.iter().flat_map(|hex| hex.corners())),
            edges: Numbering::new(land.iter().flat_map(edges_of)),
        }
    }

    pub(super) fn with_sea(&self, sea: impl Iterator<Item = Hex>) -> Self {
        let sea: Vec<Hex> = sea.collect();
        Self {
            corners: self.corners.with_sea(sea.iter().flat_map(|hex| hex.corners())),
            edges: self.edges.with_sea(sea.iter().flat_map(edges_of)),
        }
    }

    /// Every corner, in id order.
    pub fn corners(&self) -> impl ExactSizeIterator<Item = (CornerId, Corner)> + '_ {
        self.corners.all.iter().enumerate().map(|(id, &corner)| (CornerId(id as u32), corner))
    }

    /// Every edge, in id order.
    pub fn edges(&self) -> impl ExactSizeIterator<Item = (EdgeId, Edge)> + '_ {
        self.edges.all.iter().enumerate().map(|(id, &edge)| (EdgeId(id as u32), edge))
    }

    /// The corner with this id.
    pub fn corner(&self, id: CornerId) -> Option<Corner> {
        self.corners.all.get(id.0 as usize).copied()
    }

    /// The edge with this id.
    pub fn edge(&self, id: EdgeId) -> Option<Edge> {
        self.edges.all.get(id.0 as usize).copied()
    }

    /// The id of a corner, if it has one.
    pub fn corner_id(&self, corner: Corner) -> Option<CornerId> {
        self.corners.id(&corner).map(CornerId)
    }

    /// The id of an edge, if it has one.
    pub fn edge_id(&self, edge: Edge) -> Option<EdgeId> {
        self.edges.id(&edge).map(EdgeId)
    }

    /// The corners at the ends of an edge, the lower id first.
    pub fn ends(&self, id: EdgeId) -> Option<[CornerId; 2]> {
        let [a, b] = self.edge(id)?.ends();
        Some([self.corner_id(a)?, self.corner_id(b)?])
    }

    /// The edge that joins two corners, if it has an id.
    pub fn edge_between(&self, a: CornerId, b: CornerId) -> Option<EdgeId> {
        let (a, b) = (self.corner(a)?, self.corner(b)?);
        let side = a.neighbours().iter().position(|&next| next == b)?;
        self.edge_id(a.edges()[side])
    }
}
