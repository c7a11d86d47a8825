//! Where a ship may go, and which may move.

use arrayvec::ArrayVec;

use super::action::{Phase, Seat};
use super::corner::Way;
use super::fault::{Fault, Verdict, demand};
use super::network::Junction;
use super::state::Game;
use crate::board::EdgeId;
use crate::rules::{MOST_BUILDINGS, MOST_SHIPS, Purchase};

/// Three from each building, and two from each end of each ship.
const MOST_BERTHS: usize = 3 * MOST_BUILDINGS * Purchase::BUILDINGS.len() + 4 * MOST_SHIPS as usize;

pub(crate) type Berths = ArrayVec<u16, MOST_BERTHS>;

impl Game {
    #[inline]
    pub(super) fn is_beside_pirate(&self, edge: usize) -> bool {
        self.pirate.is_some_and(|sea| self.layout.seas[sea].edges.contains(&(edge as u16)))
    }

    /// The ships of `seat` at `corner`, but for one that is `leaving`.
    #[inline]
    fn has_other_ship(&self, seat: Seat, corner: u16, leaving: Option<usize>) -> bool {
        let mut ships = self.pieces.own_ways(&self.layout, seat, corner.into(), Way::Ship);
        ships.any(|ship| Some(ship.edge.into()) != leaving)
    }

    /// Whether a ship of `seat` may set out from `corner`.
    #[inline]
    fn is_anchor(&self, seat: Seat, corner: u16, leaving: Option<usize>) -> bool {
        match self.pieces.junction(seat, corner) {
            Junction::Bare => self.has_other_ship(seat, corner, leaving),
            junction => junction == Junction::Own,
        }
    }

    /// The edges that suit a ship of `seat` after set-up, in order, once a ship that is `leaving`
    /// has left.
    pub(super) fn berths(&self, seat: Seat, leaving: Option<usize>) -> Berths {
        let (player, mut berths) = (&self.players[seat], Berths::new());
        let ships = player
            .ships
            .iter()
            .map(|&ship| usize::from(ship))
            .filter(|&ship| Some(ship) != leaving);
        let ends = ships.flat_map(|ship| self.layout.ends[ship]).map(usize::from);
        for anchor in
            ends.filter(|&end| self.pieces.building(end).is_none()).chain(player.buildings())
        {
            let lanes = self.layout.corners[anchor].lanes.iter().map(|lane| lane.edge);
            berths.extend(lanes.filter(|&edge| {
                self.pieces.is_free(edge.into()) && !self.is_beside_pirate(edge.into())
            }));
        }
        berths.sort_unstable();
        let mut last = None;
        berths.retain(|edge| last.replace(*edge) != Some(*edge));
        berths
    }

    /// Whether the place suits a ship, whatever it costs.
    pub(super) fn judge_berth(&self, seat: Seat, edge: EdgeId, leaving: Option<usize>) -> Verdict {
        demand(self.rules.has_ships(), Fault::NoSuchPurchase(Purchase::Ship))?;
        let ends = self.judge_empty_edge(edge, Way::Ship)?;
        demand(!self.is_beside_pirate(edge.0 as usize), Fault::PirateBars)?;
        if self.phase == Phase::SetupRoad && seat == self.current {
            return demand(
                ends.contains(&self.newest_settlement(seat)),
                Fault::EdgeAwayFromSettlement,
            );
        }
        match ends.iter().any(|&end| self.is_anchor(seat, end, leaving)) {
            true => Ok(()),
            false if ends.iter().any(|&end| self.has_other_ship(seat, end, leaving)) => {
                Err(Fault::EdgeBlocked)
            }
            false => Err(Fault::EdgeUnjoined),
        }
    }

    pub(super) fn judge_ship_move(&self, seat: Seat, from: EdgeId, to: EdgeId) -> Verdict {
        demand(self.rules.has_ships(), Fault::NoSuchPurchase(Purchase::Ship))?;
        self.judge_departure(seat, from.0 as usize)?;
        demand(from != to, Fault::ShipStays)?;
        self.judge_berth(seat, to, Some(from.0 as usize))
    }

    /// Whether the ship on `edge` may move in this turn.
    pub(super) fn judge_departure(&self, seat: Seat, edge: usize) -> Verdict {
        let player = &self.players[seat];
        let order = player.ships.iter().position(|&ship| usize::from(ship) == edge);
        let order = order.ok_or(Fault::NoOwnShip)?;
        demand(self.may_move_ship, Fault::SecondShipMove)?;
        demand(order + player.new_ships < player.ships.len(), Fault::NewShip)?;
        demand(!self.is_beside_pirate(edge), Fault::PirateHolds)?;
        let is_tip = |end: u16| {
            !self.pieces.is_own(seat, end.into()) && !self.has_other_ship(seat, end, Some(edge))
        };
        let is_open = self.layout.ends[edge].into_iter().any(is_tip)
            || self.is_on_ring(seat, edge)
                && (self.rules.open_rings || !self.joins_two_buildings(seat, edge));
        demand(is_open, Fault::ClosedLine)
    }

    /// Whether other ships of `seat` lead from one end of this one round to the other.
    fn is_on_ring(&self, seat: Seat, edge: usize) -> bool {
        let [start, goal] = self.layout.ends[edge];
        let is_passed = |corner: u16| corner == start || !self.pieces.is_own(seat, corner.into());
        self.reached_by_ship(seat, &[start], edge, is_passed).contains(&goal)
    }

    /// Whether the ship is on a line between two buildings of `seat`. By Menger's theorem it is,
    /// unless one corner lies on every way from it to a building.
    fn joins_two_buildings(&self, seat: Seat, edge: usize) -> bool {
        let ends = self.layout.ends[edge];
        let has_way_round = |&barred: &u16| {
            let reached = self.reached_by_ship(seat, &ends, edge, |corner| corner != barred);
            reached.iter().any(|&end| end != barred && self.pieces.is_own(seat, end.into()))
        };
        self.reached_by_ship(seat, &ends, edge, |_| true).iter().all(has_way_round)
    }

    /// The corners that the ships of `seat` but one lead to. A rival's building stops none.
    fn reached_by_ship(
        &self,
        seat: Seat,
        starts: &[u16],
        but: usize,
        is_passed: impl Fn(u16) -> bool,
    ) -> ArrayVec<u16, { 2 * MOST_SHIPS as usize }> {
        let (mut reached, mut next) = (ArrayVec::from_iter(starts.iter().copied()), 0);
        while let Some(&corner) = reached.get(next) {
            next += 1;
            for ship in self.pieces.own_ways(&self.layout, seat, corner.into(), Way::Ship) {
                if usize::from(ship.edge) != but && is_passed(corner) && !reached.contains(&ship.to)
                {
                    reached.push(ship.to);
                }
            }
        }
        reached
    }

    /// The ships that `seat` may move now.
    pub(super) fn movable_ships(&self, seat: Seat) -> impl Iterator<Item = usize> + '_ {
        let may_move = self.phase == Phase::Main && seat == self.current && self.may_move_ship;
        let ships = if may_move { &self.players[seat].ships[..] } else { &[] };
        ships
            .iter()
            .map(|&ship| usize::from(ship))
            .filter(move |&ship| self.judge_departure(seat, ship).is_ok())
    }
}
