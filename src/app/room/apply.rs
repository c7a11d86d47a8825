//! What each entry does to a table.

use super::clock::{Clock, Time};
use super::entry::{Cause, Entry};
use super::history::{LogLine, Note, Part, Roll, parts};
use super::player::Player;
use super::setup::Setup;
use super::state::{Room, UndoRequest};
use super::terms::Terms;
use super::wish::Wish;
use crate::base::refusal::{refusal, require};
use crate::play::bots::Kind;
use crate::play::game::{Action, EventKind, Phase, Record, Refusal, Seat, Secret};
use crate::play::table::{Occupant, Table};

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
            wishes: Vec::new(),
            spared: Vec::new(),
            undo: None,
            undos: 0,
            settled_until: 0,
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
                    wishes_made: 0,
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
            Entry::Resumed { save } => self.resume(&save, time),
            Entry::UndoAsked { seat } => {
                self.undo = Some(UndoRequest { seat, agreed: Vec::new() });
                self.note("undo-asked", seat, parts![" asks to take a move back"])
            }
            Entry::UndoAnswered { seat, agrees: true } => {
                self.undo.iter_mut().for_each(|request| request.agreed.push(seat));
                Ok(())
            }
            Entry::UndoAnswered { seat, agrees: false } => {
                (self.undo, self.settled_until) = (None, self.step());
                self.note("undo-refused", seat, parts![" wants the move to stand"])
            }
            Entry::Undone { seat, step } => self.go_back(seat, step, time),
            Entry::Wished(wish) => self.post(wish),
            Entry::WishRefused { seat, of } => {
                self.wishes.retain(|wish| wish.seat != of || seat != of);
                self.wishes
                    .iter_mut()
                    .filter(|it| it.seat == of)
                    .for_each(|it| it.declined.push(seat));
                Ok(())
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
        let goal = format!(" goes first. {} points win", self.setup.rules.points);
        if self.step() == 0 { self.note("started", 0, parts![goal]) } else { Ok(()) }
    }

    fn resume(&mut self, save: &str, time: Time) -> Result<(), Refusal> {
        let table = Record::from_json(save).and_then(Table::new);
        self.table = table.map_err(|error| refusal!(Unreadable, "{error}"))?;
        let note =
            |number| Note::Event { number: number as u32, step: self.table.step_of(number) as u32 };
        self.history.extend((0..self.table.event_count()).map(note));
        (self.roll, self.settled_until) = (self.last_roll(), self.step());
        self.start(&Vec::from_iter(0..self.seats.len()), time)
    }

    /// The history keeps its lines, since the pages have them.
    fn go_back(&mut self, seat: Seat, step: usize, time: Time) -> Result<(), Refusal> {
        require!(step < self.step(), Unreadable, "there is no step {step} to go back to");
        let first = self.history.partition_point(|note| note.step() <= step);
        let lines =
            self.lines(None, first).map(|line| Note::Other(Box::new(LogLine { step, ..line })));
        let lines = Vec::from_iter(lines);
        self.history.splice(first.., lines);
        self.table.go_back(step)?;
        self.seats.iter_mut().flatten().for_each(|it| it.acted_until = it.acted_until.min(step));
        (self.undo, self.undos, self.last_move) = (None, self.undos + 1, time);
        self.wishes.clear();
        self.ask(false, time);
        self.note("undone", seat, parts![" took a move back"])
    }

    fn post(&mut self, wish: Wish) -> Result<(), Refusal> {
        let (seat, give) = (wish.seat, wish.give);
        let get = if wish.get.is_empty() { "any card".into() } else { Part::from(wish.get) };
        self.player_mut(seat)?.wishes_made += 1;
        self.wishes.retain(|other| other.seat != seat);
        self.wishes.push(wish);
        self.note("offered", seat, parts![" would give ", give, " for ", get])
    }

    /// `last` is whose turn it was before the move.
    fn tidy_wishes(&mut self, last: (u32, Seat)) {
        let (game, view) = (self.table.game(), self.table.game().public_view());
        let is_new_turn = last != (view.turn(), view.current());
        self.wishes.retain(|wish| {
            let (own, has_passed) =
                (game.view(wish.seat), [last.1, view.current()].contains(&wish.seat));
            let has_cards = wish.give.cards().all(|(card, count)| own.holds(card) >= count);
            own.hand().covers(wish.give.resources()) && has_cards && !(is_new_turn && has_passed)
        });
        if is_new_turn {
            self.offers_made = 0;
            self.seats.iter_mut().flatten().for_each(|player| player.wishes_made = 0);
        }
    }

    fn act(&mut self, seat: Seat, action: Action, cause: Cause, time: Time) -> Result<(), Refusal> {
        let (view, first_event) = (self.public_view(), self.table.event_count());
        let (phase, turn) = (view.phase(), (view.turn(), view.current()));
        match cause {
            Cause::Unasked => self.table.make(seat, action, false)?,
            _ => self.table.act(seat, &[action])?,
        }
        if self.player(seat)?.is_played_by_hand() {
            self.undo = None;
        }
        let step = self.step();
        self.player_mut(seat)?.acted_until = step;
        if cause == Cause::Timeout {
            self.settled_until = step;
            self.note("timeout", seat, parts![" ran out of time"])?;
        }
        for (number, event) in self.table.open_events(first_event) {
            self.roll = Roll::of(event).or(self.roll);
            let is_trade = matches!(event.kind, EventKind::Traded(..) | EventKind::Finished(_));
            if matches!(cause, Cause::Choice | Cause::Timeout) || is_trade {
                self.history.push(Note::Event { number: number as u32, step: step as u32 });
            }
        }

        let is_offer = matches!(action, Action::Offer { .. });
        self.offers_made += u32::from(is_offer && cause == Cause::Choice);
        self.spared.retain(|_| !is_offer);
        self.spared.extend((cause == Cause::Unasked).then_some(seat));
        self.tidy_wishes(turn);
        let view = self.table.game().public_view();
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
