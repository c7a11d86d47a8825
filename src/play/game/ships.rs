//! Where a ship may go, and which may move.

use super::corner::Way;
use super::fault::{Checked, Fault, ensure};
use super::fleet::Ship;
use super::seats::Seat;
use super::state::Game;
use crate::map::board::EdgeId;
use crate::map::rules::Purchase;

/// A ship that may move, and the edges for a ship that only it leads to.
pub(super) struct Departure {
    pub from: u16,
    lost: [u16; 6],
}

/// In `lost`, where there is no edge. It is past every real one.
const NO_EDGE: u16 = u16::MAX;

impl Departure {
    pub fn loses(&self, edge: usize) -> bool {
        self.lost.contains(&(edge as u16))
    }

    /// Of all the `berths` that its owner has.
    #[inline]
    pub fn choices(&self, berths: usize) -> usize {
        berths - self.lost.iter().filter(|&&edge| edge != NO_EDGE).count()
    }
}

impl Game {
    /// Whether the place suits a ship, whatever it costs, once one that is `leaving` has left.
    pub(super) fn verify_berth(
        &self,
        seat: Seat,
        edge: EdgeId,
        leaving: Option<EdgeId>,
    ) -> Checked {
        ensure(self.rules.has_ships(), Fault::NoSuchPurchase(Purchase::Ship))?;
        let ends = self.verify_empty_edge(edge, Way::Ship)?;
        ensure(!self.pieces.is_beside_pirate(edge.0 as usize), Fault::PirateBars)?;
        if let Some(corner) = self.setup_corner(seat) {
            return ensure(ends.contains(&corner), Fault::EdgeAwayFromSettlement);
        }
        let has_ship = |end: usize| {
            let mut ships = self.pieces.own_ways(&self.layout, seat, end, Way::Ship);
            ships.any(|ship| Some(EdgeId(ship.edge.into())) != leaving)
        };
        let leads_on = |end: usize| {
            self.pieces.is_own(seat, end) || self.pieces.is_passable(seat, end) && has_ship(end)
        };
        match ends.map(usize::from) {
            ends if ends.into_iter().any(leads_on) => Ok(()),
            ends if ends.into_iter().any(has_ship) => Err(Fault::EdgeBlocked),
            _ => Err(Fault::EdgeUnjoined),
        }
    }

    pub(super) fn verify_ship_move(&self, seat: Seat, from: EdgeId, to: EdgeId) -> Checked {
        ensure(self.rules.has_ships(), Fault::NoSuchPurchase(Purchase::Ship))?;
        let fleet = &self.players[seat].fleet;
        let ship = u16::try_from(from.0).ok().and_then(|edge| fleet.find(edge));
        let ship = ship.ok_or(Fault::NoOwnShip)?;
        ensure(self.turn.may_move_ship, Fault::SecondShipMove)?;
        ensure(!fleet.is_new(ship), Fault::NewShip)?;
        ensure(!self.pieces.is_beside_pirate(from.0 as usize), Fault::PirateHolds)?;
        ensure(fleet.is_open(ship), Fault::ClosedLine)?;
        ensure(from != to, Fault::ShipStays)?;
        self.verify_berth(seat, to, Some(from))
    }

    /// The ships that `seat` may move, if it is building and trading in its own turn.
    #[inline]
    pub(super) fn departures(&self, seat: Seat) -> impl Iterator<Item = Departure> + '_ {
        let loose = self.players[seat].fleet.loose();
        let is_free = |(ship, _): &(Ship, _)| !self.pieces.is_beside_pirate(ship.edge.into());
        loose.take_while(|_| self.turn.may_move_ship).filter(is_free).map(move |(ship, tips)| {
            let mut lost = [NO_EDGE; 6];
            for side in (0..2).filter(|&side| tips[side]) {
                let lanes = &self.layout.corners[usize::from(ship.ends[side])].lanes;
                for (lane, lost) in lanes.iter().zip(&mut lost[3 * side..]) {
                    let is_lost = self.pieces.is_berth(seat, lane.edge.into())
                        & !self.pieces.is_anchor(seat, lane.to.into());
                    *lost = if is_lost { lane.edge } else { NO_EDGE };
                }
            }
            Departure { from: ship.edge, lost }
        })
    }

    #[inline(never)]
    pub(super) fn count_ship_moves(&self, seat: Seat) -> usize {
        let berths = self.pieces.sites(seat, Way::Ship).len();
        self.departures(seat).map(|ship| ship.choices(berths)).sum()
    }

    /// From where, and to where.
    #[inline(never)]
    pub(super) fn nth_ship_move(&self, seat: Seat, mut n: usize) -> [usize; 2] {
        let berths = self.pieces.sites(seat, Way::Ship);
        let all = berths.len();
        for ship in self.departures(seat) {
            match n.checked_sub(ship.choices(all)) {
                Some(rest) => n = rest,
                None => {
                    // Each lost berth up to the one that is reached moves it on by one.
                    let mut passed = 0;
                    loop {
                        let to = berths.nth(n + passed);
                        let lost =
                            ship.lost.iter().filter(|&&edge| usize::from(edge) <= to).count();
                        if std::mem::replace(&mut passed, lost) == lost {
                            return [ship.from.into(), to];
                        }
                    }
                }
            }
        }
        [0; 2]
    }
}
