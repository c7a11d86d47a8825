//! The pieces on the board, and where more may go.

use super::bits::{Overlap, Sets};
use super::corner::{Link, Way};
use super::layout::Layout;
use super::network::Junction;
use super::seats::Seat;
use crate::map::rules::Purchase;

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
    ways: Vec<Option<(u8, Way)>>,
    /// The land's corners that the distance rule leaves open; then those that each seat's roads
    /// and ships touch; and last, unless the layout is plain, those where a player may start.
    corners: Sets,
    /// The empty edges beside land; then those that join each seat's roads and buildings.
    edges: Sets,
    /// Where there are ships: the empty lanes away from the pirate; those that join each seat's
    /// ships and buildings; and last those beside the pirate.
    lanes: Sets,
    /// For each seat, the corners that a ship may set out from.
    anchors: Sets,
    players: usize,
    /// Which set of corners has the starts.
    starts: usize,
    /// How often a piece has been placed or taken away.
    pub changes: u32,
    /// How often a building has been taken away.
    pub removals: u32,
    /// How often fog has lifted.
    pub finds: u32,
}

impl Pieces {
    pub(super) fn new(layout: &Layout, players: usize) -> Self {
        let (corners, edges) = (layout.corners.len(), layout.ends.len());
        let mut pieces = Self {
            buildings: vec![Building { seat: 0, level: 0 }; corners],
            ways: vec![None; edges],
            corners: Sets::new(corners, players + usize::from(!layout.is_plain)),
            starts: if layout.is_plain { 0 } else { 1 + players },
            edges: Sets::new(edges, players),
            lanes: Sets::new(if layout.has_ships { edges } else { 0 }, players + 1),
            anchors: Sets::new(if layout.has_ships { corners } else { 0 }, players),
            players,
            changes: 0,
            removals: 0,
            finds: 0,
        };
        if !layout.is_plain {
            for (corner, facts) in layout.corners.iter().enumerate() {
                pieces.corners.put(0, corner, !facts.tiles.is_empty());
                pieces.corners.put(pieces.starts, corner, facts.is_start);
            }
            (0..edges).for_each(|edge| pieces.edges.put(0, edge, layout.bears(edge, Way::Road)));
        }
        (0..edges).filter(|_| layout.has_ships).for_each(|edge| pieces.review_lane(layout, edge));
        pieces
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
    pub fn way(&self, edge: usize) -> Option<(Seat, Way)> {
        self.ways.get(edge).copied().flatten().map(|(seat, way)| (seat.into(), way))
    }

    /// Whose piece of this kind is on `edge`.
    #[inline]
    pub fn owner(&self, edge: usize, kind: Way) -> Option<Seat> {
        self.way(edge).filter(|&(_, way)| way == kind).map(|(seat, _)| seat)
    }

    #[inline]
    pub fn is_free(&self, edge: usize) -> bool {
        self.way(edge).is_none()
    }

    /// The edges at `corner` on which `seat` has this kind of piece.
    #[inline]
    pub fn own_ways<'a>(
        &'a self,
        layout: &'a Layout,
        seat: Seat,
        corner: usize,
        way: Way,
    ) -> impl Iterator<Item = Link> + 'a {
        let links = layout.corners[corner].ways(way).iter().copied();
        links.filter(move |link| self.owner(link.edge.into(), way) == Some(seat))
    }

    #[inline]
    pub fn has_way_at(&self, layout: &Layout, seat: Seat, corner: usize, way: Way) -> bool {
        self.own_ways(layout, seat, corner, way).next().is_some()
    }

    /// Whether `seat` may lay such a piece from `corner`, after set-up.
    #[inline]
    pub fn leads_on(&self, layout: &Layout, seat: Seat, corner: usize, way: Way) -> bool {
        match self.junction(seat, corner as u16) {
            Junction::Bare => self.has_way_at(layout, seat, corner, way),
            junction => junction == Junction::Own,
        }
    }

    #[inline]
    pub fn is_own(&self, seat: Seat, corner: usize) -> bool {
        self.building(corner).is_some_and(|building| building.seat() == seat)
    }

    #[inline]
    pub(super) fn junction(&self, seat: Seat, corner: u16) -> Junction {
        match self.building(corner.into()) {
            None => Junction::Bare,
            Some(building) if building.seat() == seat => Junction::Own,
            Some(_) => Junction::Cut,
        }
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

    /// The open corners where a settlement of set-up may go.
    pub fn starting_corners(&self) -> Overlap<'_> {
        self.corners.overlap(self.starts)
    }

    #[inline]
    pub fn settleable_corners(&self, seat: Seat) -> Overlap<'_> {
        self.corners.overlap(1 + seat)
    }

    /// The corners that the roads and ships of `seat` touch.
    pub fn road_corners(&self, seat: Seat) -> Overlap<'_> {
        self.corners.whole(1 + seat)
    }

    /// The edges that suit such a piece of `seat` after set-up.
    #[inline]
    pub fn sites(&self, seat: Seat, way: Way) -> Overlap<'_> {
        if way == Way::Road { &self.edges } else { &self.lanes }.overlap(1 + seat)
    }

    /// This and the next two are only for a game with ships.
    #[inline]
    pub fn is_beside_pirate(&self, edge: usize) -> bool {
        self.lanes.has(1 + self.players, edge)
    }

    #[inline]
    pub(super) fn is_berth(&self, seat: Seat, edge: usize) -> bool {
        self.lanes.has(0, edge) & self.lanes.has(1 + seat, edge)
    }

    #[inline]
    pub(super) fn is_anchor(&self, seat: Seat, corner: usize) -> bool {
        self.anchors.has(1 + seat, corner)
    }

    #[inline]
    pub(super) fn put_way(&mut self, layout: &Layout, seat: Seat, edge: usize, way: Way) {
        self.changes += 1;
        self.ways[edge] = Some((seat as u8, way));
        self.edges.put(0, edge, false);
        if layout.has_ships {
            self.lanes.put(0, edge, false);
        }
        for corner in layout.ends[edge].map(usize::from) {
            self.corners.put(1 + seat, corner, true);
            match way {
                _ if !self.is_passable(seat, corner) => {}
                Way::Road => self.join_at(layout, seat, corner),
                Way::Ship => self.set_anchor(layout, seat, corner, true),
            }
        }
    }

    pub(super) fn take_ship(&mut self, layout: &Layout, seat: Seat, edge: usize) {
        self.changes += 1;
        self.ways[edge] = None;
        self.edges.put(0, edge, layout.bears(edge, Way::Road));
        self.lanes.put(0, edge, true);
        for corner in layout.ends[edge].map(usize::from) {
            if !self.has_way_at(layout, seat, corner, Way::Ship) {
                self.corners.put(
                    1 + seat,
                    corner,
                    self.has_way_at(layout, seat, corner, Way::Road),
                );
                self.set_anchor(layout, seat, corner, self.is_own(seat, corner));
            }
        }
    }

    pub(super) fn move_pirate(&mut self, layout: &Layout, from: Option<usize>, to: usize) {
        for (sea, is_there) in from.map(|sea| (sea, false)).into_iter().chain([(to, true)]) {
            for edge in layout.seas[sea].edges.iter().map(|&edge| usize::from(edge)) {
                self.lanes.put(1 + self.players, edge, is_there);
                self.lanes.put(0, edge, !is_there && self.is_free(edge));
            }
        }
    }

    fn set_anchor(&mut self, layout: &Layout, seat: Seat, corner: usize, is_anchor: bool) {
        self.anchors.put(1 + seat, corner, is_anchor);
        for lane in &layout.corners[corner].lanes {
            let joins = is_anchor | self.is_anchor(seat, lane.to.into());
            self.lanes.put(1 + seat, lane.edge.into(), joins);
        }
    }

    fn review_lane(&mut self, layout: &Layout, edge: usize) {
        let is_clear = self.is_free(edge) && !self.is_beside_pirate(edge);
        self.lanes.put(0, edge, is_clear && layout.bears(edge, Way::Ship));
    }

    /// Works out afresh where ships may go from `corner`.
    fn review_lanes(&mut self, layout: &Layout, corner: usize) {
        for lane in &layout.corners[corner].lanes {
            self.review_lane(layout, lane.edge.into());
        }
        for seat in (0..self.players).filter(|_| layout.has_ships) {
            self.set_anchor(layout, seat, corner, self.leads_on(layout, seat, corner, Way::Ship));
        }
    }

    pub(super) fn put_settlement(&mut self, layout: &Layout, seat: Seat, corner: usize) {
        let facts = &layout.corners[corner];
        self.changes += 1;
        self.buildings[corner] = Building { seat: seat as u8, level: 1 };
        self.corners.put(0, corner, false);
        facts.beside.iter().for_each(|&next| self.corners.put(0, next.into(), false));
        self.join_at(layout, seat, corner);
        self.review_lanes(layout, corner);
        for link in facts.links.iter() {
            let Some(rival) =
                self.owner(link.edge.into(), Way::Road).filter(|&owner| owner != seat)
            else {
                continue;
            };
            // No building is on a neighbouring corner, so a road that reaches one goes on from it.
            for link in facts.links.iter() {
                let joins = self.has_way_at(layout, rival, link.to.into(), Way::Road);
                self.edges.put(1 + rival, link.edge.into(), joins);
            }
        }
    }

    pub(super) fn upgrade(&mut self, corner: usize) {
        self.changes += 1;
        self.buildings[corner].level += 1;
    }

    pub(super) fn remove_building(&mut self, layout: &Layout, corner: usize) {
        let facts = &layout.corners[corner];
        self.changes += 1;
        self.removals += 1;
        self.buildings[corner] = Building { seat: 0, level: 0 };
        for &near in facts.beside.iter().chain(&[corner as u16]) {
            self.review(layout, near.into());
        }
    }

    /// Works out afresh what may go on `corner` and on its edges.
    pub(super) fn review(&mut self, layout: &Layout, corner: usize) {
        let facts = &layout.corners[corner];
        let is_empty = |&corner: &u16| self.building(corner.into()).is_none();
        let is_open =
            !facts.tiles.is_empty() && facts.beside.iter().chain(&[corner as u16]).all(is_empty);
        self.corners.put(0, corner, is_open);
        self.review_lanes(layout, corner);
        for link in &facts.links {
            self.edges.put(0, link.edge.into(), self.is_free(link.edge.into()));
            for seat in 0..self.players {
                let leads_on = |end: u16| self.leads_on(layout, seat, end.into(), Way::Road);
                let joins = leads_on(corner as u16) || leads_on(link.to);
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
