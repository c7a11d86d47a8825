//! The game as one player sees it.

use super::action::{Action, Outcome, Phase};
use super::corner::Way;
use super::offer::Offer;
use super::pieces::Building;
use super::seats::Seat;
use super::standing::Standing;
use super::state::Game;
use crate::base::hex::Hex;
use crate::base::refusal::Refusal;
use crate::base::rng::Rng;
use crate::map::board::{Board, Colour, CornerId, EdgeId, Resource, Topology};
use crate::map::rules::{Amount, Cards, Development, Purchase, Rules};

/// What one seat may see: all but the others' cards, the deck, the fog and the dice to come.
///
/// ```
/// use mapkey::game::{Game, Rules};
///
/// let game = Game::new(&mapkey::Board::base(), 1.into())?;
/// assert_eq!(game.view(0).legal_actions().len(), 54);
/// assert!(game.view(1).legal_actions().is_empty());
/// # Ok::<(), mapkey::game::Refusal>(())
/// ```
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(super) game: &'a Game,
    pub(super) seat: Seat,
    has_open_hands: bool,
}

impl Game {
    /// What `seat` may see and do. A seat that is not in the game sees as an onlooker.
    #[inline]
    pub fn view(&self, seat: Seat) -> View<'_> {
        View { game: self, seat, has_open_hands: false }
    }

    /// What everyone can see.
    pub fn public_view(&self) -> View<'_> {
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

    /// The board, as [`Game::board`] shows it.
    pub fn board(self) -> &'a Board {
        self.game.board()
    }

    /// The ids of the corners and edges, with those of the sea if the rules have ships.
    pub fn topology(self) -> &'a Topology {
        self.game.topology()
    }

    /// The rule set.
    pub fn rules(self) -> &'a Rules {
        &self.game.rules
    }

    /// The colour of a seat's pieces.
    pub fn colour(self, seat: Seat) -> Colour {
        self.game.colour(seat)
    }

    /// What the game is waiting for.
    pub fn phase(self) -> Phase {
        self.game.phase()
    }

    /// The number of the turn; set-up is 0.
    pub fn turn(self) -> u32 {
        self.game.turn()
    }

    /// Whose turn it is, though others may have to move in it.
    pub fn current(self) -> Seat {
        self.game.turn.current
    }

    /// Whether [`View::current`] has the turn as the paired player, and so neither rolls nor offers.
    pub fn is_paired_turn(self) -> bool {
        self.game.is_paired_turn()
    }

    /// How the game ended, once it has.
    pub fn outcome(self) -> Option<Outcome> {
        self.game.outcome()
    }

    /// Whether this seat has a move to make.
    pub fn may_act(self) -> bool {
        self.game.may_act(self.seat)
    }

    /// The seats that the game is waiting for.
    pub fn waiting_for(self) -> impl Iterator<Item = Seat> + use<> {
        self.game.due.seats.iter()
    }

    /// Every legal move, but for offers, counter-offers, named rolls, and bank trades or Years of Plenty that are
    /// not in single whole cards. Discards and picks are a sample when there are fractions, or over 1,000.
    pub fn legal_actions(self) -> Vec<Action> {
        let mut actions = Vec::new();
        self.game.for_each_legal(self.seat, |_| true, |action| actions.push(action));
        actions
    }

    /// One of [`View::legal_actions`], each as likely as any other, without making the list.
    pub fn random_action(self, rng: &mut Rng) -> Option<Action> {
        self.may_act().then(|| self.game.random_action(self.seat, |_| true, rng))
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
        self.is_seated() && self.game.verify_means(self.seat, purchase).is_ok()
    }

    /// Whether a corner suits a settlement of this seat's, cards and turn aside.
    pub fn suits_settlement(self, corner: CornerId) -> bool {
        self.is_seated() && self.game.verify_corner_for(self.seat, corner).is_ok()
    }

    /// Whether an edge suits a road of this seat's, cards and turn aside.
    pub fn suits_road(self, edge: EdgeId) -> bool {
        self.is_seated() && self.game.verify_edge_for(self.seat, edge).is_ok()
    }

    /// Whether an edge suits a new ship of this seat's, cards and turn aside.
    pub fn suits_ship(self, edge: EdgeId) -> bool {
        self.is_seated() && self.game.verify_berth(self.seat, edge, None).is_ok()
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
        self.seat == self.game.turn.current
            && self.game.players[self.seat].ready[card as usize] > 0
            && self.game.verify_card(self.seat, card).is_ok()
    }

    /// This seat's points, with its point cards.
    pub fn points(self) -> u32 {
        self.game.points(self.seat)
    }

    /// How much this seat has to discard now.
    pub fn discard_due(self) -> Option<Amount> {
        (self.phase() == Phase::Discard && self.may_act()).then(|| self.game.discard_due(self.seat))
    }

    /// How many cards this seat has to pick for gold now.
    pub fn picks_due(self) -> Option<Amount> {
        (self.phase() == Phase::Gold && self.may_act()).then(|| self.game.picks_due())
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

    /// Where the pirate is, once it has first been moved.
    pub fn pirate(self) -> Option<Hex> {
        self.game.pirate.map(|sea| self.game.layout.seas[sea].hex)
    }

    /// Who can be robbed now.
    pub fn victims(self) -> impl Iterator<Item = Seat> + use<> {
        self.game.victims().iter()
    }

    /// The trade on the table, which is from [`View::current`].
    pub fn offer(self) -> Option<&'a Offer> {
        self.game.offer()
    }

    /// The building on a corner.
    pub fn building(self, corner: CornerId) -> Option<Building> {
        self.game.pieces.building(corner.0 as usize)
    }

    /// Whose road is on an edge.
    pub fn road(self, edge: EdgeId) -> Option<Seat> {
        self.game.pieces.owner(edge.0 as usize, Way::Road)
    }

    /// Whose ship is on an edge.
    pub fn ship(self, edge: EdgeId) -> Option<Seat> {
        self.game.pieces.owner(edge.0 as usize, Way::Ship)
    }

    /// How often each sum from 2 to 12 has been rolled.
    pub fn rolls(self) -> &'a [u32] {
        &self.game.rolls[2..]
    }
}
