use std::io::Write;
use std::path::PathBuf;

use mapkey::app::tournament::{Scoring, Standing, System};

use crate::args::{one_of, within};
use crate::failure::{Failure, Outcome};
use crate::files;
use crate::output::{self, Out};
use crate::picture::Medium;
use crate::results_file::ResultsFile;
use crate::rows::{Csv, ReportFormat, Row};

const EXAMPLES: &str = "\
Examples:
  mapkey pack --names players.csv --blank results.csv -o cup.html     Writes the rows to fill in
  mapkey standings results.csv
  mapkey standings results.csv --system places -o standings.html";

/// Rank a tournament's players by its results
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Standings {
    /// A CSV file with the columns round, table, player and points
    results: PathBuf,
    /// Rank first by wins, or by 5-3-2-1 for the places
    #[arg(long, default_value_t, value_parser = one_of(System::ALL, System::name))]
    system: System,
    /// The points that win a game. Any over that don't count
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = within(3..=999))]
    points: usize,
    /// Write a page to project or print, to FILE.html
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The tournament's name, for that page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, requires = "output")]
    title: Option<String>,
    /// A table, or a row for each player
    #[arg(long, value_enum, default_value = "human")]
    format: ReportFormat,
}

impl Standings {
    pub fn run(self, out: &mut Out) -> Outcome {
        if self.output.as_deref().is_some_and(|path| !Medium::is_page(path)) {
            return Err(Failure::usage(
                "-o writes a page, to FILE.html; for rows, pass --format csv",
            ));
        }
        let scoring = Scoring { system: self.system, goal: self.points as u32 };
        let file = ResultsFile::read(&self.results)?;
        let named =
            |cause: String| Failure::Board(format!("{}: {cause}", files::shown(&file.path)));
        if file.results.games.is_empty() {
            return Err(named("it has no games; `mapkey pack --blank` writes their rows".into()));
        }
        let standings = scoring.standings(&file.results).map_err(|it| named(it.to_string()))?;
        let summary = scoring.summary(&file.results);
        file.warn(scoring);
        if let Some(path) = &self.output {
            files::write(path, Standing::page(&standings, self.title.as_deref(), &summary)?)?;
        }
        let mut csv = Csv::default();
        Ok(match self.format {
            ReportFormat::Json => standings.iter().try_for_each(|own| output::json_line(out, own)),
            ReportFormat::Csv => standings.iter().try_for_each(|own| csv.write(out, &row(own))),
            ReportFormat::Human => {
                output::table(out, &Standing::table(&standings), 1)?;
                writeln!(out, "\n{}", output::wrapped(&summary))
            }
        }?)
    }
}

fn row(own: &Standing) -> Row {
    let mut row = Row::default();
    row.put("rank", own.rank).put("player", &own.player).put("games", own.games);
    row.put("wins", own.wins).put("points", own.points).put("share", own.share);
    row.put("score", own.score).put("semi", own.semi).put("final", own.r#final);
    row
}
