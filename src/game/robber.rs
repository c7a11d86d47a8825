//! The robber, in each of its tempers.

use super::action::{Phase, Seat};
use super::bits::nth_one;
use super::event::{Deed, Log};
use super::state::Game;
use crate::board::Resource;
use crate::rules::Cards;

/// A friendly robber spares those who show fewer points.
const FAIR_GAME: u32 = 3;

impl Game {
    /// What follows a knight, or a 7's discards.
    #[inline]
    pub(super) fn rouse_robber(&mut self, log: &mut impl Log) {
        let choices = self.count_robber_tiles() + self.count_pirate_tiles();
        if choices == 0 {
            self.go_on(log);
        } else if self.rules.random_robber {
            self.let_robber_roam(choices, log);
        } else {
            self.wait_for(self.current, Phase::Robber);
        }
    }

    #[inline(never)]
    fn let_robber_roam(&mut self, choices: usize, log: &mut impl Log) {
        let choice = self.thefts.below(choices);
        match choice.checked_sub(self.count_robber_tiles()) {
            None => self.move_robber(self.nth_robber_tile(choice), log),
            Some(choice) => self.move_pirate(self.nth_pirate_tile(choice), log),
        }
        if self.phase == Phase::Steal {
            let victims = self.victims & self.seats_with_a_card();
            let choice = self.thefts.below(victims.count_ones() as usize);
            self.steal(nth_one(victims.into(), choice), log);
        }
    }

    /// A bit for each opponent whom the robber must leave alone.
    pub(super) fn spared(&self) -> u32 {
        match self.rules.friendly_robber {
            true => {
                self.seats_where(|player| player.points < FAIR_GAME) & self.all_but(self.current)
            }
            false => 0,
        }
    }

    /// One of the `spared` whom the robber would block on `tile`.
    pub(super) fn spared_at(&self, tile: usize, spared: u32) -> Option<Seat> {
        let tile = Some(&self.layout.tiles[tile]).filter(|tile| tile.pips > 0)?;
        let owners = tile.corners.iter().filter_map(|&corner| self.pieces.building(corner.into()));
        owners.map(|building| building.seat()).find(|seat| spared >> seat & 1 == 1)
    }

    fn robber_tiles(&self, spared: u32) -> impl Iterator<Item = usize> {
        (0..self.layout.tiles.len()).filter(move |&tile| {
            self.robber != Some(tile) && self.spared_at(tile, spared).is_none()
        })
    }

    #[inline]
    pub(super) fn count_robber_tiles(&self) -> usize {
        match self.spared() {
            _ if !self.rules.robber => 0,
            0 => self.layout.tiles.len() - usize::from(self.robber.is_some()),
            spared => self.robber_tiles(spared).count(),
        }
    }

    #[inline]
    pub(super) fn nth_robber_tile(&self, n: usize) -> usize {
        match self.spared() {
            0 => n + usize::from(self.robber.is_some_and(|robber| n >= robber)),
            spared => self.robber_tiles(spared).nth(n).unwrap_or(0),
        }
    }

    pub(super) fn move_robber(&mut self, tile: usize, log: &mut impl Log) {
        self.adjust_robbed_income(|income, crop| *income += crop);
        (self.robber, self.has_pirate_moved) = (Some(tile), false);
        let near = self.adjust_robbed_income(|income, crop| *income -= crop);
        self.tell(log, self.current, Deed::MovedRobber(self.layout.tiles[tile].hex));
        self.call_for_theft(near, log);
    }

    /// `near` has a bit for each seat within the thief's reach. Any of them may be chosen, but
    /// nothing is asked where none has a card.
    #[inline]
    pub(super) fn call_for_theft(&mut self, near: u32, log: &mut impl Log) {
        self.victims = near & !(1 << self.current) & !self.spared();
        match self.victims & self.seats_with_a_card() {
            0 => self.go_on(log),
            _ => self.wait_for(self.current, Phase::Steal),
        }
    }

    #[inline]
    fn seats_with_a_card(&self) -> u32 {
        self.seats_where(|player| player.hand.at_least(Cards::ONE_OF_EACH) != 0)
    }

    /// Calls `adjust` with what the robber's tile would pay, and gives a bit for each seat beside it.
    #[inline]
    fn adjust_robbed_income(&mut self, adjust: impl Fn(&mut Cards, Cards)) -> u32 {
        let Some(tile) = self.robber.map(|tile| &self.layout.tiles[tile]) else { return 0 };
        let mut near = 0;
        for corner in tile.corners {
            // An empty corner counts as seat 0's at level 0, which is quicker than a branch.
            let (seat, level) = self.pieces.seat_and_level(corner.into());
            adjust(&mut self.players[seat].income[usize::from(tile.roll)], tile.crop.times(level));
            near |= u32::from(level > 0) << seat;
        }
        near
    }

    pub(super) fn steal(&mut self, victim: Seat, log: &mut impl Log) {
        let weights = self.players[victim].hand.whole_cards().map(|count| count as usize);
        if let Some(resource) = self.thefts.weighted(&weights).map(|index| Resource::ALL[index]) {
            self.hand_over(victim, self.current, Cards::of(resource, 1));
            self.tell(log, self.current, Deed::Stole(victim, Some(resource)));
        } else {
            self.tell(log, self.current, Deed::StoleNothing(victim));
        }
        self.go_on(log);
    }
}
