//! The facts of a [`View`] in the forms that are quickest for our bots. Seats must be in the game.

use arrayvec::ArrayVec;

use super::action::{Action, Phase};
use super::corner::Way;
use super::event::Award;
use super::fault::Checked;
use super::layout::Layout;
use super::moves::MoveKind;
use super::pieces::Pieces;
use super::seats::Seat;
use super::standing::Standing;
use super::state::Game;
use super::view::View;
use super::wording::Vocabulary;
use crate::base::refusal::Refusal;
use crate::base::rng::Rng;
use crate::map::board::{CornerId, EdgeId, Resource};
use crate::map::rules::{Cards, Deck, Development, Purchase};

impl<'a> View<'a> {
    /// For a seat that may act. Unwrapping an `Option<Action>` would cost a tenth of a move.
    #[inline(always)]
    pub(crate) fn random_action_but_mortgages(self, rng: &mut Rng) -> Action {
        self.game.random_action(self.seat, |kind| kind != MoveKind::Mortgage, rng)
    }

    pub(crate) fn for_each_legal(
        self,
        wanted: impl Fn(MoveKind) -> bool,
        visit: impl FnMut(Action),
    ) {
        self.game.for_each_legal(self.seat, wanted, visit);
    }

    /// The moves that would make a purchase after set-up, if this seat had the cards.
    pub(crate) fn sites(self, purchase: Purchase) -> impl Iterator<Item = Action> + 'a {
        let count = self.game.count_sites(self.seat, purchase);
        (0..count).map(move |n| self.game.nth_site(self.seat, purchase, n))
    }

    /// A whole game that fits this view, with the hidden cards dealt by `hands` and by chance.
    pub(crate) fn imagine(self, hands: impl Fn(Seat) -> [Cards; 2], rng: &mut Rng) -> Game {
        self.game.imagined_by(self.seat, hands, rng)
    }

    /// A game on this board by these rules, before its first move.
    pub(crate) fn fresh_game(self) -> Game {
        self.game.rematch(0.into())
    }

    /// The development cards that this seat has neither held nor seen played.
    pub(crate) fn unseen_cards(self) -> Deck {
        self.game.unseen_cards(self.seat)
    }

    pub(crate) fn holds_award(self, award: Award) -> bool {
        self.game.holds_award(self.seat, award)
    }

    pub(crate) fn is_legal(self, action: Action) -> bool {
        self.game.verify(self.seat, action).is_ok()
    }

    /// Why this seat lacks the piece or the cards for something, if it does.
    pub(crate) fn check_means(self, purchase: Purchase) -> Result<(), Refusal> {
        self.in_words(self.game.verify_means(self.seat, purchase))
    }

    /// Why this seat can make no counter-offer now, whatever its terms.
    pub(crate) fn check_countering(self) -> Result<(), Refusal> {
        self.in_words(self.game.verify_countering(self.seat))
    }

    fn in_words(self, verdict: Checked) -> Result<(), Refusal> {
        verdict.map_err(|fault| self.game.refusal(&Vocabulary::OURS, self.seat, Action::Buy, fault))
    }

    /// The edges of one longest chain of a seat's roads and ships.
    pub(crate) fn route(self, seat: Seat) -> Vec<EdgeId> {
        let edge = |[from, to]: [u16; 2]| {
            self.topology().edge_between(CornerId(from.into()), CornerId(to.into()))
        };
        self.game.players[seat].network.route().into_iter().filter_map(edge).collect()
    }

    pub(crate) fn check_in(self, words: &Vocabulary, action: Action) -> Result<(), Refusal> {
        self.game.check_in(words, self.seat, action)
    }

    pub(crate) fn layout(self) -> &'a Layout {
        &self.game.layout
    }

    pub(crate) fn pieces(self) -> &'a Pieces {
        &self.game.pieces
    }

    #[inline(always)]
    pub(crate) fn standing(self, seat: Seat) -> Standing {
        self.game.standing(seat)
    }

    #[inline]
    pub(crate) fn public_points(self, seat: Seat) -> u32 {
        self.game.players[seat].points
    }

    pub(crate) fn knights(self, seat: Seat) -> u32 {
        self.game.players[seat].knights
    }

    pub(crate) fn road_length(self, seat: Seat) -> u32 {
        self.game.players[seat].network.longest()
    }

    /// The corners at which one longest chain of this seat's ends. A ring has none.
    #[inline]
    pub(crate) fn road_tips(self) -> ArrayVec<u16, 2> {
        self.game.players[self.seat].network.tips()
    }

    /// What each roll pays this seat, with the robber's tile left out.
    pub(crate) fn income(self) -> &'a [Cards; 13] {
        &self.game.players[self.seat].income
    }

    #[inline]
    pub(crate) fn development_cards(self, seat: Seat) -> u32 {
        self.game.players[seat].development_cards()
    }

    /// How many of a piece this seat has yet to build, or how many cards the deck has.
    pub(crate) fn left(self, purchase: Purchase) -> u32 {
        self.game.left(self.seat, purchase)
    }

    /// How many of a development card this seat held before this turn.
    pub(crate) fn holds_ready(self, card: Development) -> u32 {
        self.game.players[self.seat].ready[card as usize].into()
    }

    /// The cards that are neither in the bank nor in this hand.
    pub(crate) fn held_by_others(self) -> Cards {
        Cards::counted([self.rules().bank; Resource::COUNT]) - self.bank() - self.hand()
    }

    pub(crate) fn rates(self) -> Cards {
        self.game.rates(self.seat)
    }

    pub(crate) fn robbed_tile(self) -> Option<usize> {
        self.game.robber
    }

    /// The corners of this seat's buildings of one kind.
    pub(crate) fn corners_of(self, building: Purchase) -> &'a [u16] {
        self.game.players[self.seat].corners_of(building)
    }

    pub(crate) fn buildings_of(self, seat: Seat) -> impl Iterator<Item = usize> + 'a {
        self.game.players[seat].buildings()
    }

    /// The ships that this seat may move now.
    pub(crate) fn loose_ships(self) -> impl Iterator<Item = usize> + 'a {
        let ships = self.game.departures(self.seat).map(|ship| ship.from.into());
        ships.take_while(move |_| self.phase() == Phase::Main && self.may_act())
    }

    /// Whether nothing keeps such a piece off an edge that can hold one.
    #[inline]
    pub(crate) fn is_clear(self, edge: u16, way: Way) -> bool {
        self.pieces().is_free(edge.into())
            && (way == Way::Road || !self.pieces().is_beside_pirate(edge.into()))
    }

    /// Whether this seat may lay such a piece from `corner`, after set-up.
    #[inline]
    pub(crate) fn leads_on(self, corner: usize, way: Way) -> bool {
        self.pieces().leads_on(self.layout(), self.seat, corner, way)
    }

    /// The corners of this seat's roads, ships and buildings.
    #[inline]
    pub(crate) fn own_corners(self) -> impl Iterator<Item = usize> + 'a {
        let unlinked = self
            .buildings_of(self.seat)
            .filter(move |&corner| !self.pieces().reaches(self.seat, corner));
        self.pieces().road_corners(self.seat).iter().chain(unlinked)
    }

    /// The edges that suit such a piece of this seat's after set-up.
    pub(crate) fn edges_for(self, way: Way) -> impl Iterator<Item = usize> + 'a {
        self.pieces().sites(self.seat, way).iter()
    }

    /// The pirate's place among the sea tiles.
    pub(crate) fn pirates_tile(self) -> Option<usize> {
        self.game.pirate
    }

    /// What a settlement on `corner` would earn this seat as a new region's.
    #[inline]
    pub(crate) fn bonus_at(self, corner: usize) -> u32 {
        self.bonus_for(self.seat, corner)
    }

    #[inline]
    pub(crate) fn bonus_for(self, seat: Seat, corner: usize) -> u32 {
        if self.rules().has_bonus() { self.game.bonus_at(seat, corner) } else { 0 }
    }

    /// How long this seat's longest road would be with one more piece on `edge`.
    pub(crate) fn road_length_with(self, edge: usize, way: Way) -> u32 {
        let (mut roads, ends) =
            (self.game.players[self.seat].network.clone(), self.layout().ends[edge]);
        roads.add(ends, way, ends.map(|end| self.pieces().junction(self.seat, end)));
        roads.longest()
    }
}
