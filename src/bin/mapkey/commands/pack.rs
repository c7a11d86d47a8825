use std::io::Write;
use std::path::{Path, PathBuf};

use mapkey::app::tournament::{self, Dealt, MOST_ROUNDS, MOST_TABLES, NameList, PackError, Room};
use mapkey::render::Theme;

use crate::args::{HumanOrJson, one_of, within};
use crate::failure::{Failure, Outcome};
use crate::files::{self, AtomicFile};
use crate::output::{self, Out};
use crate::picture::Medium;
use crate::shuffle_args::{Planned, ShuffleArgs};

const EXAMPLES: &str = "\
Examples:
  mapkey pack --rounds 3 --tables 8 --ports frame -o cup.html
  mapkey pack --names players.csv --ports frame --fair --title 'Winter Cup' -o cup.html

Each round's key goes to standard output. --points, --rules and --set are for the games of --fair.";

/// Print a tournament: a board for each round, a sheet for each table, and the seating
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Pack {
    /// The page to print: an .html file
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// How many rounds, each on a board of its own
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = within(1..=MOST_ROUNDS))]
    rounds: usize,
    /// How many tables, each of --players seats [default: as many as the names need, or 1]
    #[arg(long, value_name = "N", value_parser = within(1..=MOST_TABLES))]
    tables: Option<usize>,
    /// The players to seat: a name on each line, or a CSV file with a column headed Name
    #[arg(long, value_name = "FILE")]
    names: Option<PathBuf>,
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
    pub fn run(self, out: &mut Out) -> Outcome {
        let path = &self.output;
        if Medium::of(path).ok() != Some(Medium::Html) {
            return Err(Failure::Usage(format!(
                "a pack is a page to print; end {} in .html",
                path.display()
            )));
        }
        let names = self.names.as_deref().map_or(Ok(Vec::new()), names_in)?;
        let planned = self.shuffle.plan()?;
        let seed = planned.series.seed.as_str().into();
        let room =
            Room::new(self.rounds, self.tables, planned.players, names, seed).map_err(with_mend)?;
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
        let boards = planned.boards(self.rounds).collect::<Outcome<Vec<Dealt>>>()?;
        let (title, series) = (self.title.as_deref(), &planned.series);
        let pack =
            tournament::Pack { title, theme: self.theme, room: &room, series, boards: &boards };
        pack.write(file).and_then(AtomicFile::commit).map_err(unwritable)?;
        output::status(room.summary());
        room.names_in(0)
            .last()
            .and_then(|table| pack.caveat(table.len()))
            .into_iter()
            .for_each(output::warn);
        boards.iter().try_for_each(|dealt| self.print(dealt, &planned, &room, out))
    }

    fn print(&self, dealt: &Dealt, planned: &Planned, room: &Room, out: &mut Out) -> Outcome {
        if self.format == HumanOrJson::Human {
            return Ok(writeln!(out, "{:#}", dealt.board)?);
        }
        let tables = room.seating.as_ref().map(|_| room.names_in(dealt.number - 1));
        let mut row = planned.as_json(dealt);
        (row["round"], row["tables"]) = (dealt.number.into(), tables.into());
        Ok(output::json_line(out, &row)?)
    }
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
        None => error.to_string(),
    })
}
