//! All that there is to a game.

use std::sync::Arc;

use super::action::{Offer, Outcome, Phase, Seat};
use super::layout::Layout;
use super::pieces::Pieces;
use super::player::Player;
use crate::board::{Board, Colour, Resource, Topology};
use crate::limits::{check_land, check_sea};
use crate::refusal::{Refusal, require};
use crate::rng::{Rng, Seed};
use crate::rules::{Cards, Deck, Rules};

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
    /// Whether the pirate has moved since the robber did.
    pub(super) has_pirate_moved: bool,
    /// By [`Award`](super::Award).
    pub(super) holders: [Option<Seat>; 2],
    pub(super) phase: Phase,
    pub(super) turn: u32,
    /// Who rolls in this turn, and who has it now, which differ in a paired turn.
    pub(super) roller: Seat,
    pub(super) current: Seat,
    /// A bit for each seat that the game is waiting for.
    pub(super) waiting: u32,
    pub(super) has_rolled: bool,
    pub(super) may_play_card: bool,
    pub(super) may_move_ship: bool,
    /// Who was doing what when picks for gold fell due.
    pub(super) interrupted: (Seat, Phase),
    pub(super) free_roads: u32,
    /// A bit for each opponent who could be robbed when the robber last moved.
    pub(super) victims: u32,
    pub(super) offer: Offer,
    pub(super) outcome: Option<Outcome>,
    pub(super) rolls: [u32; 13],
    /// With a deck of dice, a bit for each of the 36 throws that is still in it.
    pub(super) throws_left: u64,
    // Apart, so that buying or stealing doesn't change the dice to come.
    pub(super) dice: Rng,
    pub(super) draws: Rng,
    pub(super) thefts: Rng,
    pub(super) fog: Seed,
}

impl Game {
    /// A game that waits for the first settlement. The seed decides the dice, the deck, thefts
    /// and what the fog hides.
    ///
    /// It is played by `rules` alone. For those that the board states, see
    /// [`RuleSet`](super::RuleSet).
    pub fn new(board: &Board, rules: Rules, seed: Seed) -> Result<Self, Refusal> {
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
        let [dice, draws, thefts] = [0, 1, 2].map(|stream| Rng::new(seed.child(stream)));
        Self {
            rules,
            pieces: Pieces::new(&layout, rules.players),
            players: vec![Player::new(&rules); rules.players],
            colours: std::array::from_fn(Colour::of_seat),
            bank: Cards::counted([rules.bank; Resource::COUNT]),
            deck: rules.deck(),
            robber: layout.robbers_start.filter(|_| rules.robber),
            pirate: None,
            has_pirate_moved: false,
            holders: [None; 2],
            phase: Phase::SetupSettlement,
            turn: 0,
            roller: 0,
            current: 0,
            waiting: 1,
            has_rolled: false,
            may_play_card: false,
            may_move_ship: false,
            interrupted: (0, Phase::Main),
            free_roads: 0,
            victims: 0,
            offer: Offer::default(),
            outcome: None,
            rolls: [0; 13],
            throws_left: 0,
            dice,
            draws,
            thefts,
            fog: seed.child(3),
            layout,
        }
    }

    /// Who should move, or `None` when the game is over. Where several may, as in discarding,
    /// it is the first in the order of play.
    #[inline]
    pub fn next_to_act(&self) -> Option<Seat> {
        let from_current = self.waiting >> self.current << self.current;
        let first = if from_current == 0 { self.waiting } else { from_current };
        (first != 0).then(|| first.trailing_zeros() as Seat)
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
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The number of the turn, counting each player's from 1. Set-up is 0.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The points of `seat`, hidden ones too.
    #[inline]
    pub fn points(&self, seat: Seat) -> u32 {
        self.players.get(seat).map_or(0, |player| player.points + player.hidden_points(&self.rules))
    }

    pub(super) fn deck_size(&self) -> u32 {
        self.deck.iter().map(|&count| u32::from(count)).sum()
    }

    /// A bit for each seat but this one.
    pub(super) fn all_but(&self, seat: Seat) -> u32 {
        ((1 << self.players.len()) - 1) & !(1 << seat)
    }

    /// A bit for each seat of which `holds` is true.
    #[inline]
    pub(super) fn seats_where(&self, holds: impl Fn(&Player) -> bool) -> u32 {
        let players = self.players.iter().enumerate();
        players.fold(0, |seats, (seat, player)| seats | u32::from(holds(player)) << seat)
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
