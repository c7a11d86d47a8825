//! The game as one player sees it.

use super::action::{Action, Offer, Outcome, Phase, Seat};
use super::bits::ones;
use super::event::Award;
use super::layout::Layout;
use super::pieces::{Building, Pieces};
use super::standing::Standing;
use super::state::Game;
use super::wording::Vocabulary;
use crate::board::{Board, CornerId, EdgeId, Resource};
use crate::hex::Hex;
use crate::refusal::Refusal;
use crate::rng::Rng;
use crate::rules::{Amount, Cards, Deck, Development, Purchase, Rules};

/// What one seat may see: all but the others' cards, the deck, and the dice to come.
///
/// ```
/// use mapkey::game::{Game, Rules};
///
/// let game = Game::new(&mapkey::Board::base(), Rules::default(), 1.into())?;
/// assert_eq!(game.view(0).legal_actions().len(), 54);
/// assert!(game.view(1).legal_actions().is_empty());
/// # Ok::<(), mapkey::game::Refusal>(())
/// ```
#[derive(Clone, Copy)]
pub struct View<'a> {
    game: &'a Game,
    seat: Seat,
    has_open_hands: bool,
}

impl Game {
    /// What `seat` may see and do. A seat that is not in the game sees as an onlooker.
    #[inline]
    pub fn view(&self, seat: Seat) -> View<'_> {
        View { game: self, seat, has_open_hands: false }
    }

    /// What everyone can see.
    pub fn table(&self) -> View<'_> {
        self.view(self.rules.players)
    }

    /// As [`Game::view`], with everyone's cards face up: see [`View::open_hands`].
    pub fn open_view(&self, seat: Seat) -> View<'_> {
        View { game: self, seat, has_open_hands: true }
    }
}

impl<'a> View<'a> {
    /// Whose view it is.
    pub fn seat(self) -> Seat {
        self.seat
    }

    /// The board.
    pub fn board(self) -> &'a Board {
        self.game.board()
    }

    /// The rule set.
    pub fn rules(self) -> &'a Rules {
        &self.game.rules
    }

    /// What the game is waiting for.
    pub fn phase(self) -> Phase {
        self.game.phase
    }

    /// The number of the turn; set-up is 0.
    pub fn turn(self) -> u32 {
        self.game.turn
    }

    /// Whose turn it is, though others may have to move in it.
    pub fn current(self) -> Seat {
        self.game.current
    }

    /// Whether [`View::current`] has the turn as the paired player, and so neither rolls nor offers.
    pub fn is_paired_turn(self) -> bool {
        self.game.is_paired_turn()
    }

    /// How the game ended, once it has.
    pub fn outcome(self) -> Option<Outcome> {
        self.game.outcome
    }

    /// Whether this seat has a move to make.
    pub fn may_act(self) -> bool {
        self.game.may_act(self.seat)
    }

    /// The seats that the game is waiting for.
    pub fn waiting_for(self) -> impl Iterator<Item = Seat> + use<> {
        ones(self.game.waiting.into())
    }

    /// Every legal move, but for offers, named rolls, and bank trades or Years of Plenty that are
    /// not in single whole cards. Discards are a sample when there are fractions, or over 1,000.
    pub fn legal_actions(self) -> Vec<Action> {
        let mut actions = Vec::new();
        self.game.for_each_legal(self.seat, |action| actions.push(action));
        actions
    }

    /// One of [`View::legal_actions`], each as likely as any other, without making the list.
    #[inline]
    pub fn random_action(self, rng: &mut Rng) -> Option<Action> {
        self.may_act().then(|| self.game.random_action(self.seat, rng))
    }

    /// Why `action` would be refused, if it would.
    pub fn check(self, action: Action) -> Result<(), Refusal> {
        self.game.check(self.seat, action)
    }

    /// Whether this seat may make an offer to the others now.
    pub fn may_offer(self) -> bool {
        self.rules().player_trade
            && self.phase() == Phase::Main
            && self.may_act()
            && !self.is_paired_turn()
    }

    /// Whether this seat has the cards and the piece for something, whoever's move it is.
    pub fn can_afford(self, purchase: Purchase) -> bool {
        self.is_seated() && self.game.judge_means(self.seat, purchase).is_ok()
    }

    /// Whether a corner suits a settlement of this seat's, cards and turn aside.
    pub fn suits_settlement(self, corner: CornerId) -> bool {
        self.is_seated() && self.game.judge_corner_for(self.seat, corner).is_ok()
    }

    /// Whether an edge suits a road of this seat's, cards and turn aside.
    pub fn suits_road(self, edge: EdgeId) -> bool {
        self.is_seated() && self.game.judge_edge_for(self.seat, edge).is_ok()
    }

    /// Every seat's view, if this one is a [`Game::open_view`].
    pub fn open_hands(self) -> Option<impl Iterator<Item = View<'a>>> {
        let seats = 0..self.game.players.len();
        self.has_open_hands.then(|| seats.map(move |seat| self.game.view(seat)))
    }

    fn is_seated(self) -> bool {
        self.seat < self.game.players.len()
    }

    /// This seat's resources.
    #[inline]
    pub fn hand(self) -> Cards {
        self.game.players.get(self.seat).map_or(Cards::NONE, |player| player.hand)
    }

    /// How many of a development card this seat holds.
    pub fn holds(self, card: Development) -> u32 {
        self.game.players.get(self.seat).map_or(0, |player| player.holds(card))
    }

    /// Whether this seat holds such a card from an earlier turn, and has played none in this one.
    #[inline]
    pub fn may_play(self, card: Development) -> bool {
        self.seat == self.game.current
            && self.game.players[self.seat].ready[card as usize] > 0
            && self.game.judge_card(self.seat, card).is_ok()
    }

    /// This seat's points, with its point cards.
    pub fn points(self) -> u32 {
        self.game.points(self.seat)
    }

    /// How much this seat has to discard now.
    pub fn discard_due(self) -> Option<Amount> {
        (self.phase() == Phase::Discard && self.may_act()).then(|| self.game.discard_due(self.seat))
    }

    /// What is known of each player, in seat order.
    pub fn standings(self) -> impl ExactSizeIterator<Item = Standing> + 'a {
        (0..self.game.players.len()).map(move |seat| self.game.standing(seat))
    }

    /// What the bank holds.
    pub fn bank(self) -> Cards {
        self.game.bank
    }

    /// How much of `give` this seat would pay the bank for `amount` of another resource.
    pub fn bank_price(self, give: Resource, amount: Amount) -> Amount {
        if self.is_seated() { self.game.bank_price(self.seat, give, amount) } else { Amount::ZERO }
    }

    /// How many development cards are left.
    pub fn deck_size(self) -> u32 {
        self.game.deck_size()
    }

    /// Where the robber is, unless it is off the board or the rules have none.
    pub fn robber(self) -> Option<Hex> {
        self.game.robber.map(|tile| self.game.layout.tiles[tile].hex)
    }

    /// Who can be robbed now.
    pub fn victims(self) -> impl Iterator<Item = Seat> + use<> {
        ones(if self.phase() == Phase::Steal { self.game.victims.into() } else { 0 })
    }

    /// The trade on the table, which is from [`View::current`].
    pub fn offer(self) -> Option<Offer> {
        (self.phase() == Phase::Offer).then_some(self.game.offer)
    }

    /// The building on a corner.
    pub fn building(self, corner: CornerId) -> Option<Building> {
        self.game.pieces.building(corner.0 as usize)
    }

    /// Whose road is on an edge.
    pub fn road(self, edge: EdgeId) -> Option<Seat> {
        self.game.pieces.road(edge.0 as usize)
    }

    /// How often each sum from 2 to 12 has been rolled.
    pub fn rolls(self) -> &'a [u32] {
        &self.game.rolls[2..]
    }
}

/// The same public facts, in the forms that are quickest for our bots. Seats must be in the game.
impl<'a> View<'a> {
    /// For a seat that may act. Unwrapping an `Option<Action>` would cost a tenth of a move.
    #[inline(always)]
    pub(crate) fn random_action_but_mortgages(self, rng: &mut Rng) -> Action {
        self.game.random_action_but_mortgages(self.seat, rng)
    }

    pub(crate) fn for_each_legal(self, visit: impl FnMut(Action)) {
        self.game.for_each_legal(self.seat, visit);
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
        self.game.judge(self.seat, action).is_ok()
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

    #[inline]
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

    /// How long this seat's longest road would be with one more on `edge`.
    pub(crate) fn road_length_with(self, edge: usize) -> u32 {
        let (mut roads, ends) =
            (self.game.players[self.seat].network.clone(), self.layout().ends[edge]);
        roads.add(ends, ends.map(|end| self.pieces().is_passable(self.seat, end.into())));
        roads.longest()
    }
}
