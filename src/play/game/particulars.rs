//! The small public facts of a [`View`], which only a whole account of a position needs.

use super::action::Phase;
use super::bits::ones;
use super::corner::Way;
use super::decision::Decision;
use super::seats::Seat;
use super::view::View;

impl<'a> View<'a> {
    #[inline]
    fn decisions(self) -> impl Iterator<Item = &'a Decision> {
        self.game.later.iter().chain([&self.game.due]).map(|pending| &pending.decision)
    }

    #[inline]
    pub(crate) fn has_rolled(self) -> bool {
        self.turn() > 0 && !matches!(self.decisions().next(), Some(Decision::Roll))
    }

    #[inline]
    pub(crate) fn free_roads(self) -> u32 {
        let left = |it: &Decision| if let Decision::FreeRoads { left } = *it { left } else { 0 };
        self.decisions().map(left).sum::<u8>().into()
    }

    #[inline]
    pub(crate) fn may_play_a_card(self) -> bool {
        self.game.turn.may_play_card
    }

    #[inline]
    pub(crate) fn may_move_a_ship(self) -> bool {
        self.game.turn.may_move_ship
    }

    #[inline]
    pub(crate) fn is_awaited(self, seat: Seat) -> bool {
        self.game.due.seats.contains(seat)
    }

    /// How many development cards `seat` has got in this turn.
    #[inline]
    pub(crate) fn fresh_cards(self, seat: Seat) -> u32 {
        self.game.players[seat].fresh.into_iter().map(u32::from).sum()
    }

    pub(crate) fn new_regions(self, seat: Seat) -> u32 {
        self.game.players[seat].new_regions as u32
    }

    pub(crate) fn footholds(self, seat: Seat) -> &'a [u16] {
        &self.game.players[seat].footholds
    }

    /// For each sum from 2, its throws that are still in the deck of dice.
    pub(crate) fn throws_left(self) -> [u32; 11] {
        let mut left = [0; 11];
        ones(self.game.dice_deck).for_each(|throw| left[throw / 6 + throw % 6] += 1);
        left
    }

    /// With balanced dice, the last sums, the newest first.
    pub(crate) fn recent_rolls(self) -> [u8; 5] {
        self.game.recent_rolls
    }

    /// The edges of the ships that were built too lately to move.
    pub(crate) fn new_ships(self) -> impl Iterator<Item = usize> + 'a {
        self.game.players.iter().flat_map(|player| player.fleet.new_ships())
    }

    /// The edges of this seat's ships that may move now, and have somewhere to go.
    pub(crate) fn movable_ships(self) -> impl Iterator<Item = usize> + 'a {
        let berths = self.pieces().sites(self.seat, Way::Ship).len();
        let ships =
            self.game.departures(self.seat).take_while(move |_| self.phase() == Phase::Main);
        ships.filter(move |ship| ship.choices(berths) > 0).map(|ship| ship.from.into())
    }

    /// Visits the edges to which the ship on `from` may move.
    pub(crate) fn for_each_berth(self, from: u16, visit: impl FnMut(usize)) {
        if let Some(ship) = self.game.departures(self.seat).find(|ship| ship.from == from) {
            self.edges_for(Way::Ship).filter(|&edge| !ship.loses(edge)).for_each(visit);
        }
    }
}
