//! The base game on any board, as a pure state machine.
//!
//! [`Game`] knows everything. A [`View`] is what one player may see of it, and lists their moves.
//!
//! ```
//! use mapkey::game::{Game, Outcome, Rules};
//! use mapkey::{Board, Rng};
//!
//! let mut game = Game::new(&Board::base(), Rules::default(), "friday".into())?;
//! let mut rng = Rng::new(1.into());
//! while let Some(seat) = game.next_to_act() {
//!     let moves = game.view(seat).legal_actions();
//!     game.apply(seat, moves[rng.below(moves.len())])?;
//! }
//! assert!(matches!(game.outcome(), Some(Outcome::Won(_))));
//! # Ok::<(), mapkey::game::Refusal>(())
//! ```

#[macro_use]
mod refusal;

mod action;
mod apply;
pub(crate) mod bits;
mod building;
mod cards;
mod chain;
mod check;
mod dice;
mod discards;
mod event;
mod ground;
mod legal;
pub(crate) mod map;
mod player;
mod rates;
mod record;
mod rules;
mod stalemate;
mod standing;
#[cfg(test)]
mod tests;
mod view;

use std::sync::Arc;

use crate::board::{Board, CornerId, EdgeId};
use crate::hex::Hex;
use crate::limits::check_land;
use crate::rng::{Rng, Seed};
pub use action::{Action, Offer, Outcome, Phase};
pub use cards::{Amount, Cards};
pub use event::{Award, Deed, Event};
pub use ground::Building;
use ground::Ground;
use map::Map;
use player::Player;
pub use record::{Record, RecordError};
pub use refusal::Refusal;
pub use rules::{Development, Rules};
pub use standing::Standing;
pub use view::View;

/// A player's place in the order of play, from 0. See [`Colour::of_seat`](crate::Colour::of_seat).
pub type Seat = usize;

/// A game in progress, secrets and all. Copies share the board's tables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    map: Arc<Map>,
    rules: Rules,
    ground: Ground,
    players: Vec<Player>,
    bank: Cards,
    deck: rules::Deck,
    robber: Option<usize>,
    /// By [`Award`].
    holders: [Option<Seat>; 2],

    phase: Phase,
    turn: u32,
    current: Seat,
    /// A bit for each seat that the game is waiting for.
    waiting: u32,
    has_rolled: bool,
    may_play_card: bool,
    free_roads: u32,
    /// A bit for each opponent who had a whole card beside the robber when it last moved.
    victims: u32,
    offer: Offer,
    outcome: Option<Outcome>,
    rolls: [u32; 13],

    // Apart, so that buying or stealing doesn't change the dice to come.
    dice: Rng,
    draws: Rng,
    thefts: Rng,
}

impl Game {
    /// A game that waits for the first settlement. The seed decides the dice, the deck and thefts.
    pub fn new(board: &Board, rules: Rules, seed: Seed) -> Result<Self, Refusal> {
        rules.check()?;
        check_land(board.land_count())?;
        require!(board.land_count() > 0, "the board has no land to play on");
        Ok(Self::on(Arc::new(Map::new(board)), rules, seed))
    }

    /// A new game on the same board by the same rules, which is quicker than [`Game::new`].
    pub fn rematch(&self, seed: Seed) -> Self {
        Self::on(Arc::clone(&self.map), self.rules, seed)
    }

    fn on(map: Arc<Map>, rules: Rules, seed: Seed) -> Self {
        let [dice, draws, thefts] = [0, 1, 2].map(|stream| Rng::new(seed.child(stream)));
        Self {
            rules,
            ground: Ground::new(&map, rules.players),
            players: vec![Player::new(); rules.players],
            bank: Cards::counted([rules.bank; 5]),
            deck: rules.deck(),
            robber: map.fields.iter().rposition(|field| field.roll == 0),
            holders: [None; 2],
            phase: Phase::SetupSettlement,
            turn: 0,
            current: 0,
            waiting: 1,
            has_rolled: false,
            may_play_card: false,
            free_roads: 0,
            victims: 0,
            offer: Offer::default(),
            outcome: None,
            rolls: [0; 13],
            dice,
            draws,
            thefts,
            map,
        }
    }

    /// What `seat` may see and do. A seat that is not in the game sees as an onlooker.
    #[inline]
    pub fn view(&self, seat: Seat) -> View<'_> {
        View::new(self, seat)
    }

    /// What everyone can see.
    pub fn table(&self) -> View<'_> {
        self.view(self.rules.players)
    }

    /// Who should move, or `None` when the game is over. Where several may, as in discarding,
    /// it is the first in the order of play.
    #[inline]
    pub fn next_to_act(&self) -> Option<Seat> {
        let from_current = self.waiting >> self.current << self.current;
        let first = if from_current == 0 { self.waiting } else { from_current };
        (first != 0).then(|| first.trailing_zeros() as Seat)
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.map.board
    }

    /// The rule set.
    pub fn rules(&self) -> &Rules {
        &self.rules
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
        self.players
            .get(seat)
            .map_or(0, |player| self.public_points(seat) + player.holds(Development::Point))
    }

    #[inline]
    fn public_points(&self, seat: Seat) -> u32 {
        let player = &self.players[seat];
        let awards = self.holders.iter().filter(|&&holder| holder == Some(seat)).count();
        (player.settlements.len() + 2 * player.cities.len() + 2 * awards) as u32
    }

    fn robber_hex(&self) -> Option<Hex> {
        self.robber.map(|field| self.map.fields[field].hex)
    }

    fn deck_size(&self) -> u32 {
        self.deck.iter().map(|&count| u32::from(count)).sum()
    }

    fn ends(&self, edge: EdgeId) -> [CornerId; 2] {
        self.map.ends[edge.0 as usize].map(|corner| CornerId(corner.into()))
    }
}
