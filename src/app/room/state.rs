//! A table as its entries leave it.

use super::clock::{Clock, Time};
use super::history::{Note, Roll};
use super::player::Player;
use super::setup::Setup;
use super::terms::Terms;
use super::wish::Wish;
use crate::base::refusal::refusal;
use crate::play::game::{Refusal, Seat, Secret, View};
use crate::play::table::Table;

/// One table, from its lobby to the end of its game.
#[derive(Clone, Debug)]
pub struct Room {
    pub(super) setup: Setup,
    /// It in words, which every reply has.
    pub(super) terms: Terms,
    pub(super) secret: Secret,
    /// In the order of play, once it has started.
    pub(super) seats: Vec<Option<Player>>,
    /// In the lobby it is the game as it would begin.
    pub(super) table: Table,
    pub(super) has_started: bool,
    /// How many actions came before what the game is waiting for. Several players may answer one
    /// question, as in discarding.
    pub(super) asked_at: usize,
    pub(super) clock: Clock,
    pub(super) last_move: Time,
    /// The offers of the player whose turn it is.
    pub(super) offers_made: u32,
    pub(super) wishes: Vec<Wish>,
    /// Who was not asked about the offer on the table.
    pub(super) spared: Vec<Seat>,
    pub(super) undo: Option<UndoRequest>,
    pub(super) undos: usize,
    /// No undo goes back past this step: a time-out, a refused undo, or the end of a save.
    pub(super) settled_until: usize,
    pub(super) history: Vec<Note>,
    /// The newest of its rolls.
    pub(super) roll: Option<Roll>,
    pub(super) messages: usize,
    pub(super) setups: usize,
    pub(super) entries: usize,
    pub(super) rematch: Option<String>,
    pub(super) watchers: u32,
    pub(super) is_replay: bool,
}

#[derive(Clone, Debug)]
pub(super) struct UndoRequest {
    pub seat: Seat,
    pub agreed: Vec<Seat>,
}

impl Room {
    /// How many entries it has, which is the number of the next.
    pub fn entry_count(&self) -> usize {
        self.entries
    }

    /// How many actions there have been.
    pub fn step(&self) -> usize {
        self.table.record().actions.len()
    }

    /// Whether the game has begun.
    pub fn has_started(&self) -> bool {
        self.has_started
    }

    /// Whether the game has ended, by its rules or at the table's limit of moves.
    pub fn is_over(&self) -> bool {
        self.table.game().outcome().is_some() || self.is_cut_short()
    }

    pub(super) fn is_cut_short(&self) -> bool {
        let is_open = self.has_started && self.table.game().outcome().is_none();
        self.is_full() && is_open && !self.is_replay
    }

    /// The tiles of its board, by which its memory grows.
    pub fn size(&self) -> usize {
        self.setup.board.slot_list().len()
    }

    /// The seat of the person who is known by `key`.
    pub fn seat_of(&self, key: &str) -> Option<Seat> {
        self.players().find(|(_, player)| player.key.as_deref() == Some(key)).map(|(seat, _)| seat)
    }

    pub(super) fn own_seat(&self, key: &str) -> Result<Seat, Refusal> {
        self.seat_of(key).ok_or_else(|| refusal!(NoSeat, "you have no seat at this table"))
    }

    pub(super) fn public_view(&self) -> View<'_> {
        self.table.game().public_view()
    }

    pub(super) fn players(&self) -> impl Iterator<Item = (Seat, &Player)> {
        self.seats.iter().enumerate().filter_map(|(seat, player)| Some((seat, player.as_ref()?)))
    }

    pub(super) fn player(&self, seat: Seat) -> Result<&Player, Refusal> {
        let player = self.seats.get(seat).and_then(Option::as_ref);
        player.ok_or_else(|| refusal!(Unknown, "nobody sits in seat {seat}"))
    }

    pub(super) fn player_mut(&mut self, seat: Seat) -> Result<&mut Player, Refusal> {
        let player = self.seats.get_mut(seat).and_then(Option::as_mut);
        player.ok_or_else(|| refusal!(Unknown, "nobody sits in seat {seat}"))
    }

    pub(super) fn last_roll(&self) -> Option<Roll> {
        self.table.open_events(0).filter_map(|(_, event)| Roll::of(event)).last()
    }
}
