//! The pieces on the board, and where more may go.

use super::Seat;
use super::bits::{Common, Sets};
use super::map::Map;

/// A settlement or a city.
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

    /// The cards that it draws and the points that it is worth: 1 for a settlement, 2 for a city.
    pub fn level(self) -> u32 {
        self.level.into()
    }

    /// Whether it is more than a settlement.
    pub fn is_city(self) -> bool {
        self.level() > 1
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ground {
    /// Level 0 is an empty corner.
    buildings: Vec<Building>,
    roads: Vec<Option<u8>>,
    /// The corners that the distance rule leaves open; then those that each seat's roads touch.
    corners: Sets,
    /// The empty edges; then those that join each seat's roads and buildings.
    edges: Sets,
    /// How many pieces have been placed.
    pub pieces: u32,
}

impl Ground {
    pub(super) fn new(map: &Map, players: usize) -> Self {
        let (corners, edges) = (map.sites.len(), map.ends.len());
        Self {
            buildings: vec![Building { seat: 0, level: 0 }; corners],
            roads: vec![None; edges],
            corners: Sets::new(corners, players),
            edges: Sets::new(edges, players),
            pieces: 0,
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

    pub fn open_corners(&self) -> Common<'_> {
        self.corners.common(0)
    }

    #[inline]
    pub fn settlement_sites(&self, seat: Seat) -> Common<'_> {
        self.corners.common(1 + seat)
    }

    #[inline]
    pub fn road_sites(&self, seat: Seat) -> Common<'_> {
        self.edges.common(1 + seat)
    }

    pub(super) fn put_road(&mut self, map: &Map, seat: Seat, edge: usize) {
        self.pieces += 1;
        self.roads[edge] = Some(seat as u8);
        self.edges.put(0, edge, false);
        for corner in map.ends[edge].map(usize::from) {
            self.corners.put(1 + seat, corner, true);
            if self.is_passable(seat, corner) {
                self.join_at(map, seat, corner);
            }
        }
    }

    pub(super) fn put_settlement(&mut self, map: &Map, seat: Seat, corner: usize) {
        let site = &map.sites[corner];
        self.pieces += 1;
        self.buildings[corner] = Building { seat: seat as u8, level: 1 };
        self.corners.put(0, corner, false);
        site.beside.iter().for_each(|&next| self.corners.put(0, next.into(), false));
        self.join_at(map, seat, corner);
        for link in site.links.iter() {
            let Some(rival) = self.road(link.edge.into()).filter(|&owner| owner != seat) else {
                continue;
            };
            // No building is on a neighbouring corner, so a road that reaches one goes on from it.
            for link in site.links.iter() {
                self.edges.put(1 + rival, link.edge.into(), self.reaches(rival, link.to.into()));
            }
        }
    }

    pub(super) fn upgrade(&mut self, corner: usize) {
        self.pieces += 1;
        self.buildings[corner].level += 1;
    }

    fn join_at(&mut self, map: &Map, seat: Seat, corner: usize) {
        map.sites[corner]
            .links
            .iter()
            .for_each(|link| self.edges.put(1 + seat, link.edge.into(), true));
    }
}
