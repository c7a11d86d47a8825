//! Placing roads and ships, and moving ships.

use super::corner::Way;
use super::decision::Decision;
use super::event::{Award, EventKind, Log};
use super::seats::Seat;
use super::state::Game;
use crate::map::board::EdgeId;

impl Game {
    #[inline]
    pub(super) fn build_way(&mut self, seat: Seat, edge: EdgeId, way: Way, log: &mut impl Log) {
        let (player, ends) = (&mut self.players[seat], self.layout.ends[edge.0 as usize]);
        let before = player.network.longest();
        player.take(way.purchase());
        self.pieces.put_way(&self.layout, seat, edge.0 as usize, way);
        let junctions = ends.map(|end| self.pieces.junction(seat, end));
        if self.rules.has_longest_road() {
            player.network.add(ends, way, junctions);
        }
        if way == Way::Ship {
            player.fleet.add(edge.0 as u16, ends, junctions, self.rules.open_rings);
            if self.turn.number == 0 {
                player.fleet.age();
            }
        }
        let length = player.network.longest();
        let kind = if way == Way::Ship { EventKind::BuiltShip } else { EventKind::BuiltRoad };
        self.emit(log, seat, kind(edge, self.layout.ends_of(edge)));
        match &mut self.due.decision {
            Decision::SetupRoad { .. } => self.pop(),
            Decision::FreeRoads { left } => *left -= 1,
            _ => self.pay(seat, self.rules.price(way.purchase())),
        }
        self.follow_up_way(seat, edge, length > before && length >= self.rules.longest_road, log);
    }

    #[inline(never)]
    pub(super) fn move_ship(&mut self, seat: Seat, from: EdgeId, to: EdgeId, log: &mut impl Log) {
        let [old, new] = [from, to].map(|edge| self.layout.ends[edge.0 as usize]);
        let (player, junctions) =
            (&mut self.players[seat], new.map(|end| self.pieces.junction(seat, end)));
        let before = player.network.longest();
        self.turn.may_move_ship = false;
        self.pieces.take_ship(&self.layout, seat, from.0 as usize);
        self.pieces.put_way(&self.layout, seat, to.0 as usize, Way::Ship);
        player.fleet.sail(from.0 as u16, to.0 as u16, new, junctions, self.rules.open_rings);
        player.network.move_ship(old, new, junctions);
        let has_changed = player.network.longest() != before;
        let edges = [from, to].map(|edge| (edge, self.layout.ends_of(edge)));
        self.emit(log, seat, EventKind::MovedShip(edges));
        self.follow_up_way(seat, to, has_changed, log);
    }

    #[inline]
    fn follow_up_way(
        &mut self,
        seat: Seat,
        edge: EdgeId,
        may_change_award: bool,
        log: &mut impl Log,
    ) {
        if self.layout.board.has_fog() {
            self.lift_fog_round(seat, edge, log);
        }
        if may_change_award {
            self.review(Award::LongestRoad, log);
            self.claim_win(log);
        }
    }

    /// Whether `seat` has a road or a ship left, and a place for it.
    pub(super) fn has_room_for_a_way(&self, seat: Seat) -> bool {
        let has_room = |way: Way| {
            self.players[seat].left(way.purchase()) > 0 && !self.pieces.sites(seat, way).is_empty()
        };
        Way::BOTH.into_iter().any(has_room)
    }
}
