//! The pieces on the board, and where more may go.

use super::action::Seat;
use super::bits::{Overlap, Sets};
use super::layout::Layout;
use crate::rules::Purchase;

/// A settlement, a city or a tower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Building {
    seat: u8,
    level: u8,
}

impl Building {
    /// Whose it is.
    pub fn seat(self) -> Seat {
        self.seat.into()
    }

    /// The cards that it draws: 1 for a settlement, 2 for a city and 3 for a tower.
    pub fn level(self) -> u32 {
        self.level.into()
    }

    /// Whether it is more than a settlement.
    pub fn is_city(self) -> bool {
        self.level() > 1
    }

    /// What it is.
    pub fn kind(self) -> Purchase {
        Purchase::PIECES[usize::from(self.level)]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pieces {
    /// Level 0 is an empty corner.
    buildings: Vec<Building>,
    roads: Vec<Option<u8>>,
    /// The corners that the distance rule leaves open; then those that each seat's roads touch.
    corners: Sets,
    /// The empty edges; then those that join each seat's roads and buildings.
    edges: Sets,
    /// How often a piece has been placed or taken away.
    pub changes: u32,
    /// How often one has been taken away.
    pub removals: u32,
}

impl Pieces {
    pub(super) fn new(layout: &Layout, players: usize) -> Self {
        let (corners, edges) = (layout.corners.len(), layout.ends.len());
        Self {
            buildings: vec![Building { seat: 0, level: 0 }; corners],
            roads: vec![None; edges],
            corners: Sets::new(corners, players),
            edges: Sets::new(edges, players),
            changes: 0,
            removals: 0,
        }
    }

    #[inline]
    pub fn building(&self, corner: usize) -> Option<Building> {
        self.buildings.get(corner).copied().filter(|building| building.level > 0)
    }

    #[inline]
    pub(super) fn seat_and_level(&self, corner: usize) -> (Seat, u32) {
        (self.buildings[corner].seat(), self.buildings[corner].level())
    }

    #[inline]
    pub fn road(&self, edge: usize) -> Option<Seat> {
        self.roads.get(edge).copied().flatten().map(Seat::from)
    }

    #[inline]
    pub fn is_open(&self, corner: usize) -> bool {
        self.corners.has(0, corner)
    }

    #[inline]
    pub fn reaches(&self, seat: Seat, corner: usize) -> bool {
        self.corners.has(1 + seat, corner)
    }

    #[inline]
    pub fn joins(&self, seat: Seat, edge: usize) -> bool {
        self.edges.has(1 + seat, edge)
    }

    /// Whether a road of `seat` may go on through `corner`.
    #[inline]
    pub fn is_passable(&self, seat: Seat, corner: usize) -> bool {
        self.building(corner).is_none_or(|building| building.seat() == seat)
    }

    pub fn open_corners(&self) -> Overlap<'_> {
        self.corners.overlap(0)
    }

    #[inline]
    pub fn settleable_corners(&self, seat: Seat) -> Overlap<'_> {
        self.corners.overlap(1 + seat)
    }

    /// The corners that the roads of `seat` touch.
    pub fn road_corners(&self, seat: Seat) -> Overlap<'_> {
        self.corners.whole(1 + seat)
    }

    #[inline]
    pub fn buildable_edges(&self, seat: Seat) -> Overlap<'_> {
        self.edges.overlap(1 + seat)
    }

    pub(super) fn put_road(&mut self, layout: &Layout, seat: Seat, edge: usize) {
        self.changes += 1;
        self.roads[edge] = Some(seat as u8);
        self.edges.put(0, edge, false);
        for corner in layout.ends[edge].map(usize::from) {
            self.corners.put(1 + seat, corner, true);
            if self.is_passable(seat, corner) {
                self.join_at(layout, seat, corner);
            }
        }
    }

    pub(super) fn put_settlement(&mut self, layout: &Layout, seat: Seat, corner: usize) {
        let facts = &layout.corners[corner];
        self.changes += 1;
        self.buildings[corner] = Building { seat: seat as u8, level: 1 };
        self.corners.put(0, corner, false);
        facts.beside.iter().for_each(|&next| self.corners.put(0, next.into(), false));
        self.join_at(layout, seat, corner);
        for link in facts.links.iter() {
            let Some(rival) = self.road(link.edge.into()).filter(|&owner| owner != seat) else {
                continue;
            };
            // No building is on a neighbouring corner, so a road that reaches one goes on from it.
            for link in facts.links.iter() {
                self.edges.put(1 + rival, link.edge.into(), self.reaches(rival, link.to.into()));
            }
        }
    }

    pub(super) fn upgrade(&mut self, corner: usize) {
        self.changes += 1;
        self.buildings[corner].level += 1;
    }

    pub(super) fn remove_building(&mut self, layout: &Layout, corner: usize, players: usize) {
        let facts = &layout.corners[corner];
        self.changes += 1;
        self.removals += 1;
        self.buildings[corner] = Building { seat: 0, level: 0 };
        for near in facts.beside.iter().map(|&near| usize::from(near)).chain([corner]) {
            let is_empty = |&corner: &u16| self.building(corner.into()).is_none();
            self.corners.put(0, near, layout.corners[near].beside.iter().all(is_empty));
        }
        for seat in 0..players {
            for link in &facts.links {
                let joins = self.reaches(seat, corner) || self.reaches(seat, link.to.into());
                self.edges.put(1 + seat, link.edge.into(), joins);
            }
        }
    }

    fn join_at(&mut self, layout: &Layout, seat: Seat, corner: usize) {
        layout.corners[corner]
            .links
            .iter()
            .for_each(|link| self.edges.put(1 + seat, link.edge.into(), true));
    }
}
