use std::io::Write;
use std::path::{Path, PathBuf};

use mapkey::app::tournament::{
    self, Dealt, MOST_ROUNDS, MOST_TABLES, NameList, PackError, Results, Room, Scoring, Stage,
    System,
};
use mapkey::render::Theme;

use crate::args::{HumanOrJson, one_of, within};
use crate::failure::{Failure, Outcome};
use crate::files::{self, AtomicFile};
use crate::output::{self, Out};
use crate::picture::Medium;
use crate::results_file::ResultsFile;
use crate::shuffle_args::{Planned, ShuffleArgs};

const USUAL_ROUNDS: usize = 3;
const EXAMPLES: &str = "\
Examples:
  mapkey pack --rounds 3 --tables 8 --ports frame -o cup.html
  mapkey pack --names players.csv --fair --title 'Winter Cup' --blank results.csv -o cup.html
  mapkey pack --names left.csv --results results.csv --blank results.csv -o rest.html
  mapkey pack --results results.csv --cut 16 --blank results.csv -o semis.html

Each round's key goes to standard output. Give a later pack the options of the first, and each round
keeps its board. --points, --rules and --set are for the games of --fair, and the goal of --results.";

/// Print a tournament: a board for each round, a sheet for each table, and the seating
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Pack {
    /// The page to print: an .html file
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// How many rounds, each on a board of its own [default: 3, or as many as the results have rows for]
    #[arg(long, value_name = "N", value_parser = within(1..=MOST_ROUNDS))]
    rounds: Option<usize>,
    /// How many tables, each of --players seats [default: as many as the names need, or 1]
    #[arg(long, value_name = "N", value_parser = within(1..=MOST_TABLES))]
    tables: Option<usize>,
    /// The players to seat: a name on each line, or a CSV file with a column headed Name
    #[arg(long, value_name = "FILE")]
    names: Option<PathBuf>,
    /// Write the rows to enter the points in, or add them to this CSV file
    #[arg(long, value_name = "FILE")]
    blank: Option<PathBuf>,
    /// Seat only the rounds that have no results yet in this CSV file, knowing those that have
    #[arg(long, value_name = "FILE")]
    results: Option<PathBuf>,
    /// Seat the best N of the results: 16 in the semi-finals, or 4 in the final
    #[arg(long, value_name = "N", requires = "results", conflicts_with_all = ["rounds", "tables"])]
    cut: Option<usize>,
    /// What the cut ranks by first: wins, or 5-3-2-1 for the places
    #[arg(long, default_value_t, requires = "cut", value_parser = one_of(System::ALL, System::name))]
    system: System,
    /// The tournament's name, for each sheet
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// The pictures' colours
    #[arg(long, default_value_t, value_parser = one_of(Theme::ALL, Theme::name))]
    theme: Theme,
    /// A key for each round, or JSON with its command and its tables too
    #[arg(long, value_enum, default_value = "human")]
    format: HumanOrJson,
    #[command(flatten)]
    shuffle: ShuffleArgs,
}

impl Pack {
    pub fn run(mut self, out: &mut Out) -> Outcome {
        let path = &self.output;
        if !Medium::is_page(path) {
            return Err(Failure::Usage(format!(
                "a pack is a page to print; end {} in .html",
                path.display()
            )));
        }
        let played = self.results.as_deref().map(ResultsFile::read).transpose()?;
        let blank = self.blank_file(played.as_ref())?;
        let unplayed = Results::read("").map_err(Failure::Board)?;
        let results = played.as_ref().map_or(&unplayed, |file| &file.results);
        let names = self.names.as_deref().map_or(Ok(results.present()), names_in)?;
        if blank.is_some() && names.is_empty() {
            return Err(Failure::usage("--blank writes a row for each player; pass --names"));
        }
        // A seed that nobody chose is kept with the results.
        let keeps_seed = !self.shuffle.seed.is_given() || results.seed.is_some();
        self.shuffle.seed.or(results.seed.as_deref());
        if played.is_some() && self.cut.is_none() && !self.shuffle.seed.is_given() {
            output::warn(
                "these boards are new; to keep each round's, pass the --seed on the first page of its pack",
            );
        }
        let planned = self.shuffle.plan(played.is_some())?;
        let (seed, seats) = (planned.series.seed.as_str().into(), planned.players);
        let scoring = Scoring { system: self.system, goal: planned.goal };
        let rounds = self.rounds.unwrap_or(usual_rounds(results));
        let room = match self.cut {
            Some(best) => Room::cut(best, seats, &names, results, scoring, seed),
            None => Room::new(rounds, self.tables, seats, names, results, seed),
        };
        let room = room.map_err(with_mend)?;
        played.iter().for_each(|file| file.warn(scoring));
        match room.tables_of_two() {
            Some((warning, Some([seats, tables]))) => {
                output::warn(format_args!("{warning}; pass --players {seats} --tables {tables}"));
            }
            Some((warning, None)) => output::warn(warning),
            None => {}
        }
        // Before the searches, so that a file that can't be written wastes none.
        let unwritable = |error| Failure::file("write", path, &error);
        let file = AtomicFile::create(path).map_err(unwritable)?;
        let boards = planned.boards(room.boards()).collect::<Outcome<Vec<Dealt>>>()?;
        let (title, series) = (self.title.as_deref(), &planned.series);
        let pack =
            tournament::Pack { title, theme: self.theme, room: &room, series, boards: &boards };
        pack.write(file).and_then(AtomicFile::commit).map_err(unwritable)?;
        if let Some(blank) = blank {
            let results = played.as_ref().map_or(&blank.results, |file| &file.results);
            blank.write(
                &results.with_seating(&room.schedule(), keeps_seed.then_some(&series.seed)),
            )?;
        }
        room.notes.iter().chain([&pack.summary()]).for_each(output::status);
        room.names_in(0)
            .last()
            .and_then(|table| pack.caveat(table.len()))
            .into_iter()
            .for_each(output::warn);
        boards.iter().try_for_each(|dealt| self.print(dealt, &planned, &room, out))
    }

    fn blank_file(&self, played: Option<&ResultsFile>) -> Outcome<Option<ResultsFile>> {
        match self.blank.as_deref().map(ResultsFile::read_or_begin).transpose()? {
            Some(file) if file.path == self.output => {
                Err(Failure::usage("--blank and -o name the same file"))
            }
            Some(file) if !file.may_become(played) => Err(Failure::Usage(format!(
                "{0} holds results; pass --results {0} to go on from them, or choose another name",
                file.path.display()
            ))),
            file => Ok(file),
        }
    }

    fn print(&self, dealt: &Dealt, planned: &Planned, room: &Room, out: &mut Out) -> Outcome {
        if self.format == HumanOrJson::Human {
            return Ok(writeln!(out, "{:#}", dealt.board)?);
        }
        let round = dealt.number - 1 - room.boards().start;
        let tables = room.seating.as_ref().map(|_| room.names_in(round));
        let mut row = planned.as_json(dealt);
        (row["round"], row["tables"]) = (serde_json::json!(room.stages[round]), tables.into());
        Ok(output::json_line(out, &row)?)
    }
}

/// Those that the results have rows for, if any are still to play.
fn usual_rounds(results: &Results) -> usize {
    let are_left = results.last_begun() < Some(Stage::Round(results.rounds()));
    results.rounds().max(if are_left && results.rounds() > 0 { 1 } else { USUAL_ROUNDS })
}

fn names_in(path: &Path) -> Outcome<Vec<String>> {
    files::note_file(path);
    let list = NameList::read(&files::read_text(path)?)
        .map_err(|cause| Failure::Board(format!("{}: {cause}", files::shown(path))))?;
    output::status(&list);
    Ok(list.names)
}

fn with_mend(error: PackError) -> Failure {
    Failure::Board(match error.tables_that_suit() {
        Some(tables) => format!("{error}; pass --tables {tables}, or leave --tables out"),
        None if matches!(error, PackError::NoRoundLeft(Stage::Round(_))) => {
            format!("{error}; pass more --rounds, or make the --cut")
        }
        None => error.to_string(),
    })
}
