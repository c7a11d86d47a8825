//! All that there is to a game.

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::action::{Outcome, Phase};
use super::chance::Chance;
use super::decision::{Decision, Pending};
use super::layout::Layout;
use super::offer::Offer;
use super::pieces::Pieces;
use super::player::Player;
use super::seats::{Seat, Seats};
use crate::base::limits::{PLAYERS, check_land, check_sea};
use crate::base::refusal::{Refusal, require};
use crate::base::rng::Seed;
use crate::map::board::{Board, Colour, Resource, Topology};
use crate::map::rules::{Cards, Deck, RuleSet, Rules};

/// The most decisions that wait: a turn, and everyone's picks for gold.
const DEEPEST: usize = 1 + *PLAYERS.end();

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Turn {
    /// Set-up is 0.
    pub number: u32,
    /// Who rolls in it, and who has it now, which differ in a paired turn.
    pub roller: Seat,
    pub current: Seat,
    pub may_play_card: bool,
    pub may_move_ship: bool,
}

/// A game in progress, secrets and all. Copies share the board's tables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) layout: Arc<Layout>,
    pub(super) rules: Rules,
    pub(super) pieces: Pieces,
    pub(super) players: Vec<Player>,
    /// By seat.
    pub(super) colours: [Colour; Colour::ALL.len()],
    pub(super) bank: Cards,
    pub(super) deck: Deck,
    /// The robber's place among the land tiles.
    pub(super) robber: Option<usize>,
    /// The pirate's place among the sea tiles. It starts off the board.
    pub(super) pirate: Option<usize>,
    /// By [`Award`](super::Award).
    pub(super) holders: [Option<Seat>; 2],
    pub(super) turn: Turn,
    /// What the game waits for, and what comes after it, last first.
    pub(super) due: Pending,
    pub(super) later: ArrayVec<Pending, DEEPEST>,
    pub(super) rolls: [u32; 13],
    /// A bit for each throw that is left in a deck of dice.
    pub(super) dice_deck: u64,
    /// With balanced dice, the last sums, the newest first.
    pub(super) recent_rolls: [u8; 5],
    pub(super) chance: Chance,
}

impl Game {
    /// A game by the rules that the board states. It waits for the first settlement. The seed
    /// decides the dice, the deck, thefts and what the fog hides.
    pub fn new(board: &Board, seed: Seed) -> Result<Self, Refusal> {
        Self::with_rules(board, RuleSet::from(board.settings()).rules()?, seed)
    }

    /// A game by `rules` alone. [`RuleSet::on`] changes some of a board's rules and keeps the rest.
    pub fn with_rules(board: &Board, rules: Rules, seed: Seed) -> Result<Self, Refusal> {
        rules.check()?;
        check_land(board.land_count() + board.stack().len())?;
        if rules.has_ships() {
            check_sea(board.slot_list().iter().filter(|slot| slot.is_sea()).count())?;
        }
        require!(board.land_count() > 0, BadSetup, "the board has no land to play on");
        let layout = Layout::new(board, &rules);
        require!(
            layout.corners.iter().any(|corner| corner.is_start),
            BadSetup,
            "the rules have everyone start in the home zone, and the board has no corner there"
        );
        Ok(Self::on(Arc::new(layout), rules, seed))
    }

    /// A new game on the same board by the same rules, which is quicker than [`Game::new`].
    pub fn rematch(&self, seed: Seed) -> Self {
        let layout = Layout::at_the_start(&self.layout);
        Self { colours: self.colours, ..Self::on(layout, self.rules, seed) }
    }

    fn on(layout: Arc<Layout>, rules: Rules, seed: Seed) -> Self {
        Self {
            rules,
            pieces: Pieces::new(&layout, rules.players),
            players: vec![Player::new(&rules); rules.players],
            colours: std::array::from_fn(Colour::of_seat),
            bank: Cards::counted([rules.bank; Resource::COUNT]),
            deck: rules.deck(),
            robber: layout.robbers_start.filter(|_| rules.robber),
            pirate: None,
            holders: [None; 2],
            turn: Turn::default(),
            due: Pending { seats: Seats::only(0), decision: Decision::SetupSettlement },
            later: ArrayVec::new(),
            rolls: [0; 13],
            dice_deck: 0,
            recent_rolls: [0; 5],
            chance: Chance::new(seed),
            layout,
        }
    }

    /// Who should move, or `None` when the game is over. Where several may, as in discarding,
    /// it is the first in the order of play.
    #[inline]
    pub fn next_to_act(&self) -> Option<Seat> {
        self.due.seats.first_from(self.turn.current)
    }

    /// The board, without its ports if the rules have none. It shows the tiles that have been found
    /// under fog, and its [stack](crate::Template::stack) has the rest in no telling order.
    pub fn board(&self) -> &Board {
        &self.layout.board
    }

    /// The ids of the corners and edges, with those of the sea if the rules have ships.
    pub fn topology(&self) -> &Topology {
        self.layout.topology()
    }

    /// The rule set.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The colour of a seat's pieces.
    pub fn colour(&self, seat: Seat) -> Colour {
        self.colours[seat % self.colours.len()]
    }

    /// What the game is waiting for.
    #[inline]
    pub fn phase(&self) -> Phase {
        self.due.decision.phase()
    }

    /// The number of the turn, counting each player's from 1. Set-up is 0.
    pub fn turn(&self) -> u32 {
        self.turn.number
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        if let Decision::Over(outcome) = self.due.decision { Some(outcome) } else { None }
    }

    /// The points of `seat`, hidden ones too.
    #[inline]
    pub fn points(&self, seat: Seat) -> u32 {
        self.players.get(seat).map_or(0, |player| player.points + player.hidden_points(&self.rules))
    }

    pub(super) fn deck_size(&self) -> u32 {
        self.deck.iter().map(|&count| u32::from(count)).sum()
    }

    #[inline]
    pub(super) fn offer(&self) -> Option<&Offer> {
        if let Decision::Offer(offer) = &self.due.decision { Some(offer) } else { None }
    }

    /// Who can be robbed now.
    pub(super) fn victims(&self) -> Seats {
        if let Decision::Steal { victims, .. } = self.due.decision { victims } else { Seats::NONE }
    }

    /// The corner that a road of set-up must touch, if one is due from `seat`.
    #[inline]
    pub(super) fn setup_corner(&self, seat: Seat) -> Option<u16> {
        let Decision::SetupRoad { corner } = self.due.decision else { return None };
        (seat == self.turn.current).then_some(corner)
    }

    pub(super) fn all_but(&self, seat: Seat) -> Seats {
        self.seats_where(|_| true) - Seats::only(seat)
    }

    #[inline]
    pub(super) fn seats_where(&self, holds: impl Fn(&Player) -> bool) -> Seats {
        let players = self.players.iter().enumerate();
        players.fold(Seats::NONE, |seats, (seat, player)| seats.with(seat, holds(player)))
    }

    #[inline]
    pub(super) fn pay(&mut self, seat: Seat, cards: Cards) {
        self.players[seat].hand -= cards;
        self.bank += cards;
    }

    #[inline]
    pub(super) fn draw(&mut self, seat: Seat, cards: Cards) {
        self.bank -= cards;
        self.players[seat].hand += cards;
    }

    pub(super) fn hand_over(&mut self, from: Seat, to: Seat, cards: Cards) {
        self.players[from].hand -= cards;
        self.players[to].hand += cards;
    }
}
