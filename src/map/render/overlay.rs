//! The plain data that can be drawn over a board.

use crate::base::hex::Hex;
use crate::map::board::{CornerId, EdgeId};

/// A player's piece, and where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Piece {
    /// A road.
    Road(EdgeId),
    /// A settlement.
    Settlement(CornerId),
    /// A city.
    City(CornerId),
    /// A tower: the building above a city.
    Tower(CornerId),
    /// A ship, by its id in [`Template::topology_at_sea`](crate::Template::topology_at_sea).
    Ship(EdgeId),
}

/// The figure that stands on a tile and stops its yield.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Blocker {
    Robber,
    Geese,
}

/// One spot of a heat map.
#[derive(Clone, Debug, PartialEq)]
pub struct Heat {
    pub(super) corner: CornerId,
    pub(super) level: f64,
    pub(super) label: String,
}

impl Heat {
    /// A spot from cold (`level` 0) to hot (1), with a label of up to three characters.
    pub fn new(corner: CornerId, level: f64, label: impl ToString) -> Self {
        Self { corner, level: fraction(level), label: label.to_string() }
    }
}

/// An outline round a tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub(super) hex: Hex,
    pub(super) label: String,
}

impl Mark {
    /// A mark with a short label, or an empty one.
    pub fn new(hex: Hex, label: impl ToString) -> Self {
        Self { hex, label: label.to_string() }
    }
}

/// A share, with the interval that it probably lies in.
#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    pub(super) label: String,
    pub(super) share: f64,
    pub(super) interval: [f64; 2],
}

impl Bar {
    /// A bar whose share and interval are fractions of 1.
    pub fn new(label: impl Into<String>, share: f64, interval: [f64; 2]) -> Self {
        Self { label: label.into(), share: fraction(share), interval: interval.map(fraction) }
    }
}

/// Shares side by side, against a line where they would all be equal.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub(super) title: String,
    pub(super) bars: Vec<Bar>,
}

impl Chart {
    /// A chart with a heading.
    pub fn new(title: impl Into<String>, bars: Vec<Bar>) -> Self {
        Self { title: title.into(), bars }
    }
}

fn fraction(value: f64) -> f64 {
    if value.is_nan() { 0.0 } else { value.clamp(0.0, 1.0) }
}
