//! Proving that nobody can win any more.

use super::{Award, Development, Game, Seat};

/// Stalemates last, so looking for one now and then is enough.
pub(super) const TURNS_BETWEEN_CHECKS: u32 = 32;

impl Game {
    /// True only when even the luckiest future leaves everyone short of the points.
    pub(super) fn is_stalemate(&self) -> bool {
        let seats = || 0..self.players.len();
        let is_fertile = |corner: usize| self.map.sites[corner].pips != [0; 5];
        if !self.players.iter().flat_map(|player| player.buildings()).any(is_fertile) {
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
        let sites = (player.buildings().count() + corners) as u32;
        let cities = sites.min(rules.cities);
        let best_case =
            |card: Development| player.holds(card) + u32::from(self.deck[card as usize]);
        let holds = |award: Award| self.holders[award as usize] == Some(seat);

        let more_roads = if self.ground.road_sites(seat).is_empty() && corners == 0 {
            0
        } else {
            self.roads_left(seat)
        };
        let length = if more_roads > 0 { rules.roads } else { player.roads.longest() };
        let rival_length =
            self.players.iter().map(|player| player.roads.longest()).max().unwrap_or(0);
        let road = holds(Award::LongestRoad)
            || length >= rules.longest_road && (may_be_cut || length > rival_length);

        let knights = player.knights + best_case(Development::Knight);
        let rival_knights = self.players.iter().map(|player| player.knights).max().unwrap_or(0);
        let army =
            holds(Award::LargestArmy) || knights >= rules.largest_army && knights > rival_knights;

        2 * cities
            + (sites - cities).min(rules.settlements)
            + best_case(Development::Point)
            + 2 * u32::from(road)
            + 2 * u32::from(army)
    }

    /// How many open corners the roads that `seat` has left could get to, each by itself.
    fn open_corners_in_reach(&self, seat: Seat) -> usize {
        let mut reached: std::collections::BTreeSet<usize> =
            self.players[seat].roads.corners().collect();
        let mut front: Vec<usize> = reached.iter().copied().collect();
        for _ in 0..self.roads_left(seat) {
            let passable = front.iter().filter(|&&corner| self.ground.is_passable(seat, corner));
            let links = passable.flat_map(|&corner| self.map.sites[corner].links.iter());
            let free = links.filter(|link| self.ground.road(link.edge.into()).is_none());
            front =
                free.map(|link| link.to.into()).filter(|&corner| reached.insert(corner)).collect();
        }
        reached.into_iter().filter(|&corner| self.ground.is_open(corner)).count()
    }
}
