//! Placing buildings, in set-up and after it, and taking them away.

use super::corner::Way;
use super::decision::Decision;
use super::event::{Award, EventKind, Log};
use super::seats::{Seat, Seats};
use super::state::Game;
use crate::map::board::CornerId;
use crate::map::rules::{Cards, Purchase};

impl Game {
    pub(super) fn build_settlement(&mut self, seat: Seat, id: CornerId, log: &mut impl Log) {
        let corner = id.0 as usize;
        self.pieces.put_settlement(&self.layout, seat, corner);
        let player = &mut self.players[seat];
        player.add_building(Purchase::Settlement, corner, &self.rules);
        player.rates = player.rates.least(self.layout.corners[corner].rates);
        player.fleet.set_home(corner as u16, true, self.rules.open_rings);
        self.adjust_income_at(seat, corner, |income, crop| *income += crop);
        self.emit(log, seat, EventKind::BuiltSettlement(id));
        if self.rules.has_bonus() {
            self.claim_regions(seat, corner, log);
        }
        if self.turn.number == 0 {
            return self.go_on_from_setup_settlement(seat, corner, log);
        }
        self.pay(seat, self.rules.price(Purchase::Settlement));
        let mut has_changed = self.rules.has_ships() && self.rejoin_road_and_ship(seat, corner);
        for rival in self.rivals_with_roads_to(seat, corner).iter() {
            self.players[rival].network.cut(corner as u16);
            has_changed = true;
        }
        if has_changed {
            self.review(Award::LongestRoad, log);
        }
        self.claim_win(log);
    }

    fn go_on_from_setup_settlement(&mut self, seat: Seat, corner: usize, log: &mut impl Log) {
        self.ask(seat, Decision::Done);
        if self.rules.setup_roads {
            self.push(Seats::only(seat), Decision::SetupRoad { corner: corner as u16 });
        }
        if self.players[seat].corners_of(Purchase::Settlement).len() == 2 {
            let crops = self.layout.tiles_round(corner).map(|(_, tile)| tile.crop);
            self.collect(
                seat,
                crops.fold(Cards::NONE, |all, crop| all + crop).least(self.bank),
                log,
            );
            let gold = self.layout.tiles_round(corner).filter(|(_, tile)| tile.is_gold).count();
            self.grant_picks(seat, gold as u32);
            if self.rules.starting_city {
                self.upgrade(seat, CornerId(corner as u32), Purchase::City, log);
            }
        }
    }

    /// After a building of `seat` has come or gone. Says whether a road and a ship meet there.
    fn rejoin_road_and_ship(&mut self, seat: Seat, corner: usize) -> bool {
        let has = |way| self.pieces.has_way_at(&self.layout, seat, corner, way);
        let meet = self.rules.has_longest_road() && has(Way::Ship) && has(Way::Road);
        if meet {
            self.players[seat].network.rejoin(|end| self.pieces.junction(seat, end));
        }
        meet
    }

    /// Those whose longest road a building on `corner` bears on.
    fn rivals_with_roads_to(&self, seat: Seat, corner: usize) -> Seats {
        let rivals = if self.rules.has_longest_road() { self.all_but(seat) } else { Seats::NONE };
        rivals.iter().filter(|&rival| self.pieces.reaches(rival, corner)).collect()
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
        if self.turn.number > 0 {
            self.pay(seat, self.rules.price(building));
        }
        let kind = if building == Purchase::City {
            EventKind::BuiltCity(id)
        } else {
            EventKind::BuiltTower(id)
        };
        self.emit(log, seat, kind);
        self.claim_win(log);
    }

    #[cold]
    pub(super) fn mortgage(&mut self, seat: Seat, id: CornerId, log: &mut impl Log) {
        let corner = id.0 as usize;
        let Some(building) = self.pieces.building(corner) else { return };
        self.pieces.remove_building(&self.layout, corner);
        self.adjust_income_at(seat, corner, |income, crop| *income -= crop.times(building.level()));
        let player = &mut self.players[seat];
        player.remove_building(building.kind(), corner, &self.rules);
        player.fleet.set_home(corner as u16, false, self.rules.open_rings);
        let ports = player.buildings().map(|corner| self.layout.corners[corner].rates);
        player.rates = ports.fold(self.layout.bank_rates, Cards::least);
        let paid = self.rules.mortgage(building.kind()).unwrap_or_default().least(self.bank);
        self.draw(seat, paid);
        self.emit(log, seat, EventKind::Mortgaged(building.kind(), id, paid));
        let mut has_changed = self.rejoin_road_and_ship(seat, corner);
        for rival in self.rivals_with_roads_to(seat, corner).iter() {
            self.players[rival].network.rejoin(|end| self.pieces.junction(rival, end));
            has_changed = true;
        }
        if has_changed {
            self.review(Award::LongestRoad, log);
            self.claim_win(log);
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
