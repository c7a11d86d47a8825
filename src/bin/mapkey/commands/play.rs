use std::ffi::OsString;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use mapkey::game::{Record, RecordError, Seat};
use mapkey::shuffle;
use mapkey::table::{Occupant, Table};

use crate::args::{SeedArg, within};
use crate::bots::{BotArgs, Contestant};
use crate::failure::{Failure, Outcome};
use crate::files;
use crate::input::{BOARD_HELP, Origin, template_or_usual};
use crate::output::{self, Out};
use crate::rule_args::GameArgs;
use crate::terminal::{self, Options};

const EXAMPLES: &str = "\
Examples:
  mapkey play                              You against three bots
  mapkey play my.mapkey --players 3 --bots 1
  mapkey play --seat 3 --bot expert
  mapkey play --rules constructor
  mapkey play --bots 4 --step --state-dir watch/
  mapkey play --load mapkey-save.json

With several people and no --seed, the seed is secret, since it gives away the dice and the cards.
Type `help` in the game for its commands.";

/// Play a game in the terminal, with any mix of people and bots
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Play {
    #[arg(help = BOARD_HELP)]
    board: Option<OsString>,
    #[command(flatten)]
    game: GameArgs,
    /// Bots take the last N seats [default: all but one, or as saved]
    #[arg(long, value_name = "N", value_parser = within(0..=10))]
    bots: Option<usize>,
    /// Where people sit, counting from 1; bots take the other seats
    #[arg(long, value_name = "N", value_delimiter = ',', value_parser = within(1..=10), conflicts_with = "bots")]
    seat: Vec<usize>,
    #[command(flatten)]
    seed: SeedArg,
    /// Stop after turn N, with the standings [default: 1000 when only bots play]
    #[arg(long, value_name = "N", value_parser = within(0..=100_000))]
    turns: Option<usize>,
    /// Wait for `go` before each bot's turn
    #[arg(long)]
    step: bool,
    /// Log the bots' offers and the answers to them, and not just the trades
    #[arg(long)]
    full_log: bool,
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
    #[arg(long, value_name = "FILE", conflicts_with_all = ["board", "players", "seed", "points", "rules", "set", "loaded_dice", "decimal", "dynamic"])]
    load: Option<PathBuf>,
    /// With --load, play on against bots from the end of turn N; 0 is set-up
    #[arg(long, value_name = "N", requires = "load")]
    turn: Option<u32>,
    /// Keep the game in FILE, move by move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Write base_map.json, state.json and board.svg here after each turn
    #[arg(long, value_name = "DIR")]
    state_dir: Option<PathBuf>,
    #[command(flatten)]
    opponents: BotArgs,
}

impl Play {
    pub fn run(self, out: &mut Out) -> Outcome {
        let contestants = self.opponents.contestants()?;
        let listed = Some(contestants.len()).filter(|&count| count > 1);
        let (table, load) = match &self.load {
            Some(path) => self.loaded(path)?,
            None => (self.new_game(listed)?, None),
        };
        let saved = self.load.is_some().then(|| self.saved_bots(&table));
        let bots = self.seats_of_bots(table.game().rules().players, listed, saved.as_deref())?;
        if let Some(listed) = listed.filter(|&listed| listed != bots.len()) {
            return Err(Failure::Usage(format!(
                "--bot names {listed} bots for {} seats; name one, or one for each",
                bots.len()
            )));
        }
        let as_saved = |(seat, named): (Seat, Contestant)| match table.occupant(seat) {
            Some(Occupant::Bot(kind)) if !self.opponents.are_named() => {
                (seat, Contestant::Ours(kind))
            }
            _ => (seat, named),
        };
        let options = Options {
            turns: self.turns.map(|turns| turns as u32),
            step: self.step,
            has_full_log: self.full_log,
            save: self.save,
            load,
            state_dir: self.state_dir,
            bots: bots.into_iter().zip(contestants.into_iter().cycle()).map(as_saved).collect(),
            has_open_hands: self.opponents.open_hands,
        };
        terminal::run(table, &options, out)
    }

    /// With what the file holds, if the game may go on in it.
    fn loaded(&self, path: &Path) -> Outcome<(Table, Option<(PathBuf, Record)>)> {
        let refused = |error| match error {
            RecordError::NoSuchTurn(_) => Failure::Usage(format!("{}: {error}", path.display())),
            _ => Failure::Board(format!("{}: {error}", path.display())),
        };
        let text = files::read_text(path)?;
        let whole = Record::from_json(&text).map_err(refused)?;
        let record = self.turn.map_or(Ok(whole.clone()), |turn| whole.until_turn(turn));
        let table = record.and_then(Table::new).map_err(refused)?;
        let is_whole = self.turn.is_none() || table.game().outcome().is_some();
        let is_same_game = is_whole && Record::is_record(&text);
        Ok((table, is_same_game.then(|| (path.to_owned(), whole))))
    }

    /// From an earlier turn one person plays: the save's, or else whoever is to move.
    fn saved_bots(&self, table: &Table) -> Vec<Seat> {
        let (record, current) = (table.record(), table.game().public_view().current());
        let seats = 0..record.rules.players;
        let own = Vec::from_iter(record.people());
        match (self.turn, &own[..]) {
            (None, _) => record.bots.clone(),
            (_, &[person]) => seats.filter(|&seat| seat != person).collect(),
            _ => seats.filter(|&seat| seat != current).collect(),
        }
    }

    /// `listed` is how many `--bot` names, if several.
    fn seats_of_bots(
        &self,
        players: usize,
        listed: Option<usize>,
        saved: Option<&[Seat]>,
    ) -> Outcome<Vec<Seat>> {
        let seats = match (self.bots.or(listed), saved) {
            _ if !self.seat.is_empty() => seats_but(&self.seat, players),
            (None, Some(saved)) => Ok(saved.to_vec()),
            (count, _) => last_seats(count.unwrap_or(players - 1), players),
        };
        let other_mend = if self.load.is_some() { "" } else { " or raise --players" };
        seats.map_err(|trouble| Failure::Usage(trouble + other_mend))
    }

    fn new_game(&self, listed: Option<usize>) -> Outcome<Table> {
        let mut flags = self.game.read()?;
        let switches = [
            ("loaded_dice", self.loaded_dice),
            ("decimal", self.decimal),
            ("dynamic_rates", self.dynamic),
        ];
        switches
            .iter()
            .filter(|(_, is_on)| *is_on)
            .try_for_each(|(name, _)| flags.set(name, true))?;
        self.check_it_is_no_save()?;
        let template = match &self.board {
            Some(board) => Origin::of(board)?.with(|source| source.to_play())?,
            None => template_or_usual(None, flags.0.players())?,
        };
        let rules = flags.rules_for(&template)?;
        let people = rules.players - self.seats_of_bots(rules.players, listed, None)?.len();
        let seed = if people > 1 { self.seed.resolve_in_secret() } else { self.seed.resolve() };
        Table::start(
            shuffle::filled(&template, seed).map_err(super::shuffle_hints::unfilled)?,
            rules,
            seed,
        )
        .map_err(Failure::board)
    }

    /// A script may mean the save's board. At a terminal, a warning would scroll out of sight.
    fn check_it_is_no_save(&self) -> Outcome {
        let is_save = |path: &&Path| {
            path.is_file() && files::read_text(path).is_ok_and(|text| Record::is_record(&text))
        };
        let Some(path) = self.board.as_ref().map(Path::new).filter(is_save) else { return Ok(()) };
        let advice = format!("to go on with it: {}", terminal::command_to_load(path));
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

fn last_seats(bots: usize, players: usize) -> Result<Vec<Seat>, String> {
    match players.checked_sub(bots) {
        Some(people) => Ok((people..players).collect()),
        None => Err(format!("{bots} bots don't fit in {players} seats; lower --bots")),
    }
}

/// `people` count from 1.
fn seats_but(people: &[usize], players: usize) -> Result<Vec<Seat>, String> {
    match people.iter().find(|&&seat| seat > players) {
        Some(seat) => Err(format!("there is no seat {seat} among {players} players; lower --seat")),
        None => Ok((0..players).filter(|seat| !people.contains(&(seat + 1))).collect()),
    }
}
