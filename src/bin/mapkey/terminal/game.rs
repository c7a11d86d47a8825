//! Who is asked what, and when.

use std::io::Write;
use std::path::PathBuf;

use mapkey::app::text::{printable, quoted};
use mapkey::game::{Action, Outcome as Ending, Phase, Record, Refusal, Seat, View};
use mapkey::playtest::DEFAULT_TURNS;
use mapkey::table::{Occupant, Table};

use super::command::{self, Command};
use super::export::Export;
use super::guests::Guests;
use super::keyboard::Keyboard;
use super::log::Log;
use super::saves::Saves;
use super::screen::{self, Ids, Screen};
use super::{help, hint, moves};
use crate::bots::Contestant;
use crate::failure::{Failure, Outcome};
use crate::output::Out;

pub struct Options {
    pub turns: Option<u32>,
    pub step: bool,
    pub has_full_log: bool,
    pub save: Option<PathBuf>,
    /// The file that the game was loaded from, and what that holds.
    pub load: Option<(PathBuf, Record)>,
    pub state_dir: Option<PathBuf>,
    pub bots: Vec<(Seat, Contestant)>,
    pub has_open_hands: bool,
}

pub fn run(mut table: Table, options: &Options, out: &mut Out) -> Outcome {
    let mut game = TerminalGame {
        guests: Guests::seat(&mut table, &options.bots, options.has_open_hands)?,
        saves: Saves::new(options.save.clone(), options.load.clone())?,
        export: Export::new(options.state_dir.as_deref(), table.game())?,
        keyboard: Keyboard::new(),
        screen: Screen::default(),
        reader: sole_person(&table),
        log: Log::new(&table, options.has_full_log),
        last_turn: None,
        cleared_turn: 0,
        shown: None,
        table,
        options,
        out,
    };
    // Whatever stopped the game, it must not be lost.
    let played = game.play();
    game.guests.leave(&game.table);
    let concluded = if matches!(played, Err(Failure::Board(_))) { Ok(()) } else { game.conclude() };
    let record = game.table.record();
    let is_wanted = !record.is_of_bots_alone() || matches!(played, Err(Failure::Board(_)));
    let saved = game.saves.finish(record, is_wanted);
    played.and(saved).and(concluded)
}

fn sole_person(table: &Table) -> Option<Seat> {
    table.people().next().filter(|_| table.people().count() == 1)
}

/// One run of the program, which may be only a part of a game.
struct TerminalGame<'a> {
    table: Table,
    options: &'a Options,
    guests: Guests<'a>,
    keyboard: Keyboard,
    screen: Screen,
    saves: Saves,
    export: Export,
    out: &'a mut Out,
    /// The person whose secrets the log shows: the one who moved last.
    reader: Option<Seat>,
    log: Log,
    last_turn: Option<u32>,
    /// The latest turn that `--step` need not wait before.
    cleared_turn: u32,
    /// The length of the record when the table was last shown to a person.
    shown: Option<(usize, Option<Seat>)>,
}

enum Next {
    GoOn,
    Stop,
}

impl TerminalGame<'_> {
    fn play(&mut self) -> Outcome {
        if self.has_people() {
            writeln!(self.out, "{}", help::welcome(&self.table, self.options.has_open_hands))?;
        } else if self.options.has_open_hands {
            writeln!(self.out, "The hands are open: outside bots see everyone's cards.")?;
        }
        while let Some(seat) = self.table.game().next_to_act() {
            let turn = self.table.game().turn();
            let unattended = || (!self.has_people()).then(|| turn.saturating_add(DEFAULT_TURNS));
            self.last_turn = self.options.turns.or(self.last_turn).or_else(unattended);
            if self.is_out_of_turns() || self.keyboard.was_interrupted() {
                break;
            }
            let is_person = self.table.occupant(seat) == Some(Occupant::Person);
            let next = if self.options.step && turn > self.cleared_turn && !is_person {
                self.ask(None)?
            } else if self.table.play_automatic(seat) || self.guests.play(&mut self.table, seat)? {
                self.log().map(|()| Next::GoOn)?
            } else {
                self.ask(Some(seat))?
            };
            if let Next::Stop = next {
                break;
            }
            if self.table.game().turn() != turn {
                self.export.write(self.table.game());
            }
        }
        Ok(())
    }

    fn has_people(&self) -> bool {
        self.table.people().next().is_some()
    }

    fn is_out_of_turns(&self) -> bool {
        self.last_turn.is_some_and(|last| self.table.game().turn() > last)
    }

    fn log(&mut self) -> Outcome {
        Ok(self.log.show(&self.table, self.reader, self.out)?)
    }

    /// Reads and obeys one command: from `seat`, or from whoever is watching between turns.
    fn ask(&mut self, seat: Option<Seat>) -> Outcome<Next> {
        let (game, record) = (self.table.game(), self.table.record());
        let moment = (record.actions.len(), seat);
        if self.shown.replace(moment) != Some(moment) {
            self.export.write(game);
            if self.has_people() && !record.actions.is_empty() {
                self.saves.keep(record);
            }
            if let Some(seat) = seat {
                self.screen.introduce(&self.table, seat, self.out)?;
            }
        }
        let prompt = match seat {
            Some(seat) => help::prompt(game.view(seat)),
            None => format!(
                "`go` for turn {}, {}'s> ",
                game.turn(),
                game.colour(game.public_view().current())
            ),
        };
        let Some(line) = self.keyboard.read(&prompt, self.out)? else { return Ok(Next::Stop) };
        match self.obey_line(&line, seat) {
            Err(Failure::Usage(reason) | Failure::Board(reason)) => {
                writeln!(self.out, "Refused: {}", printable(&reason))?;
                Ok(Next::GoOn)
            }
            other => other,
        }
    }

    /// One by one, since refusing them together would give away a roll or a card.
    fn obey_line(&mut self, line: &str, seat: Option<Seat>) -> Outcome<Next> {
        let (mover, turn) = (self.table.game().next_to_act(), self.table.game().turn());
        for typed in command::split(line).map_err(Failure::Usage)? {
            if (self.table.game().next_to_act(), self.table.game().turn()) != (mover, turn) {
                let left = quoted(typed);
                return Err(Failure::Usage(format!("{left} came after your move had ended")));
            }
            let command = command::parse(typed, view_of(&self.table, seat.or(self.reader)));
            if let Next::Stop = self.obey(command.map_err(Failure::Usage)?, seat)? {
                return Ok(Next::Stop);
            }
        }
        Ok(Next::GoOn)
    }

    fn obey(&mut self, command: Command, seat: Option<Seat>) -> Outcome<Next> {
        let (game, out) = (self.table.game(), &mut *self.out);
        let view = view_of(&self.table, seat.or(self.reader));
        match (command, seat) {
            (Command::Nothing, _) => {}
            (Command::Quit, _) => return Ok(Next::Stop),
            (Command::Help, _) => out.write_all(help::commands(view).as_bytes())?,
            (Command::List, _) => screen::hand(view, out)?,
            (Command::Status, _) => screen::standings(&self.table, false, out)?,
            (Command::Board(ids), _) => self.screen.board(game, view, ids, out)?,
            (Command::Save(path), _) => self.saves.save(self.table.record(), path)?,
            (Command::Undo, _) => self.undo()?,
            (Command::Go, None) => self.cleared_turn = game.turn(),
            (_, None) => return Err(Failure::usage("the game is between turns; type `go`")),
            (Command::Moves, Some(_)) => moves::list(view, out)?,
            (Command::Hint(named), Some(seat)) => hint::give(&self.table, seat, &named, out)?,
            (Command::Leave, Some(seat)) => {
                writeln!(out, "A bot takes {}'s seat.", game.colour(seat))?;
                self.table.seat(seat, Occupant::Bot(Default::default())).map_err(Failure::usage)?;
                self.reader = sole_person(&self.table);
            }
            (Command::DeclineAll, Some(seat)) => {
                self.act(seat, |table| table.decline_offers(seat))?
            }
            (Command::Go, Some(seat)) => self.act(seat, |table| table.act(seat, &[Action::End]))?,
            (Command::Act(actions), Some(seat)) => {
                self.act(seat, |table| table.act(seat, &actions))?
            }
        }
        Ok(Next::GoOn)
    }

    fn act(&mut self, seat: Seat, make: impl FnOnce(&mut Table) -> Result<(), Refusal>) -> Outcome {
        self.reader = Some(seat);
        make(&mut self.table).map_err(Failure::usage)?;
        self.saves.keep(self.table.record());
        // One `go` both ends a person's turn and starts the next.
        let game = self.table.game();
        let is_between_turns =
            game.phase() == Phase::SpecialBuild || game.public_view().is_paired_turn();
        self.cleared_turn = game.turn() + u32::from(is_between_turns);
        self.log()
    }

    fn undo(&mut self) -> Outcome {
        let seat = self.table.undo().map_err(Failure::usage)?;
        let turn = self.table.game().turn();
        self.guests.start_afresh(&self.table);
        self.saves.keep(self.table.record());
        self.log.rewind(&self.table);
        (self.cleared_turn, self.shown) = (turn, None);
        let who = self.table.game().colour(seat);
        Ok(writeln!(
            self.out,
            "Undid {who}'s last move, and all that followed. It is turn {turn}."
        )?)
    }

    fn conclude(&mut self) -> Outcome {
        let game = self.table.game();
        self.export.write(game);
        let verdict = match game.outcome() {
            Some(Ending::Won(seat)) => {
                format!(
                    "{} wins with {} points, in turn {}.",
                    game.colour(seat),
                    game.points(seat),
                    game.turn()
                )
            }
            Some(Ending::NoRoom) => {
                let players = game.rules().players;
                self.out.flush()?;
                return Err(Failure::Board(format!(
                    "the board is too small for {players} players: no corner was left in set-up"
                )));
            }
            Some(_) => {
                format!("Nobody can reach {} points any more, so nobody wins.", game.rules().points)
            }
            None if self.is_out_of_turns() => {
                format!("Stopped after turn {}, with no winner.", game.turn() - 1)
            }
            None if self.has_people() => return Ok(self.out.flush()?),
            None => format!("Stopped in turn {}, with no winner.", game.turn()),
        };
        writeln!(self.out)?;
        self.screen.board(game, game.public_view(), Ids::None, self.out)?;
        screen::standings(&self.table, game.outcome().is_some() || !self.has_people(), self.out)?;
        writeln!(self.out, "\n{verdict}")?;
        self.out.flush()?;
        self.export.finish()
    }
}

/// What a person may see, or with `None`, what everyone may.
fn view_of(table: &Table, seat: Option<Seat>) -> View<'_> {
    seat.map_or(table.game().public_view(), |seat| table.game().view(seat))
}
