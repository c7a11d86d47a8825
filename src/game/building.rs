//! Placing pieces, in set-up and after it, and the awards.

use super::apply::Log;
use super::{Award, Cards, Deed, Game, Outcome, Phase, Seat};
use crate::board::{CornerId, EdgeId};

impl Game {
    #[inline]
    pub(super) fn roads_left(&self, seat: Seat) -> usize {
        self.rules.roads as usize - self.players[seat].roads.len()
    }

    #[inline]
    pub(super) fn settlements_left(&self, seat: Seat) -> usize {
        self.rules.settlements as usize - self.players[seat].settlements.len()
    }

    #[inline]
    pub(super) fn cities_left(&self, seat: Seat) -> usize {
        self.rules.cities as usize - self.players[seat].cities.len()
    }

    pub(super) fn newest_settlement(&self, seat: Seat) -> u16 {
        self.players[seat].settlements.last().copied().unwrap_or(0)
    }

    pub(super) fn build_road(&mut self, seat: Seat, edge: EdgeId, log: &mut impl Log) {
        let ends = self.map.ends[edge.0 as usize];
        self.ground.put_road(&self.map, seat, edge.0 as usize);
        let roads = &mut self.players[seat].roads;
        let before = roads.longest();
        roads.add(ends, ends.map(|end| self.ground.is_passable(seat, end.into())));
        let has_grown = roads.longest() > before;
        self.tell(log, seat, Deed::BuiltRoad(edge, self.ends(edge)));
        match self.phase {
            Phase::SetupRoad => return self.go_on_with_setup(log),
            Phase::FreeRoad => {
                self.free_roads -= 1;
                self.offer_free_road();
            }
            _ => self.pay(seat, Cards::ROAD),
        }
        if has_grown {
            self.review(Award::LongestRoad, log);
            self.claim_win(log);
        }
    }

    pub(super) fn offer_free_road(&mut self) {
        let seat = self.current;
        if self.free_roads > 0
            && self.roads_left(seat) > 0
            && !self.ground.road_sites(seat).is_empty()
        {
            self.wait_for(seat, Phase::FreeRoad);
        } else {
            self.resume();
        }
    }

    /// The snake draft: up the seats, then down.
    fn go_on_with_setup(&mut self, log: &mut impl Log) {
        let (placed, players) = (self.ground.pieces as usize / 2, self.players.len());
        if placed == 2 * players {
            return self.begin_turn(0, log);
        }
        self.current = placed.min(2 * players - 1 - placed);
        self.wait_for(self.current, Phase::SetupSettlement);
        if self.ground.open_corners().is_empty() {
            self.finish(Outcome::NoRoom, log);
        }
    }

    pub(super) fn build_settlement(&mut self, seat: Seat, corner: CornerId, log: &mut impl Log) {
        let index = corner.0 as usize;
        self.ground.put_settlement(&self.map, seat, index);
        let player = &mut self.players[seat];
        player.settlements.push(index as u16);
        player.rates = player.rates.least(self.map.sites[index].rates);
        self.raise_income(seat, index);
        self.tell(log, seat, Deed::BuiltSettlement(corner));
        if self.phase == Phase::SetupSettlement {
            if self.players[seat].settlements.len() == 2 {
                let fields = self.map.sites[index].fields.iter();
                let cards = fields.fold(Cards::NONE, |cards, &field| {
                    cards + self.map.fields[usize::from(field)].crop
                });
                self.collect(seat, cards.least(self.bank), log);
            }
            return self.wait_for(seat, Phase::SetupRoad);
        }
        self.pay(seat, Cards::SETTLEMENT);
        for rival in (0..self.players.len()).filter(|&rival| rival != seat) {
            if self.ground.reaches(rival, index) {
                self.players[rival].roads.cut(index as u16);
                self.review(Award::LongestRoad, log);
            }
        }
        self.claim_win(log);
    }

    pub(super) fn build_city(&mut self, seat: Seat, corner: CornerId, log: &mut impl Log) {
        let (index, player) = (corner.0 as u16, &mut self.players[seat]);
        let Some(at) = player.settlements.iter().position(|&settled| settled == index) else {
            return;
        };
        player.settlements.swap_remove(at);
        player.cities.push(index);
        self.ground.upgrade(index.into());
        self.raise_income(seat, index.into());
        self.pay(seat, Cards::CITY);
        self.tell(log, seat, Deed::BuiltCity(corner));
        self.claim_win(log);
    }

    fn raise_income(&mut self, seat: Seat, corner: usize) {
        for field in self.map.sites[corner].fields.iter().map(|&field| usize::from(field)) {
            if self.robber != Some(field) {
                let field = &self.map.fields[field];
                self.players[seat].income[usize::from(field.roll)] += field.crop;
            }
        }
    }

    /// The holder keeps an award while nobody beats them. Otherwise it needs a sole leader.
    pub(super) fn review(&mut self, award: Award, log: &mut impl Log) {
        let is_road = award == Award::LongestRoad;
        let size = |seat: Seat| {
            if is_road { self.players[seat].roads.longest() } else { self.players[seat].knights }
        };
        let fewest = if is_road { self.rules.longest_road } else { self.rules.largest_army };
        let best = (0..self.players.len()).map(size).fold(fewest, u32::max);
        let mut leaders = (0..self.players.len()).filter(|&seat| size(seat) == best);
        let old = self.holders[award as usize];
        let new = old
            .filter(|&holder| size(holder) == best)
            .or_else(|| leaders.next().filter(|_| leaders.next().is_none()));
        if new != old {
            self.holders[award as usize] = new;
            old.into_iter().for_each(|seat| self.tell(log, seat, Deed::Lost(award)));
            new.into_iter().for_each(|seat| self.tell(log, seat, Deed::Gained(award)));
        }
    }
}
