//! The points for settling a new region.

use super::event::{EventKind, Log};
use super::seats::Seat;
use super::state::Game;

impl Game {
    /// How many of the regions at `corner` are new to `seat`. Lifted fog can join two, so a player
    /// keeps the corners that they settled, and not the regions.
    #[inline]
    pub(super) fn new_regions_at(&self, seat: Seat, corner: usize) -> usize {
        let (footholds, corners) = (&self.players[seat].footholds, &self.layout.corners);
        let is_known = |region| {
            footholds.iter().any(|&own| corners[usize::from(own)].regions.contains(region))
        };
        corners[corner].regions.iter().filter(|region| !is_known(region)).count()
    }

    /// What a settlement on `corner` would earn `seat` after set-up.
    #[inline]
    pub(super) fn bonus_at(&self, seat: Seat, corner: usize) -> u32 {
        let earlier = self.players[seat].new_regions;
        (0..self.new_regions_at(seat, corner))
            .map(|more| self.rules.bonus.after(earlier + more))
            .sum()
    }

    #[inline(never)]
    pub(super) fn claim_regions(&mut self, seat: Seat, corner: usize, log: &mut impl Log) {
        if self.turn.number == 0 {
            return self.players[seat].footholds.push(corner as u16);
        }
        let (regions, points) = (self.new_regions_at(seat, corner), self.bonus_at(seat, corner));
        let player = &mut self.players[seat];
        player.footholds.extend((regions > 0).then_some(corner as u16));
        player.new_regions += regions;
        player.points += points;
        if points > 0 {
            self.emit(log, seat, EventKind::EarnedBonus(points));
        }
    }
}
