//! The legal moves with ships.

use super::action::{Action, Phase, Seat};
use super::state::Game;
use crate::board::EdgeId;
use crate::rules::Purchase;

impl Game {
    /// Gives `visit` each way in which `seat`, which may act, can place or move a ship.
    #[inline(never)]
    pub(super) fn for_each_ship_move(&self, seat: Seat, visit: &mut dyn FnMut(Action)) {
        let id = |edge: u16| EdgeId(edge.into());
        let may_place = match self.phase {
            Phase::SetupRoad | Phase::FreeRoad => self.left(seat, Purchase::Ship) > 0,
            Phase::Main | Phase::SpecialBuild => self.judge_means(seat, Purchase::Ship).is_ok(),
            _ => false,
        };
        if may_place && self.phase == Phase::SetupRoad {
            let home = &self.layout.corners[usize::from(self.newest_settlement(seat))];
            home.lanes.iter().for_each(|lane| visit(Action::Ship(id(lane.edge))));
        } else if may_place {
            self.berths(seat, None).into_iter().for_each(|edge| visit(Action::Ship(id(edge))));
        }
        for ship in self.movable_ships(seat) {
            for edge in self.berths(seat, Some(ship)) {
                visit(Action::MoveShip { from: id(ship as u16), to: id(edge) });
            }
        }
    }
}
