use std::ffi::OsString;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use mapkey::game::{Record, Rules, Seat};
use mapkey::shuffle;

use crate::cli::args::{SeedArg, players, within};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::files;
use crate::cli::input::{BOARD_HELP, template_or_usual};
use crate::cli::output::{self, Out};
use crate::cli::play::{self, Options};

const EXAMPLES: &str = "\
Examples:
  mapkey play                              You against three bots
  mapkey play my.mapkey --players 3 --bots 1
  mapkey play --bots 4 --step --state-dir watch/
  mapkey play --load mapkey-save.json

Type `help` in the game for its commands.";

/// Play a game in the terminal, with any mix of people and bots
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Play {
    #[arg(help = BOARD_HELP)]
    board: Option<OsString>,
    /// How many play
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = players())]
    players: usize,
    /// Bots take the last N seats [default: all but one, or as saved]
    #[arg(long, value_name = "N", value_parser = within(0..=10))]
    bots: Option<usize>,
    #[command(flatten)]
    seed: SeedArg,
    /// The points that win
    #[arg(long, value_name = "N", default_value_t = Rules::default().points)]
    points: u32,
    /// Stop after turn N, with the standings [default: 1000 when only bots play]
    #[arg(long, value_name = "N", value_parser = within(0..=100_000))]
    turns: Option<usize>,
    /// Wait for `go` before each bot's turn
    #[arg(long)]
    step: bool,
    /// Let people name their rolls: `roll 8`
    #[arg(long)]
    loaded_dice: bool,
    /// Allow trades in hundredths of a card
    #[arg(long)]
    decimal: bool,
    /// With --decimal, let the bank's rates follow what the players hold
    #[arg(long)]
    dynamic: bool,
    /// Go on with a saved game
    #[arg(long, value_name = "FILE", conflicts_with_all = ["board", "players", "seed", "points", "loaded_dice", "decimal", "dynamic"])]
    load: Option<PathBuf>,
    /// Keep the game in FILE, move by move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Write base_map.json, state.json and board.svg here after each turn
    #[arg(long, value_name = "DIR")]
    state_dir: Option<PathBuf>,
}

impl Play {
    pub fn run(self, out: &mut Out) -> Outcome {
        let mut load = None;
        let (record, game) = match &self.load {
            Some(path) => {
                let damaged = |error| Failure::Board(format!("{}: {error}", path.display()));
                let mut record = Record::from_json(&files::read_text(path)?).map_err(damaged)?;
                let game = record.replay().map_err(damaged)?;
                load = Some((path.clone(), record.clone()));
                if let Some(bots) = self.bots {
                    record.seat_bots(last_seats(bots, record.rules.players)?);
                }
                (record, game)
            }
            None => {
                let record = self.new_game()?;
                let game = record.replay().map_err(Failure::board)?;
                (record, game)
            }
        };
        let options = Options {
            turns: self.turns.map(|turns| turns as u32),
            step: self.step,
            save: self.save,
            load,
            state_dir: self.state_dir,
        };
        play::run(record, game, &options, out)
    }

    fn new_game(&self) -> Outcome<Record> {
        if self.dynamic && !self.decimal {
            return Err(Failure::usage("--dynamic needs --decimal, since its rates are fractions"));
        }
        let mut rules = Rules::for_players(self.players);
        rules.points = self.points;
        rules.loaded_dice = self.loaded_dice;
        rules.decimal = self.decimal;
        rules.dynamic_rates = self.dynamic;
        rules.check().map_err(Failure::usage)?;
        self.check_it_is_no_save()?;
        let template = template_or_usual(self.board.as_ref(), self.players)?;
        let seed = self.seed.resolve();
        let mut record = Record::new(shuffle::filled(&template, seed)?, rules, seed);
        record.bots = last_seats(self.bots.unwrap_or(self.players - 1), self.players)?;
        Ok(record)
    }

    /// A script may mean the save's board. At a terminal, a warning would scroll out of sight.
    fn check_it_is_no_save(&self) -> Outcome {
        let is_save = |path: &&Path| {
            path.is_file() && files::read_text(path).is_ok_and(|text| Record::is_record(&text))
        };
        let Some(path) = self.board.as_ref().map(Path::new).filter(is_save) else { return Ok(()) };
        let advice = format!("to go on with it: {}", play::command_to_load(path));
        if std::io::stdin().is_terminal() {
            return Err(Failure::Usage(format!("{} is a saved game; {advice}", path.display())));
        }
        output::warn(format_args!(
            "this is a new game on the board of {}; {advice}",
            path.display()
        ));
        Ok(())
    }
}

fn last_seats(bots: usize, players: usize) -> Outcome<Vec<Seat>> {
    let people = players.checked_sub(bots).ok_or_else(|| {
        Failure::Usage(format!(
            "{bots} bots don't fit in {players} seats; lower --bots or raise --players"
        ))
    })?;
    Ok((people..players).collect())
}
