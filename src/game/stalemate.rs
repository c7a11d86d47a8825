//! Proving that nobody can win any more.

use std::collections::BTreeSet;

use super::action::Seat;
use super::event::Award;
use super::player::Player;
use super::state::Game;
use crate::board::Resource;
use crate::rules::{Development, Purchase};

/// Stalemates last, so looking for one now and then is enough.
pub(super) const TURNS_BETWEEN_CHECKS: u32 = 32;

impl Game {
    /// True only when even the luckiest future leaves everyone short of the points.
    pub(super) fn is_stalemate(&self) -> bool {
        let seats = || 0..self.players.len();
        let mut buildings = self.players.iter().flat_map(Player::buildings);
        if self.rules.mortgages {
            // A mortgage frees a corner and pays for another, so little is certain.
            return buildings.next().is_none() && self.players.iter().all(Player::is_penniless);
        }
        if !buildings.any(|corner| self.layout.corners[corner].pips != [0; Resource::COUNT]) {
            return true;
        }
        let falls_short = |seat, corners, may_be_cut| {
            self.most_points(seat, corners, may_be_cut) < self.rules.points
        };
        // Most games are cleared here, without a walk over the board.
        if !seats().all(|seat| falls_short(seat, 0, false)) {
            return false;
        }
        let corners: Vec<usize> = seats().map(|seat| self.open_corners_in_reach(seat)).collect();
        let may_be_cut = corners.iter().any(|&count| count > 0);
        seats().all(|seat| falls_short(seat, corners[seat], may_be_cut))
    }

    /// An upper bound, if `seat` settles this many more corners.
    fn most_points(&self, seat: Seat, corners: usize, may_be_cut: bool) -> u32 {
        let (player, rules) = (&self.players[seat], &self.rules);
        let best_case = |card: Development| {
            let anyones = || self.players.iter().map(|player| player.holds(card)).sum();
            let held = if rules.card_trade { anyones() } else { player.holds(card) };
            held + u32::from(self.deck[card as usize])
        };
        let has_room = !self.pieces.buildable_edges(seat).is_empty() || corners > 0;
        let length = match has_room && player.left(Purchase::Road) > 0 {
            true => rules.stock(Purchase::Road),
            false => player.network.longest(),
        };
        let most = |size: fn(&Player) -> u32| self.players.iter().map(size).max().unwrap_or(0);
        let road = self.holds_award(seat, Award::LongestRoad)
            || length >= rules.longest_road
                && (may_be_cut || length > most(|player| player.network.longest()));
        let knights = player.knights + best_case(Development::Knight);
        let army = self.holds_award(seat, Award::LargestArmy)
            || knights >= rules.largest_army
                && (rules.army_in_hand || knights > most(|player| player.knights));
        rules.points_on((player.buildings().count() + corners) as u32, |piece| rules.stock(piece))
            + best_case(Development::Point)
            + rules.longest_road_points * u32::from(road)
            + rules.largest_army_points * u32::from(army)
    }

    /// How many open corners the roads that `seat` has left could get to, each by itself.
    fn open_corners_in_reach(&self, seat: Seat) -> usize {
        let player = &self.players[seat];
        let mut reached: BTreeSet<usize> =
            self.pieces.road_corners(seat).iter().chain(player.buildings()).collect();
        let mut front: Vec<usize> = reached.iter().copied().collect();
        for _ in 0..player.left(Purchase::Road) {
            let passable = front.iter().filter(|&&corner| self.pieces.is_passable(seat, corner));
            let links = passable.flat_map(|&corner| &self.layout.corners[corner].links);
            let free = links.filter(|link| self.pieces.road(link.edge.into()).is_none());
            front =
                free.map(|link| link.to.into()).filter(|&corner| reached.insert(corner)).collect();
            if front.is_empty() {
                break;
            }
        }
        reached.into_iter().filter(|&corner| self.pieces.is_open(corner)).count()
    }
}

impl Player {
    fn is_penniless(&self) -> bool {
        self.hand.is_empty() && Development::ALL.iter().all(|&card| self.holds(card) == 0)
    }
}
