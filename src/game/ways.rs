//! Placing roads and ships, and moving ships.

use super::action::{Phase, Seat};
use super::corner::Way;
use super::event::{Award, Deed, Log};
use super::state::Game;
use crate::board::EdgeId;
use crate::rules::Purchase;

impl Game {
    #[inline]
    pub(super) fn build_way(&mut self, seat: Seat, edge: EdgeId, way: Way, log: &mut impl Log) {
        let before = self.players[seat].network.longest();
        self.players[seat].take(way.purchase());
        self.lay(seat, edge.0 as usize, way);
        let deed = if way == Way::Ship { Deed::BuiltShip } else { Deed::BuiltRoad };
        self.tell(log, seat, deed(edge, self.layout.ends_of(edge)));
        match self.phase {
            Phase::SetupRoad => {}
            Phase::FreeRoad => self.free_roads -= 1,
            _ => self.pay(seat, self.rules.price(way.purchase())),
        }
        let length = self.players[seat].network.longest();
        self.go_on_from_way(seat, edge, length > before && length >= self.rules.longest_road, log);
    }

    #[inline(never)]
    pub(super) fn build_ship(&mut self, seat: Seat, edge: EdgeId, log: &mut impl Log) {
        let player = &mut self.players[seat];
        player.ships.push(edge.0 as u16);
        player.new_ships += usize::from(self.turn > 0);
        self.build_way(seat, edge, Way::Ship, log);
    }

    #[inline(never)]
    pub(super) fn move_ship(&mut self, seat: Seat, from: EdgeId, to: EdgeId, log: &mut impl Log) {
        let (old, player) = (from.0 as usize, &mut self.players[seat]);
        self.may_move_ship = false;
        self.pieces.take_ship(&self.layout, seat, old);
        player.network.rejoin(Some(self.layout.ends[old]), |end| self.pieces.junction(seat, end));
        if let Some(ship) = player.ships.iter_mut().find(|ship| usize::from(**ship) == old) {
            *ship = to.0 as u16;
        }
        self.lay(seat, to.0 as usize, Way::Ship);
        self.tell(
            log,
            seat,
            Deed::MovedShip([from, to].map(|edge| (edge, self.layout.ends_of(edge)))),
        );
        self.go_on_from_way(seat, to, self.rules.has_longest_road(), log);
    }

    #[inline]
    fn lay(&mut self, seat: Seat, edge: usize, way: Way) {
        self.pieces.put_way(&self.layout, seat, edge, way);
        if self.rules.has_longest_road() {
            let ends = self.layout.ends[edge];
            self.players[seat].network.add(
                ends,
                way,
                ends.map(|end| self.pieces.junction(seat, end)),
            );
        }
    }

    #[inline]
    fn go_on_from_way(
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
            if self.claim_win(log) {
                return;
            }
        }
        self.go_on_after_picks(seat, log);
    }

    pub(super) fn offer_free_road(&mut self, log: &mut impl Log) {
        let (seat, player) = (self.current, &self.players[self.current]);
        let has_road =
            player.left(Purchase::Road) > 0 && !self.pieces.buildable_edges(seat).is_empty();
        let has_ship = || player.left(Purchase::Ship) > 0 && !self.berths(seat, None).is_empty();
        if self.free_roads > 0 && (has_road || has_ship()) {
            self.wait_for(seat, Phase::FreeRoad);
        } else {
            self.go_on(log);
        }
    }
}
