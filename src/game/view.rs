//! The game as one player sees it.

use super::bits::ones;
use super::ground::Ground;
use super::map::Map;
use super::{
    Action, Amount, Building, Cards, Development, Game, Offer, Outcome, Phase, Refusal, Rules,
    Seat, Standing,
};
use crate::board::{Board, CornerId, EdgeId, Resource};
use crate::hex::Hex;
use crate::rng::Rng;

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
}

impl<'a> View<'a> {
    #[inline]
    pub(super) fn new(game: &'a Game, seat: Seat) -> Self {
        Self { game, seat }
    }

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
        self.game.legal_actions(self.seat)
    }

    /// One of [`View::legal_actions`], each as likely as any other, without making the list.
    #[inline]
    pub fn random_action(self, rng: &mut Rng) -> Option<Action> {
        self.may_act().then(|| self.random_action_due(rng))
    }

    /// Why `action` would be refused, if it would.
    pub fn check(self, action: Action) -> Result<(), Refusal> {
        self.game.check(self.seat, action)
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
        let is_ready =
            self.game.players.get(self.seat).is_some_and(|player| player.ready[card as usize] > 0);
        is_ready
            && card != Development::Point
            && self.game.may_play_card
            && self.seat == self.game.current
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
        if self.seat < self.rules().players {
            self.game.bank_price(self.seat, give, amount)
        } else {
            Amount::ZERO
        }
    }

    /// How many development cards are left.
    pub fn deck_size(self) -> u32 {
        self.game.deck_size()
    }

    /// Where the robber is, unless it is still off the board.
    pub fn robber(self) -> Option<Hex> {
        self.game.robber_hex()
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
        self.game.ground.building(corner.0 as usize)
    }

    /// Whose road is on an edge.
    pub fn road(self, edge: EdgeId) -> Option<Seat> {
        self.game.ground.road(edge.0 as usize)
    }

    /// How often each sum from 2 to 12 has been rolled.
    pub fn rolls(self) -> &'a [u32] {
        &self.game.rolls[2..]
    }
}

/// The same public facts, in the forms that are quickest for our bots. Seats must be in the game.
impl<'a> View<'a> {
    /// For a seat that may act. Unwrapping an `Option<Action>` would cost a tenth of a move.
    #[inline]
    pub(crate) fn random_action_due(self, rng: &mut Rng) -> Action {
        self.game.random_action(self.seat, rng)
    }

    pub(crate) fn map(self) -> &'a Map {
        &self.game.map
    }

    pub(crate) fn ground(self) -> &'a Ground {
        &self.game.ground
    }

    #[inline]
    pub(crate) fn standing(self, seat: Seat) -> Standing {
        self.game.standing(seat)
    }

    #[inline]
    pub(crate) fn public_points(self, seat: Seat) -> u32 {
        self.game.public_points(seat)
    }

    pub(crate) fn road_length(self, seat: Seat) -> u32 {
        self.game.players[seat].roads.longest()
    }

    /// This seat's settlements, and its cities twice.
    pub(crate) fn levels(self) -> usize {
        let player = &self.game.players[self.seat];
        player.settlements.len() + 2 * player.cities.len()
    }

    /// The cards that are neither in the bank nor in this hand.
    pub(crate) fn held_by_others(self) -> Cards {
        Cards::counted([self.rules().bank; 5]) - self.bank() - self.hand()
    }

    pub(crate) fn rates(self) -> Cards {
        self.game.rates(self.seat)
    }

    pub(crate) fn robbed_field(self) -> Option<usize> {
        self.game.robber
    }

    pub(crate) fn settlements(self) -> &'a [u16] {
        &self.game.players[self.seat].settlements
    }

    pub(crate) fn buildings_of(self, seat: Seat) -> impl Iterator<Item = usize> + 'a {
        self.game.players[seat].buildings()
    }

    /// The corners that this seat's roads touch, most of them more than once.
    pub(crate) fn road_corners(self) -> impl Iterator<Item = usize> + 'a {
        self.game.players[self.seat].roads.corners()
    }

    /// How long this seat's longest road would be with one more on `edge`.
    pub(crate) fn road_length_with(self, edge: usize) -> u32 {
        let (mut roads, ends) = (self.game.players[self.seat].roads.clone(), self.map().ends[edge]);
        roads.add(ends, ends.map(|end| self.ground().is_passable(self.seat, end.into())));
        roads.longest()
    }
}
