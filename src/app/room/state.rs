//! A table as its entries leave it.

use super::clock::{Clock, Time};
use super::entry::{Cause, Entry};
use super::history::{LogLine, Note, Part, Roll, parts};
use super::player::Player;
use super::setup::Setup;
use super::terms::Terms;
use crate::base::refusal::{refusal, require};
use crate::play::bots::Kind;
use crate::play::game::{Action, EventKind, Phase, Record, Refusal, Seat, Secret, View};
use crate::play::table::{Occupant, Table};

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

fn table_for(setup: &Setup, secret: Secret) -> Result<Table, Refusal> {
    let mut record = Record::new(setup.board.clone(), setup.rules, secret.seed(0));
    record.secret = Some(secret);
    Table::new(record).map_err(|error| refusal!(BadSetup, "{error}"))
}

impl Room {
    /// The table that these entries make, as it is served again from `now` on.
    pub fn of(
        entries: impl IntoIterator<Item = (Time, Entry)>,
        now: Time,
    ) -> Result<Self, Refusal> {
        let mut entries = entries.into_iter();
        let Some((_, Entry::Opened { setup, secret })) = entries.next() else {
            return Err(refusal!(Unreadable, "the table's first entry is missing"));
        };
        let setup = setup.migrated();
        let mut room = Self {
            seats: vec![None; setup.rules.players],
            table: table_for(&setup, secret)?,
            terms: Terms::from(&setup),
            setup,
            secret,
            has_started: false,
            asked_at: 0,
            clock: Clock::default(),
            last_move: 0,
            offers_made: 0,
            history: Vec::new(),
            roll: None,
            messages: 0,
            setups: 1,
            entries: 1,
            rematch: None,
            watchers: 0,
            is_replay: false,
        };
        entries.try_for_each(|(time, entry)| room.apply(entry, time))?;
        room.seats.iter_mut().flatten().for_each(|player| {
            (player.seen, player.has_arrived) = (now, false);
        });
        room.clock.resume(now);
        Ok(room)
    }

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

    /// Makes a change that was decided on at `time`. Only a damaged log has one that is refused.
    pub fn apply(&mut self, entry: Entry, time: Time) -> Result<(), Refusal> {
        self.entries += 1;
        match entry {
            Entry::Opened { .. } => Err(refusal!(Unreadable, "the table was opened twice")),
            Entry::SetUp(setup) => self.set_up(setup.migrated()),
            Entry::Seated { seat, name, colour, key, bot } => {
                require!(seat < self.seats.len(), Unknown, "there is no seat {seat}");
                self.seats[seat] = Some(Player {
                    name,
                    colour,
                    key,
                    bot,
                    has_stand_in: false,
                    wants_stand_in: false,
                    rank: self.entries,
                    acted_until: 0,
                    pages: 0,
                    seen: time,
                    has_arrived: true,
                });
                self.note_of_person("joined", seat, " joined")
            }
            Entry::Unseated { seat } => {
                self.note_of_person("left", seat, " left")?;
                self.seats[seat] = None;
                Ok(())
            }
            Entry::Restyled { seat, name, colour } => {
                let player = self.player_mut(seat)?;
                (player.name, player.colour) = (name, colour);
                Ok(())
            }
            Entry::Started { order } => self.start(&order, time),
            Entry::Acted { seat, action, cause } => self.act(seat, action, cause, time),
            Entry::Countered { seat, give, get } => {
                self.note("countered", seat, parts![" would give ", give, " for ", get])
            }
            Entry::Said { seat, text } => {
                self.messages += 1;
                self.note("chat", seat, parts![": ", text])
            }
            Entry::StoodIn { seat, asked } => {
                let player = self.player_mut(seat)?;
                (player.has_stand_in, player.wants_stand_in) = (true, asked);
                self.table.seat(seat, Occupant::Bot(Kind::Standard))?;
                self.note("stood-in", seat, parts![" is away, and a bot plays for them"])
            }
            Entry::Returned { seat } => {
                self.player_mut(seat)?.has_stand_in = false;
                self.table.seat(seat, Occupant::Person)?;
                if self.public_view().waiting_for().any(|due| due == seat) {
                    self.clock.resume(time);
                }
                self.note("returned", seat, parts![" is back"])
            }
            Entry::Relinked { host, seat, key } => {
                self.player_mut(seat)?.key = Some(key);
                let rest = parts![" made a new link for the seat of ", self.player(seat)?];
                self.note("relinked", host, rest)
            }
            Entry::Rematched { seat, table } => {
                self.rematch = Some(table);
                self.note("rematch", seat, parts![" wants a rematch"])
            }
        }
    }

    fn set_up(&mut self, setup: Setup) -> Result<(), Refusal> {
        self.table = table_for(&setup, self.secret)?;
        if self.seats.len() > setup.rules.players {
            self.seats.retain(Option::is_some);
        }
        self.seats.resize(setup.rules.players, None);
        self.terms = Terms::from(&setup);
        (self.setup, self.setups) = (setup, self.setups + 1);
        Ok(())
    }

    fn start(&mut self, order: &[Seat], time: Time) -> Result<(), Refusal> {
        let players = order.iter().map(|&seat| self.player(seat).cloned().map(Some));
        self.seats = players.collect::<Result<_, _>>()?;
        for seat in 0..self.setup.rules.players {
            if let Some(kind) = self.player(seat)?.bot {
                self.table.seat(seat, Occupant::Bot(kind))?;
            }
        }
        (self.has_started, self.last_move) = (true, time);
        self.ask(false, time);
        self.note("started", 0, parts![" goes first"])
    }

    fn act(&mut self, seat: Seat, action: Action, cause: Cause, time: Time) -> Result<(), Refusal> {
        let (view, first_event) = (self.public_view(), self.table.event_count());
        let (phase, turn) = (view.phase(), (view.turn(), view.current()));
        self.table.act(seat, &[action])?;
        let step = self.step();
        self.player_mut(seat)?.acted_until = step;
        if cause == Cause::Timeout {
            self.note("timeout", seat, parts![" ran out of time"])?;
        }
        for (number, event) in self.table.open_events(first_event) {
            if let EventKind::Rolled(sum) = event.kind {
                self.roll = Some(Roll { sum, dice: event.dice });
            }
            let is_trade = matches!(event.kind, EventKind::Traded(..) | EventKind::Finished(_));
            if cause != Cause::Counter || is_trade {
                self.history.push(Note::Event { number: number as u32, step: step as u32 });
            }
        }

        let view = self.table.game().public_view();
        let is_offer = matches!(action, Action::Offer { .. });
        self.offers_made += u32::from(is_offer && cause == Cause::Choice);
        if turn != (view.turn(), view.current()) {
            self.offers_made = 0;
        }
        self.last_move = time;
        let is_shared = phase == view.phase() && matches!(phase, Phase::Discard | Phase::Offer);
        if !is_shared {
            self.ask(cause == Cause::Timeout && seat == view.current(), time);
        } else if phase == Phase::Offer && view.waiting_for().eq([view.current()]) {
            self.wind_clock(false, time);
        }
        Ok(())
    }

    fn ask(&mut self, is_idle: bool, time: Time) {
        self.asked_at = self.step();
        self.wind_clock(is_idle, time);
    }

    fn wind_clock(&mut self, is_idle: bool, time: Time) {
        if let Some(timer) = self.setup.timer {
            self.clock.wind(timer, self.table.game().public_view(), is_idle, time);
        }
    }

    fn note_of_person(
        &mut self,
        kind: &'static str,
        seat: Seat,
        text: &str,
    ) -> Result<(), Refusal> {
        if self.player(seat)?.bot.is_some() { Ok(()) } else { self.note(kind, seat, parts![text]) }
    }

    /// A line that begins with a player's name.
    fn note(&mut self, kind: &'static str, seat: Seat, rest: Vec<Part>) -> Result<(), Refusal> {
        let line = LogLine {
            number: self.history.len(),
            step: self.step(),
            kind,
            seat: self.has_started.then_some(seat),
            parts: [parts![self.player(seat)?], rest].concat(),
            ..LogLine::default()
        };
        self.history.push(Note::Other(Box::new(line)));
        Ok(())
    }
}
