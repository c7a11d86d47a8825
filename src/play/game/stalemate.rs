//! Proving that nobody can win any more.

use std::collections::{BTreeMap, VecDeque};

use super::corner::Way;
use super::event::Award;
use super::player::Player;
use super::seats::Seat;
use super::state::Game;
use crate::map::rules::{Development, Purchase};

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
        // Cards from the fog, or a ship that moves into it, may yet lead somewhere.
        if !buildings.any(|corner| self.layout.corners[corner].all_pips() > 0)
            && !self.may_yet_profit_by_fog()
        {
            return true;
        }
        let falls_short = |seat, corners, may_be_cut| {
            self.most_points(seat, corners, may_be_cut) < self.rules.points
        };
        // Most games are cleared here, without a walk over the board.
        if !seats().all(|seat| falls_short(seat, 0, false)) {
            return false;
        }
        let in_reach =
            |seat| self.open_corners_in_reach(seat, |count| !falls_short(seat, count, true));
        let Some(corners) = seats().map(in_reach).collect::<Option<Vec<usize>>>() else {
            return false;
        };
        let may_be_cut = corners.iter().any(|&count| count > 0);
        seats().all(|seat| falls_short(seat, corners[seat], may_be_cut))
    }

    fn may_yet_profit_by_fog(&self) -> bool {
        let has_means = |player: &Player| !player.hand.is_empty() || player.fleet.len() > 0;
        self.pieces.finds + self.layout.board.stack().len() as u32 > 0
            && self.players.iter().any(has_means)
    }

    /// An upper bound, if `seat` settles this many more corners.
    fn most_points(&self, seat: Seat, corners: usize, may_be_cut: bool) -> u32 {
        let (player, rules) = (&self.players[seat], &self.rules);
        let best_case = |card: Development| {
            let anyones = || self.players.iter().map(|player| player.holds(card)).sum();
            let held = if rules.card_trade { anyones() } else { player.holds(card) };
            held + u32::from(self.deck[card as usize])
        };
        let has_room = !self.pieces.sites(seat, Way::Road).is_empty() || corners > 0;
        let is_on_a_coast =
            player.buildings().any(|corner| !self.layout.corners[corner].lanes.is_empty());
        let may_sail =
            rules.has_ships() && (is_on_a_coast || corners > 0 || player.fleet.len() > 0);
        let length = match has_room && player.left(Purchase::Road) > 0 || may_sail {
            true => rules.stock(Purchase::Road) + rules.stock(Purchase::Ship),
            false => player.network.longest(),
        };
        let most = |size: fn(&Player) -> u32| self.players.iter().map(size).max().unwrap_or(0);
        let road = self.holds_award(seat, Award::LongestRoad)
            || length >= rules.longest_road
                && (may_be_cut
                    || self.players.iter().any(|any| any.fleet.len() > 0)
                    || length > most(|player| player.network.longest()));
        let knights = player.knights + best_case(Development::Knight);
        let army = self.holds_award(seat, Award::LargestArmy)
            || knights >= rules.largest_army
                && (rules.army_in_hand || knights > most(|player| player.knights));
        rules.points_on((player.buildings().count() + corners) as u32, |piece| rules.stock(piece))
            + rules.bonus.of(player.new_regions + self.most_new_regions(seat, corners))
            + best_case(Development::Point)
            + rules.longest_road_points * u32::from(road)
            + rules.largest_army_points * u32::from(army)
    }

    /// An upper bound, if `seat` settles this many more corners.
    fn most_new_regions(&self, seat: Seat, corners: usize) -> usize {
        let stock: u32 =
            Purchase::BUILDINGS.iter().map(|&building| self.players[seat].left(building)).sum();
        let open = (0..self.layout.corners.len()).filter(|&corner| self.pieces.is_open(corner));
        let has_any = || {
            self.layout.board.has_fog()
                || open.into_iter().any(|corner| self.new_regions_at(seat, corner) > 0)
        };
        // A corner touches three regions at most.
        if self.rules.has_bonus() && corners > 0 && has_any() {
            3 * corners.min(stock as usize)
        } else {
            0
        }
    }

    /// How many corners `seat` might yet settle, each by itself. The walk ends with `None` as soon
    /// as it has found `enough`.
    fn open_corners_in_reach(&self, seat: Seat, enough: impl Fn(usize) -> bool) -> Option<usize> {
        let (player, pieces) = (&self.players[seat], &self.pieces);
        // Ships can be moved, so all of them count, from each new settlement afresh.
        let range = player.left(Purchase::Road) + self.rules.stock(Purchase::Ship);
        let starts = pieces.road_corners(seat).iter().chain(player.buildings());
        let mut front: VecDeque<(usize, u32)> = starts.map(|corner| (corner, range)).collect();
        let mut reached: BTreeMap<usize, u32> = front.iter().copied().collect();
        let mut open = reached.keys().filter(|&&corner| pieces.is_open(corner)).count();
        while let Some((corner, range_left)) = front.pop_front() {
            let facts = &self.layout.corners[corner];
            if facts.fog > 0 {
                return Some(self.layout.corners.len());
            }
            if range_left == 0 || range_left < reached[&corner] || !pieces.is_passable(seat, corner)
            {
                continue;
            }
            let links = if player.left(Purchase::Road) > 0 { &facts.links[..] } else { &[] };
            for link in links.iter().chain(&facts.lanes) {
                let to = usize::from(link.to);
                let left = if self.rules.has_ships() && pieces.is_open(to) {
                    range
                } else {
                    range_left - 1
                };
                let is_barred = pieces.owner(link.edge.into(), Way::Road).is_some();
                if !is_barred && reached.get(&to).is_none_or(|&best| left > best) {
                    if reached.insert(to, left).is_none() && pieces.is_open(to) {
                        open += 1;
                        if enough(open) {
                            return None;
                        }
                    }
                    front.push_back((to, left));
                }
            }
        }
        Some(open)
    }
}

impl Player {
    fn is_penniless(&self) -> bool {
        self.hand.is_empty() && Development::ALL.iter().all(|&card| self.holds(card) == 0)
    }
}
