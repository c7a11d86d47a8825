//! Placing pieces, in set-up and after it, and taking them away.

use super::action::{Phase, Seat};
use super::bits::ones;
use super::event::{Award, Deed, Log};
use super::state::Game;
use crate::board::{CornerId, EdgeId};
use crate::rules::{Cards, Purchase};

impl Game {
    pub(super) fn newest_settlement(&self, seat: Seat) -> u16 {
        self.players[seat].corners_of(Purchase::Settlement).last().copied().unwrap_or(0)
    }

    pub(super) fn build_road(&mut self, seat: Seat, edge: EdgeId, log: &mut impl Log) {
        let (ends, phase) = (self.layout.ends[edge.0 as usize], self.phase);
        self.pieces.put_road(&self.layout, seat, edge.0 as usize);
        let player = &mut self.players[seat];
        player.take_road();
        let before = player.network.longest();
        if self.rules.has_longest_road() {
            player.network.add(ends, ends.map(|end| self.pieces.is_passable(seat, end.into())));
        }
        let length = player.network.longest();
        self.tell(log, seat, Deed::BuiltRoad(edge, self.layout.ends_of(edge)));
        match phase {
            Phase::SetupRoad => return self.go_on_with_setup(log),
            Phase::FreeRoad => self.free_roads -= 1,
            _ => self.pay(seat, self.rules.price(Purchase::Road)),
        }
        if length > before && length >= self.rules.longest_road {
            self.review(Award::LongestRoad, log);
            self.claim_win(log);
        }
        if self.phase == Phase::FreeRoad {
            self.offer_free_road(log);
        }
    }

    pub(super) fn offer_free_road(&mut self, log: &mut impl Log) {
        let seat = self.current;
        if self.free_roads > 0
            && self.players[seat].left(Purchase::Road) > 0
            && !self.pieces.buildable_edges(seat).is_empty()
        {
            self.wait_for(seat, Phase::FreeRoad);
        } else {
            self.go_on(log);
        }
    }

    pub(super) fn build_settlement(&mut self, seat: Seat, id: CornerId, log: &mut impl Log) {
        let corner = id.0 as usize;
        self.pieces.put_settlement(&self.layout, seat, corner);
        let player = &mut self.players[seat];
        player.add_building(Purchase::Settlement, corner, &self.rules);
        player.rates = player.rates.least(self.layout.corners[corner].rates);
        self.adjust_income_at(seat, corner, |income, crop| *income += crop);
        self.tell(log, seat, Deed::BuiltSettlement(id));
        if self.phase == Phase::SetupSettlement {
            return self.go_on_from_setup_settlement(seat, corner, log);
        }
        self.pay(seat, self.rules.price(Purchase::Settlement));
        for rival in self.rivals_with_roads_to(seat, corner) {
            self.players[rival].network.cut(corner as u16);
            self.review(Award::LongestRoad, log);
        }
        self.claim_win(log);
    }

    fn go_on_from_setup_settlement(&mut self, seat: Seat, corner: usize, log: &mut impl Log) {
        if self.players[seat].corners_of(Purchase::Settlement).len() == 2 {
            let crops = self.layout.tiles_round(corner).map(|(_, tile)| tile.crop);
            self.collect(
                seat,
                crops.fold(Cards::NONE, |all, crop| all + crop).least(self.bank),
                log,
            );
        }
        if self.rules.setup_roads {
            self.wait_for(seat, Phase::SetupRoad);
        } else {
            self.go_on_with_setup(log);
        }
    }

    /// Those whose longest road a building on `corner` bears on.
    fn rivals_with_roads_to(
        &self,
        seat: Seat,
        corner: usize,
    ) -> impl Iterator<Item = Seat> + use<> {
        let reaching = (0..self.players.len())
            .fold(0, |seats, rival| seats | u32::from(self.pieces.reaches(rival, corner)) << rival);
        let rivals = if self.rules.has_longest_road() { reaching & self.all_but(seat) } else { 0 };
        ones(rivals.into())
    }

    /// Replaces the building of the level below with `building`.
    pub(super) fn upgrade(
        &mut self,
        seat: Seat,
        id: CornerId,
        building: Purchase,
        log: &mut impl Log,
    ) {
        let (corner, player) = (id.0 as usize, &mut self.players[seat]);
        player.remove_building(Purchase::PIECES[building.level() - 1], corner, &self.rules);
        player.add_building(building, corner, &self.rules);
        self.pieces.upgrade(corner);
        self.adjust_income_at(seat, corner, |income, crop| *income += crop);
        self.pay(seat, self.rules.price(building));
        let deed =
            if building == Purchase::City { Deed::BuiltCity(id) } else { Deed::BuiltTower(id) };
        self.tell(log, seat, deed);
        self.claim_win(log);
    }

    #[cold]
    pub(super) fn mortgage(&mut self, seat: Seat, id: CornerId, log: &mut impl Log) {
        let corner = id.0 as usize;
        let Some(building) = self.pieces.building(corner) else { return };
        self.pieces.remove_building(&self.layout, corner, self.players.len());
        self.adjust_income_at(seat, corner, |income, crop| *income -= crop.times(building.level()));
        let player = &mut self.players[seat];
        player.remove_building(building.kind(), corner, &self.rules);
        let ports = player.buildings().map(|corner| self.layout.corners[corner].rates);
        player.rates = ports.fold(self.layout.bank_rates, Cards::least);
        let paid = self.rules.mortgage(building.kind()).unwrap_or_default().least(self.bank);
        self.draw(seat, paid);
        self.tell(log, seat, Deed::Mortgaged(building.kind(), id, paid));
        for rival in self.rivals_with_roads_to(seat, corner) {
            self.players[rival].network.rejoin(|end| self.pieces.is_passable(rival, end.into()));
            self.review(Award::LongestRoad, log);
        }
    }

    /// Calls `adjust` with what each tile round `corner` pays a settlement, but for the robber's.
    #[inline]
    fn adjust_income_at(&mut self, seat: Seat, corner: usize, adjust: impl Fn(&mut Cards, Cards)) {
        for (_, tile) in self.layout.tiles_round(corner).filter(|&(at, _)| self.robber != Some(at))
        {
            adjust(&mut self.players[seat].income[usize::from(tile.roll)], tile.crop);
        }
    }
}
