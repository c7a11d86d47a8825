//! Pointy-top hexes, with one spelling for each corner and each edge.
//!
//! ```text
//!          N
//!     tl /   \ tr
//!     NW       NE        q grows to the right
//!    l |  q,r  | r       r grows downwards
//!     SW       SE
//!     bl \   / br
//!          S
//! ```

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

/// A place on the grid, in axial coordinates. Hexes sort in reading order.
///
/// ```
/// use mapkey::{Direction, Hex};
///
/// assert_eq!(Hex::new(0, 0).step(Direction::BottomLeft), Hex::new(-1, 1));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Hex {
    /// Grows to the right.
    pub q: i32,
    /// Grows downwards: the row.
    pub r: i32,
}

impl Hex {
    /// The hex at `q` in row `r`.
    pub const fn new(q: i32, r: i32) -> Self {
        Self { q, r }
    }

    /// The neighbour on one side.
    pub const fn step(self, side: Direction) -> Self {
        let (q, r) = match side {
            Direction::TopRight => (1, -1),
            Direction::Right => (1, 0),
            Direction::BottomRight => (0, 1),
            Direction::BottomLeft => (-1, 1),
            Direction::Left => (-1, 0),
            Direction::TopLeft => (0, -1),
        };
        self.plus(Self::new(q, r))
    }

    /// The six neighbours, clockwise from the top right.
    pub fn neighbours(self) -> [Self; 6] {
        Direction::ALL.map(|side| self.step(side))
    }

    /// The six corners: N, NE, SE, S, SW, NW.
    pub fn corners(self) -> [Corner; 6] {
        let top = |hex| Corner { hex, is_top: true };
        let bottom = |hex| Corner { hex, is_top: false };
        [
            top(self),
            bottom(self.step(Direction::TopRight)),
            top(self.step(Direction::BottomRight)),
            bottom(self),
            top(self.step(Direction::BottomLeft)),
            bottom(self.step(Direction::TopLeft)),
        ]
    }

    /// The edge on one side.
    pub fn edge(self, side: Direction) -> Edge {
        match side {
            Direction::Right | Direction::BottomRight | Direction::BottomLeft => {
                Edge { hex: self, side }
            }
            _ => Edge { hex: self.step(side), side: side.turned(3) },
        }
    }

    pub(crate) const fn plus(self, other: Self) -> Self {
        Self::new(self.q.wrapping_add(other.q), self.r.wrapping_add(other.r))
    }

    pub(crate) const fn minus(self, other: Self) -> Self {
        Self::new(self.q.wrapping_sub(other.q), self.r.wrapping_sub(other.r))
    }

    /// Turned clockwise about the origin, in sixths of a turn.
    pub(crate) fn turned(self, sixths: usize) -> Self {
        (0..sixths % 6).fold(self, |hex, _| Self::new(-hex.r, hex.q + hex.r))
    }

    /// Flipped left to right about the origin.
    pub(crate) fn mirrored(self) -> Self {
        Self::new(-self.q - self.r, self.r)
    }

    /// Steps from the origin.
    pub(crate) fn ring(self) -> i32 {
        self.q.abs().max(self.r.abs()).max((self.q + self.r).abs())
    }

    pub(crate) fn point(self) -> Point {
        Point { y: 3 * i64::from(self.r), x: 2 * i64::from(self.q) + i64::from(self.r) }
    }
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.q, self.r)
    }
}

/// Whole-number drawing coordinates: `x` in half widths of a hex, `y` in quarter heights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Point {
    pub y: i64,
    pub x: i64,
}

/// A side of a hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Direction {
    /// `tr`
    #[serde(rename = "tr")]
    TopRight,
    /// `r`
    #[serde(rename = "r")]
    Right,
    /// `br`
    #[serde(rename = "br")]
    BottomRight,
    /// `bl`
    #[serde(rename = "bl")]
    BottomLeft,
    /// `l`
    #[serde(rename = "l")]
    Left,
    /// `tl`
    #[serde(rename = "tl")]
    TopLeft,
}

impl Direction {
    /// All six, clockwise from the top right.
    pub const ALL: [Self; 6] = [
        Self::TopRight,
        Self::Right,
        Self::BottomRight,
        Self::BottomLeft,
        Self::Left,
        Self::TopLeft,
    ];

    /// The spelling in a key, such as `tr`.
    pub const fn code(self) -> &'static str {
        match self {
            Self::TopRight => "tr",
            Self::Right => "r",
            Self::BottomRight => "br",
            Self::BottomLeft => "bl",
            Self::Left => "l",
            Self::TopLeft => "tl",
        }
    }

    /// Turned clockwise, in sixths of a turn.
    pub const fn turned(self, sixths: usize) -> Self {
        Self::ALL[(self as usize + sixths % 6) % 6]
    }

    pub(crate) const fn mirrored(self) -> Self {
        Self::ALL[5 - self as usize]
    }
}

// Turning and mirroring count along `ALL` from a side's own number.
const _: () = {
    let mut index = 0;
    while index < Direction::ALL.len() {
        assert!(Direction::ALL[index] as usize == index);
        index += 1;
    }
};

/// A point where three hexes meet. Corners sort by height, then left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Corner {
    // Every corner is the top of one hex or the bottom of one, never both.
    hex: Hex,
    is_top: bool,
}

impl Corner {
    /// The three hexes that meet here, in reading order.
    pub fn hexes(self) -> [Hex; 3] {
        let hex = self.hex;
        if self.is_top {
            [hex.step(Direction::TopLeft), hex.step(Direction::TopRight), hex]
        } else {
            [hex, hex.step(Direction::BottomLeft), hex.step(Direction::BottomRight)]
        }
    }

    /// The three edges that meet here.
    pub fn edges(self) -> [Edge; 3] {
        let [first, second, _] = self.hexes();
        if self.is_top {
            let below = [first.edge(Direction::BottomRight), second.edge(Direction::BottomLeft)];
            [first.edge(Direction::Right), below[0], below[1]]
        } else {
            let above = [first.edge(Direction::BottomLeft), first.edge(Direction::BottomRight)];
            [above[0], above[1], second.edge(Direction::Right)]
        }
    }

    /// The three corners one edge away, in the order of [`Corner::edges`].
    pub fn neighbours(self) -> [Self; 3] {
        self.edges().map(|edge| {
            let [a, b] = edge.ends();
            if a == self { b } else { a }
        })
    }

    pub(crate) fn point(self) -> Point {
        let Point { y, x } = self.hex.point();
        Point { y: if self.is_top { y - 2 } else { y + 2 }, x }
    }
}

/// The border between two hexes. Edges sort by their midpoints, as corners do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Edge {
    // The earlier of the two hexes in reading order.
    hex: Hex,
    side: Direction,
}

impl Edge {
    /// The hexes on either side, in reading order.
    pub fn hexes(self) -> [Hex; 2] {
        [self.hex, self.hex.step(self.side)]
    }

    /// The corners at either end, the higher one first.
    pub fn ends(self) -> [Corner; 2] {
        let corners = self.hex.corners();
        match self.side {
            Direction::Right => [corners[1], corners[2]],
            Direction::BottomRight => [corners[2], corners[3]],
            _ => [corners[4], corners[3]],
        }
    }

    fn doubled_midpoint(self) -> Point {
        let [a, b] = self.hexes().map(Hex::point);
        Point { y: a.y + b.y, x: a.x + b.x }
    }
}

macro_rules! order_by {
    ($type:ty, $key:path) => {
        impl Ord for $type {
            fn cmp(&self, other: &Self) -> Ordering {
                $key(*self).cmp(&$key(*other))
            }
        }

        impl PartialOrd for $type {
            fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                Some(self.cmp(other))
            }
        }
    };
}
order_by!(Hex, Hex::point);
order_by!(Corner, Corner::point);
order_by!(Edge, Edge::doubled_midpoint);

#[cfg(test)]
mod tests {
    use super::*;

    const HEX: Hex = Hex::new(-2, 5);

    #[test]
    fn an_edge_has_one_spelling_from_both_sides() {
        for side in Direction::ALL {
            assert_eq!(HEX.edge(side), HEX.step(side).edge(side.turned(3)));
        }
    }

    #[test]
    fn each_side_runs_between_consecutive_corners() {
        for (index, side) in Direction::ALL.into_iter().enumerate() {
            let mut ends = [HEX.corners()[index], HEX.corners()[(index + 1) % 6]];
            ends.sort();
            assert_eq!(HEX.edge(side).ends(), ends);
        }
    }

    #[test]
    fn a_corner_agrees_with_its_hexes_edges_and_neighbours() {
        for corner in HEX.corners() {
            assert!(corner.hexes().iter().all(|hex| hex.corners().contains(&corner)));
            assert!(corner.edges().iter().all(|edge| edge.ends().contains(&corner)));
            assert!(corner.neighbours().iter().all(|next| next.neighbours().contains(&corner)));
        }
    }

    #[test]
    fn turning_and_mirroring_carry_directions_along() {
        for side in Direction::ALL {
            assert_eq!(HEX.step(side).turned(1), HEX.turned(1).step(side.turned(1)));
            assert_eq!(HEX.step(side).mirrored(), HEX.mirrored().step(side.mirrored()));
        }
    }
}
