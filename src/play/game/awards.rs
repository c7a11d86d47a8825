//! The longest road and the largest army.

use super::event::{Award, EventKind, Log};
use super::seats::Seat;
use super::state::Game;

impl Game {
    /// The holder keeps an award while nobody beats them. Otherwise it needs a sole leader.
    pub(super) fn review(&mut self, award: Award, log: &mut impl Log) {
        let size = |seat: Seat| match award {
            Award::LongestRoad => self.players[seat].network.longest(),
            Award::LargestArmy => self.players[seat].knights,
        };
        let (fewest, points) = match award {
            Award::LongestRoad => (self.rules.longest_road, self.rules.longest_road_points),
            Award::LargestArmy => (self.rules.largest_army, self.rules.largest_army_points),
        };
        let best = (0..self.players.len()).map(size).fold(fewest, u32::max);
        let mut leaders = (0..self.players.len()).filter(|&seat| size(seat) == best);
        let old = self.holders[award as usize];
        let new = old
            .filter(|&holder| size(holder) == best)
            .or_else(|| leaders.next().filter(|_| leaders.next().is_none()));
        if new == old {
            return;
        }
        self.holders[award as usize] = new;
        if let Some(seat) = old {
            self.players[seat].points -= points;
            self.emit(log, seat, EventKind::Lost(award));
        }
        if let Some(seat) = new {
            self.players[seat].points += points;
            self.emit(log, seat, EventKind::Gained(award));
        }
    }

    pub(super) fn holds_award(&self, seat: Seat, award: Award) -> bool {
        self.holders[award as usize] == Some(seat)
    }
}
