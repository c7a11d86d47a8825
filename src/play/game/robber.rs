//! The robber, in each of its tempers.

use super::chance::Draw;
use super::decision::Decision;
use super::event::{EventKind, Log};
use super::seats::{Seat, Seats};
use super::state::Game;
use crate::map::board::Resource;
use crate::map::rules::Cards;

/// A friendly robber spares those who show fewer points.
const FAIR_GAME: u32 = 3;

impl Game {
    pub(super) fn move_robber_at_random(&mut self, log: &mut impl Log) {
        let on_land = self.count_robber_tiles();
        let choice = self.chance.thefts.below(on_land + self.count_pirate_tiles());
        match choice.checked_sub(on_land) {
            None => self.move_robber(self.nth_robber_tile(choice), log),
            Some(choice) => self.move_pirate(self.nth_pirate_tile(choice), log),
        }
    }

    pub(super) fn steal_at_random(&mut self, victims: Seats, log: &mut impl Log) {
        let victims = self.with_a_card(victims);
        let choice = self.chance.thefts.below(victims.len());
        self.steal(victims.nth(choice), log);
    }

    /// The opponents whom the robber must leave alone.
    pub(super) fn spared(&self) -> Seats {
        match self.rules.friendly_robber {
            true => {
                self.seats_where(|player| player.points < FAIR_GAME)
                    - Seats::only(self.turn.current)
            }
            false => Seats::NONE,
        }
    }

    /// One of the `spared` whom the robber would block on `tile`.
    pub(super) fn spared_at(&self, tile: usize, spared: Seats) -> Option<Seat> {
        let tile = Some(&self.layout.tiles[tile]).filter(|tile| tile.pips > 0)?;
        let owners = tile.corners.iter().filter_map(|&corner| self.pieces.building(corner.into()));
        owners.map(|building| building.seat()).find(|&seat| spared.contains(seat))
    }

    fn robber_tiles(&self, spared: Seats) -> impl Iterator<Item = usize> {
        (0..self.layout.tiles.len()).filter(move |&tile| {
            self.robber != Some(tile) && self.spared_at(tile, spared).is_none()
        })
    }

    #[inline]
    pub(super) fn count_robber_tiles(&self) -> usize {
        match self.spared() {
            _ if !self.rules.robber => 0,
            Seats::NONE => self.layout.tiles.len() - usize::from(self.robber.is_some()),
            spared => self.robber_tiles(spared).count(),
        }
    }

    #[inline]
    pub(super) fn nth_robber_tile(&self, n: usize) -> usize {
        match self.spared() {
            Seats::NONE => n + usize::from(self.robber.is_some_and(|robber| n >= robber)),
            spared => self.robber_tiles(spared).nth(n).unwrap_or(0),
        }
    }

    pub(super) fn move_robber(&mut self, tile: usize, log: &mut impl Log) {
        self.adjust_robbed_income(|income, crop| *income += crop);
        self.robber = Some(tile);
        let near = self.adjust_robbed_income(|income, crop| *income -= crop);
        self.emit(log, self.turn.current, EventKind::MovedRobber(self.layout.tiles[tile].hex));
        self.call_for_theft(near, false);
    }

    /// Any rival who is `near` the thief may be chosen.
    #[inline]
    pub(super) fn call_for_theft(&mut self, near: Seats, by_pirate: bool) {
        let victims = near - Seats::only(self.turn.current) - self.spared();
        self.due.decision = Decision::Steal { victims, by_pirate };
    }

    #[inline]
    pub(super) fn with_a_card(&self, seats: Seats) -> Seats {
        seats & self.seats_where(|player| player.hand.at_least(Cards::ONE_OF_EACH) != 0)
    }

    /// Calls `adjust` with what the robber's tile would pay, and gives the seats beside it.
    #[inline]
    fn adjust_robbed_income(&mut self, adjust: impl Fn(&mut Cards, Cards)) -> Seats {
        let Some(tile) = self.robber.map(|tile| &self.layout.tiles[tile]) else {
            return Seats::NONE;
        };
        let mut near = Seats::NONE;
        for corner in tile.corners {
            // An empty corner counts as seat 0's at level 0, which is quicker than a branch.
            let (seat, level) = self.pieces.seat_and_level(corner.into());
            adjust(&mut self.players[seat].income[usize::from(tile.roll)], tile.crop.times(level));
            near = near.with(seat, level > 0);
        }
        near
    }

    pub(super) fn steal(&mut self, victim: Seat, log: &mut impl Log) {
        let weights = self.players[victim].hand.whole_cards().map(|count| count as usize);
        let loot = match self.chance.given.take() {
            Some(Draw::Loot(loot)) => Some(loot),
            _ => self.chance.thefts.weighted(&weights).map(|index| Resource::ALL[index]),
        };
        if let Some(resource) = loot {
            self.hand_over(victim, self.turn.current, Cards::of(resource, 1));
            self.emit(log, self.turn.current, EventKind::Stole(victim, Some(resource)));
        } else {
            self.emit(log, self.turn.current, EventKind::StoleNothing(victim));
        }
        self.pop();
    }
}
