//! The game in the terminal: who is asked what, and when.

mod command;
mod export;
mod help;
mod keyboard;
mod moves;
mod places;
mod saves;
mod screen;
mod table;
mod words;

use std::io::Write;
use std::path::PathBuf;

use mapkey::Colour;
use mapkey::game::{Action, Game, Outcome as Ending, Phase, Record, Seat};
use mapkey::playtest::DEFAULT_TURNS;
use mapkey::text::printable;

use super::failure::{Failure, Outcome};
use super::output::Out;
use command::Command;
use export::Export;
use keyboard::Keyboard;
use saves::Saves;
pub use saves::command_to_load;
use screen::{Ids, Screen};
use table::Table;

pub struct Options {
    pub turns: Option<u32>,
    pub step: bool,
    pub save: Option<PathBuf>,
    /// The file that the game was loaded from, and what that holds.
    pub load: Option<(PathBuf, Record)>,
    pub state_dir: Option<PathBuf>,
}

/// Plays on from `game`, which is where `record` leads.
pub fn run(record: Record, game: Game, options: &Options, out: &mut Out) -> Outcome {
    let table = Table::new(record, game);
    let mut sitting = Sitting {
        saves: Saves::new(options.save.clone(), options.load.clone())?,
        export: Export::new(options.state_dir.as_deref(), &table.game)?,
        keyboard: Keyboard::new(),
        screen: Screen::default(),
        last_turn: None,
        cleared_turn: 0,
        shown: None,
        table,
        options,
        out,
    };
    // Whatever stopped the game, it must not be lost.
    let played = sitting.play();
    let concluded = sitting.conclude();
    let was_cut_short = sitting.table.game.outcome().is_none() && !sitting.is_out_of_turns();
    let saved =
        sitting.saves.finish(&sitting.table.record, was_cut_short && sitting.table.has_people());
    played.and(saved).and(concluded)
}

/// One run of the program, which may be only a part of a game.
struct Sitting<'a> {
    table: Table,
    options: &'a Options,
    keyboard: Keyboard,
    screen: Screen,
    saves: Saves,
    export: Export,
    out: &'a mut Out,
    last_turn: Option<u32>,
    /// The latest turn that `--step` need not wait before.
    cleared_turn: u32,
    /// The length of the record when the table was last shown to a person.
    shown: Option<(usize, Seat)>,
}

enum Next {
    GoOn,
    Stop,
}

impl Sitting<'_> {
    fn play(&mut self) -> Outcome {
        if self.table.has_people() {
            writeln!(self.out, "{}", help::welcome(&self.table))?;
        }
        while let Some(seat) = self.table.game.next_to_act() {
            let turn = self.table.game.turn();
            let unattended =
                || (!self.table.has_people()).then(|| turn.saturating_add(DEFAULT_TURNS));
            self.last_turn = self.options.turns.or(self.last_turn).or_else(unattended);
            if self.is_out_of_turns() || self.keyboard.was_interrupted() {
                break;
            }
            let must_wait =
                self.options.step && turn > self.cleared_turn && self.table.is_bot(seat);
            let next = match (!must_wait).then(|| self.table.unasked_action(seat)).flatten() {
                Some(action) => {
                    let log = self.table.apply(seat, &[action]).map_err(Failure::board)?;
                    self.out.write_all(log.as_bytes())?;
                    Next::GoOn
                }
                None => self.ask(if must_wait { None } else { Some(seat) })?,
            };
            if let Next::Stop = next {
                break;
            }
            if self.table.game.turn() != turn {
                self.export.write(&self.table.game);
            }
        }
        Ok(())
    }

    fn is_out_of_turns(&self) -> bool {
        self.last_turn.is_some_and(|last| self.table.game.turn() > last)
    }

    /// Reads and obeys one command: from `seat`, or from whoever is watching between turns.
    fn ask(&mut self, seat: Option<Seat>) -> Outcome<Next> {
        let game = &self.table.game;
        let moment = (self.table.record.actions.len(), seat.unwrap_or(Seat::MAX));
        if self.shown.replace(moment) != Some(moment) {
            self.export.write(game);
            if self.table.has_people() && moment.0 > 0 {
                self.saves.keep(&self.table.record);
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
                Colour::of_seat(game.table().current())
            ),
        };
        let Some(line) = self.keyboard.read(&prompt, self.out)? else { return Ok(Next::Stop) };
        let obeyed = match command::parse(&line, self.table.view(seat)) {
            Ok(command) => self.obey(command, seat),
            Err(reason) => Err(Failure::Usage(reason)),
        };
        match obeyed {
            Err(Failure::Usage(reason) | Failure::Board(reason)) => {
                writeln!(self.out, "Refused: {}", printable(&reason))?;
                Ok(Next::GoOn)
            }
            other => other,
        }
    }

    fn obey(&mut self, command: Command, seat: Option<Seat>) -> Outcome<Next> {
        let (game, out) = (&self.table.game, &mut *self.out);
        let view = self.table.view(seat);
        match (command, seat) {
            (Command::Nothing, _) => {}
            (Command::Quit, _) => return Ok(Next::Stop),
            (Command::Help, _) => out.write_all(help::COMMANDS.as_bytes())?,
            (Command::List, _) => screen::hand(view, out)?,
            (Command::Status, _) => screen::standings(&self.table, false, out)?,
            (Command::Board(ids), _) => self.screen.board(game, view, ids, out)?,
            (Command::Save(path), _) => self.saves.save(&self.table.record, path)?,
            (Command::Undo, _) => {
                writeln!(out, "{}", self.table.undo().map_err(Failure::Usage)?)?;
                (self.cleared_turn, self.shown) = (self.table.game.turn(), None);
            }
            (Command::Go, None) => self.cleared_turn = game.turn(),
            (_, None) => return Err(Failure::usage("the game is between turns; type `go`")),
            (Command::Moves, Some(_)) => moves::list(view, out)?,
            (Command::Leave, Some(seat)) => {
                writeln!(out, "A bot takes {}'s seat.", Colour::of_seat(seat))?;
                self.table.hand_to_bot(seat);
            }
            (Command::DeclineAll, Some(seat)) => {
                self.act(seat, &[Action::Decline])?;
                self.table.mute_offers(seat);
            }
            (Command::Go, Some(seat)) => self.act(seat, &[Action::End])?,
            (Command::Act(actions), Some(seat)) => self.act(seat, &actions)?,
        }
        Ok(Next::GoOn)
    }

    fn act(&mut self, seat: Seat, actions: &[Action]) -> Outcome {
        self.table.reader = Some(seat);
        let log = self.table.apply(seat, actions).map_err(Failure::usage)?;
        self.saves.keep(&self.table.record);
        // One `go` both ends a person's turn and starts the next.
        let game = &self.table.game;
        self.cleared_turn = game.turn() + u32::from(game.phase() == Phase::SpecialBuild);
        Ok(self.out.write_all(log.as_bytes())?)
    }

    fn conclude(&mut self) -> Outcome {
        let game = &self.table.game;
        self.export.write(game);
        let verdict = match game.outcome() {
            Some(Ending::Won(seat)) => {
                format!(
                    "{} wins with {} points, in turn {}.",
                    Colour::of_seat(seat),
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
            None if self.table.has_people() => return Ok(self.out.flush()?),
            None => format!("Stopped in turn {}, with no winner.", game.turn()),
        };
        writeln!(self.out)?;
        self.screen.board(game, game.table(), Ids::None, self.out)?;
        screen::standings(
            &self.table,
            game.outcome().is_some() || !self.table.has_people(),
            self.out,
        )?;
        writeln!(self.out, "\n{verdict}")?;
        self.out.flush()?;
        self.export.finish()
    }
}
