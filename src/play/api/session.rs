//! A table, and the players who gather at it.

use std::sync::OnceLock;

use super::moves::Move;
use super::roster::{Member, PlayerId, Roster};
use super::settings::Settings;
use super::state::State;
use crate::base::refusal::require;
use crate::base::rng::Seed;
use crate::play::bots::Kind;
use crate::play::game::{Event, Refusal, View};
use crate::play::playtest::DEFAULT_TURNS;
use crate::play::table::{Occupant, Table};

const LONGEST_NAME: usize = 100;

/// One game, from its settings to its end. A refused call changes nothing.
#[derive(Clone, Debug)]
pub struct Session {
    default_seed: Seed,
    settings: Settings,
    pub(super) roster: Roster,
    next_id: PlayerId,
    /// Absent until the settings are set or first needed.
    table: OnceLock<Result<Table, Refusal>>,
}

impl Session {
    /// A game with the default settings and no players. `seed` serves where the settings name
    /// none. Whoever knows it knows the dice, so no reply gives it away.
    pub fn new(seed: Seed) -> Self {
        let (settings, roster, table) = Default::default();
        Self { default_seed: seed, settings, roster, next_id: PlayerId(0), table }
    }

    /// Replaces all the settings, before the start.
    pub fn set_settings(&mut self, settings: Settings) -> Result<(), Refusal> {
        self.check_not_started("its settings are fixed")?;
        let table = settings.table(self.default_seed)?;
        let (joined, seats) = (self.roster.members.len(), table.game().rules().players);
        require!(
            joined <= seats,
            BadSetup,
            "{joined} players have joined, so {seats} seats are too few"
        );
        self.settings = settings.in_play(table.game().public_view());
        self.table = Ok(table).into();
        Ok(())
    }

    /// Seats a player after those who have joined.
    pub fn add_player(&mut self, name: &str) -> Result<PlayerId, Refusal> {
        self.add(name, None)
    }

    /// Seats a bot after those who have joined. It moves by itself, as soon as it may.
    pub fn add_bot(&mut self, name: &str, kind: Kind) -> Result<PlayerId, Refusal> {
        self.add(name, Some(kind))
    }

    fn add(&mut self, name: &str, bot: Option<Kind>) -> Result<PlayerId, Refusal> {
        let (id, seats) = (self.next_id, self.settings.num_players);
        self.check_not_started("nobody can join")?;
        require!(self.roster.members.len() < seats, NoneLeft, "all {seats} seats are taken");
        require!(!name.trim().is_empty(), Unreadable, "a player's name can't be empty");
        require!(
            name.chars().count() <= LONGEST_NAME,
            OverLimit,
            "a player's name has {LONGEST_NAME} characters at most"
        );
        self.roster.members.push(Member { id, name: name.to_owned(), bot });
        self.next_id.0 += 1;
        Ok(id)
    }

    /// Frees a player's seat, before the start.
    pub fn remove_player(&mut self, player: PlayerId) -> Result<(), Refusal> {
        self.check_not_started("nobody can leave")?;
        self.roster.members.remove(self.roster.seat_of(player)?);
        Ok(())
    }

    /// All that `player` may see.
    pub fn game_state(&self, player: PlayerId) -> Result<State, Refusal> {
        let view = self.view(player)?;
        Ok(State::new(&self.roster, self.settings.in_play(view), view))
    }

    /// What `player` may do now, as [`View::legal_actions`].
    pub fn legal_actions(&self, player: PlayerId) -> Result<Vec<Move>, Refusal> {
        let view = self.view(player)?;
        if !self.roster.has_started {
            return Ok(self.check_full().map_or(Vec::new(), |()| vec![Move::StartGame]));
        }
        Ok(self.roster.legal_moves(view))
    }

    /// The events from number `since` on, as `player` saw them. They are numbered from 0, and
    /// name players by their place in [`State::turn_order`].
    pub fn events(&self, player: PlayerId, since: usize) -> Result<Vec<(usize, Event)>, Refusal> {
        Ok(self.table()?.events(Some(self.roster.seat_of(player)?), since).collect())
    }

    /// Makes a move for `player`, and then the bots' moves that follow.
    pub fn perform_action(&mut self, player: PlayerId, chosen: Move) -> Result<(), Refusal> {
        let (view, has_started) = (self.view(player)?, self.roster.has_started);
        let seat = view.seat();
        let action = if chosen == Move::StartGame && !has_started {
            self.check_full().map(|()| None)?
        } else {
            require!(has_started, WrongMoment, "the game has not started; send startGame first");
            let is_bot = self.roster.members[seat].bot.is_some();
            require!(!is_bot, OutOfTurn, "player {} is a bot, and moves by itself", player.0);
            Some(self.roster.action_of(view, chosen)?)
        };
        self.roster.has_started = true;
        for table in self.table.get_mut().into_iter().flatten() {
            match action {
                Some(action) => table.act(seat, &[action])?,
                None => (0..).zip(&self.roster.members).try_for_each(|(seat, member)| {
                    table.seat(seat, member.bot.map_or(Occupant::Person, Occupant::Bot))
                })?,
            }
            table.play_bots(table.game().turn().saturating_add(DEFAULT_TURNS));
        }
        Ok(())
    }

    pub(super) fn table(&self) -> Result<&Table, Refusal> {
        let table = self.table.get_or_init(|| self.settings.table(self.default_seed));
        table.as_ref().map_err(Refusal::clone)
    }

    fn view(&self, player: PlayerId) -> Result<View<'_>, Refusal> {
        let seat = self.roster.seat_of(player)?;
        Ok(self.table()?.game().view(seat))
    }

    fn check_not_started(&self, so: &str) -> Result<(), Refusal> {
        require!(!self.roster.has_started, WrongMoment, "the game has started, so {so}");
        Ok(())
    }

    fn check_full(&self) -> Result<(), Refusal> {
        let (joined, seats) = (self.roster.members.len(), self.settings.num_players);
        require!(
            joined == seats,
            WrongMoment,
            "{joined} of {seats} players have joined; add the rest, or lower numPlayers"
        );
        Ok(())
    }
}
