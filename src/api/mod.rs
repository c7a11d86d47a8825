//! A game driven by requests: as typed calls, or as the JSON lines of `mapkey api`.
//!
//! The names follow the CatanAPI of <https://github.com/seansegal/tincisnotcatan>. For speed, or
//! to write a bot, use [`game`](crate::game) itself.
//!
//! ```
//! use mapkey::api::{Move, Session, Settings};
//!
//! let mut settings = Settings::default();
//! settings.num_players = 2;
//! let mut session = Session::new("friday".into());
//! session.set_settings(settings)?;
//! let (ann, _) = (session.add_player("Ann")?, session.add_player("Bo")?);
//! session.perform_action(ann, Move::StartGame)?;
//! assert_eq!(session.legal_actions(ann)?.len(), 54);
//!
//! let reply = session.answer(r#"{"request": "removePlayer", "id": 0}"#);
//! assert_eq!(reply, r#"{"ok":false,"error":"the game has started, so nobody can leave"}"#);
//! # Ok::<(), mapkey::game::Refusal>(())
//! ```

mod board;
mod follow_up;
mod moves;
mod request;
mod resources;
mod settings;
mod state;
mod translate;

use serde::{Deserialize, Serialize};

use crate::game::{Game, Refusal, Seat};
use crate::rng::Seed;
pub use board::{
    BoardState, BuildingState, IntersectionState, PathState, PortState, RoadState, TileState,
};
pub use follow_up::FollowUp;
pub use moves::{Move, Proposal};
pub use settings::Settings;
pub use state::{Hand, PlayerState, State, Stats};

const LONGEST_NAME: usize = 100;

/// A player, from [`Session::add_player`]. Ids count from 0, and none is given twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub u64);

/// One game, from its settings to its end. A refused call changes nothing.
#[derive(Clone, Debug)]
pub struct Session {
    default_seed: Seed,
    settings: Settings,
    /// In the order of play.
    players: Vec<(PlayerId, String)>,
    next_id: PlayerId,
    /// Absent until the settings are set or first needed.
    game: std::sync::OnceLock<Result<Game, Refusal>>,
    has_started: bool,
}

impl Session {
    /// A game with the default settings and no players. `seed` serves where the settings name
    /// none. Whoever knows it knows the dice, so no reply gives it away.
    pub fn new(seed: Seed) -> Self {
        Self {
            default_seed: seed,
            settings: Settings::default(),
            players: Vec::new(),
            next_id: PlayerId(0),
            game: Default::default(),
            has_started: false,
        }
    }

    /// Replaces all the settings, before the start.
    pub fn set_settings(&mut self, settings: Settings) -> Result<(), Refusal> {
        require!(!self.has_started, "the game has started, so its settings are fixed");
        let game = settings.game(self.default_seed)?;
        let (joined, seats) = (self.players.len(), settings.num_players);
        require!(joined <= seats, "{joined} players have joined, so {seats} seats are too few");
        (self.game, self.settings) = (Ok(game).into(), settings);
        Ok(())
    }

    /// Seats a player after those who have joined.
    pub fn add_player(&mut self, name: &str) -> Result<PlayerId, Refusal> {
        let (id, seats) = (self.next_id, self.settings.num_players);
        require!(!self.has_started, "the game has started, so nobody can join");
        require!(self.players.len() < seats, "all {seats} seats are taken");
        require!(!name.trim().is_empty(), "a player's name can't be empty");
        require!(
            name.chars().count() <= LONGEST_NAME,
            "a player's name has {LONGEST_NAME} characters at most"
        );
        self.players.push((id, name.to_owned()));
        self.next_id.0 += 1;
        Ok(id)
    }

    /// Frees a player's seat, before the start.
    pub fn remove_player(&mut self, player: PlayerId) -> Result<(), Refusal> {
        require!(!self.has_started, "the game has started, so nobody can leave");
        self.players.remove(self.seat_of(player)?);
        Ok(())
    }

    /// All that `player` may see.
    pub fn game_state(&self, player: PlayerId) -> Result<State, Refusal> {
        Ok(State::new(self, self.game()?.view(self.seat_of(player)?)))
    }

    /// What `player` may do now, as [`View::legal_actions`](crate::game::View::legal_actions).
    pub fn legal_actions(&self, player: PlayerId) -> Result<Vec<Move>, Refusal> {
        let view = self.game()?.view(self.seat_of(player)?);
        if !self.has_started {
            return Ok(self.check_full().map_or(Vec::new(), |()| vec![Move::StartGame]));
        }
        Ok(view
            .legal_actions()
            .into_iter()
            .filter_map(|action| self.to_move(view, action))
            .collect())
    }

    /// Makes a move for `player`.
    pub fn perform_action(&mut self, player: PlayerId, chosen: Move) -> Result<(), Refusal> {
        let seat = self.seat_of(player)?;
        if chosen == Move::StartGame {
            require!(!self.has_started, "the game has started already");
            self.check_full()?;
            self.has_started = true;
            return Ok(());
        }
        require!(self.has_started, "the game has not started; send startGame first");
        let action = self.to_action(self.game()?.view(seat), chosen)?;
        self.game.get_mut().into_iter().flatten().try_for_each(|game| game.apply(seat, action))
    }

    /// The JSON reply to a JSON request, on one line and without a line break.
    pub fn answer(&mut self, request: &str) -> String {
        request::answer(self, request)
    }

    fn game(&self) -> Result<&Game, Refusal> {
        self.game
            .get_or_init(|| self.settings.game(self.default_seed))
            .as_ref()
            .map_err(Refusal::clone)
    }

    fn check_full(&self) -> Result<(), Refusal> {
        let (joined, seats) = (self.players.len(), self.settings.num_players);
        require!(
            joined == seats,
            "{joined} of {seats} players have joined; add the rest, or lower numPlayers"
        );
        Ok(())
    }

    fn seat_of(&self, player: PlayerId) -> Result<Seat, Refusal> {
        let seat = self.players.iter().position(|&(id, _)| id == player);
        seat.ok_or_else(|| refusal!("there is no player {}", player.0))
    }

    /// Only for a seat that is taken, as all are once the game has started.
    fn id_of(&self, seat: Seat) -> PlayerId {
        self.players[seat].0
    }
}
