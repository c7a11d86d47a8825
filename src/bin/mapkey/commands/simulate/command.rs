use std::cell::LazyCell;
use std::io::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;

use mapkey::app::calls::Subject;
use mapkey::game::Rules;
use mapkey::limits::PLAYERS;
use mapkey::playtest::{DEFAULT_TURNS, Playtest, PlaytestError, Report, Verdict};
use mapkey::render::Sheet;
use mapkey::shuffle::{Options, Shuffler};
use mapkey::{Seed, Template, scene};

use super::games::GameLog;
use super::report::Findings;
use crate::args::{SeedArg, Threads, within};
use crate::bots::{BotArgs, Contestant};
use crate::failure::{Failure, Outcome};
use crate::input::Inputs;
use crate::output::{self, Out};
use crate::picture::PictureArgs;
use crate::rows::{Csv, ReportFormat, Row};
use crate::rule_args::{Flags, GameArgs};
use crate::source::Source;

const EXAMPLES: &str = "\
Examples:
  mapkey simulate my.mapkey -o report.svg
  mapkey simulate extension --rules paired --games 20000
  mapkey simulate maps/ --deny uneven,slow
  mapkey simulate maps/ --format csv --games-out games.csv
  mapkey simulate base --bot 'exec:python3 bot.py,standard,standard,standard' --rotate --games 200";

/// Play many games among bots, to see whether a board is playable and whom it favours
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Simulate {
    #[command(flatten)]
    inputs: Inputs,
    /// How many games to play among casual players, and again among good openers. A template is
    /// filled afresh as they go [default: 10000, and up to 40000 until the verdict is sure]
    #[arg(long, value_name = "N", value_parser = within(1..=1_000_000_000))]
    games: Option<usize>,
    #[command(flatten)]
    game: GameArgs,
    /// Give a game up after N turns
    #[arg(long, value_name = "N", default_value_t = DEFAULT_TURNS as usize, value_parser = within(1..=100_000))]
    turns: usize,
    #[command(flatten)]
    seed: SeedArg,
    /// Leave out the games in which every seat opens well, which take over half of the time
    #[arg(long)]
    casual: bool,
    /// Exit with 1 if the board is found to be so
    #[arg(long, value_name = "FINDING", value_enum, value_delimiter = ',')]
    deny: Vec<Denied>,
    /// How to report
    #[arg(long, value_enum, default_value = "human")]
    format: ReportFormat,
    /// Write a row for each game to FILE: .csv or .jsonl
    #[arg(long, value_name = "FILE")]
    games_out: Option<PathBuf>,
    /// Keep each game as a save in DIR
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    bots: BotArgs,
    /// Move the bots on a seat in each game, and report each one's share
    #[arg(long, help_heading = "Bots")]
    rotate: bool,
    #[command(flatten)]
    picture: PictureArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Denied {
    /// A seat is shown to be too far from an even share, among casual players or among good openers
    Uneven,
    /// It is not shown to be fair, nor uneven
    Inconclusive,
    /// Games drag
    Slow,
}

impl Denied {
    fn objection(self, report: &Report) -> Option<&'static str> {
        match self {
            Self::Uneven => (report.joint_verdict() == Verdict::Uneven).then_some("is uneven"),
            Self::Inconclusive => (report.joint_verdict() == Verdict::Inconclusive)
                .then_some("is not shown to be fair"),
            Self::Slow => report.drags().then_some("makes games drag"),
        }
    }
}

impl Simulate {
    pub fn run(self, out: &mut Out) -> Outcome {
        if self.picture.medium()?.is_some() && self.inputs.are_many() {
            return Err(Failure::usage(
                "one picture holds one board; leave out -o, or give one board",
            ));
        }
        let (mut flags, contestants) = (self.game.read()?, self.bots.contestants()?);
        self.seat(&contestants, &mut flags)?;
        self.threads.start()?;
        let widest = flags.0.stated_players().or(self.inputs.are_many().then_some(*PLAYERS.end()));
        let mut log = GameLog::new(
            self.games_out.clone(),
            self.records.clone(),
            widest,
            self.inputs.are_many(),
        )?;
        let (seed, mut rows) = (LazyCell::new(|| self.seed.resolve()), Vec::new());
        let outcome = self.inputs.for_each(|source| {
            if log.has_failed {
                return Ok(());
            }
            let board = source.to_play()?;
            let rules = flags.rules_for(&board)?;
            let bots: Vec<&Contestant> = contestants.iter().cycle().take(rules.players).collect();
            let subject = source.subject(&board);
            let report = self.playtest(&board, rules, &bots, *seed, (&subject, &mut log))?;
            let (is_template, has_open_hands) = (board.has_holes(), self.bots.open_hands);
            let findings =
                Findings { report, rules, bots, seed: *seed, is_template, has_open_hands };
            self.deliver(&findings, &board, source, &mut rows, out)
        });
        write_csv(&rows, out)?;
        outcome
    }

    /// A list of bots says how many play.
    fn seat(&self, contestants: &[Contestant], flags: &mut Flags) -> Outcome {
        match (contestants.len(), self.game.players) {
            (1, _) => Ok(()),
            (bots, Some(players)) if players != bots => Err(Failure::Usage(format!(
                "--bot names {bots} bots for {players} players; name one, or one for each seat"
            ))),
            (bots, _) => flags.set("players", bots),
        }
    }

    fn playtest(
        &self,
        template: &Template,
        rules: Rules,
        bots: &[&Contestant],
        seed: Seed,
        (subject, log): (&Subject, &mut GameLog),
    ) -> Outcome<Report> {
        let (board, shuffler) =
            (template.to_board(), LazyCell::new(|| Shuffler::new(template, &Options::default())));
        let playtest = match &board {
            Some(board) => Playtest::new(board, rules),
            None => Playtest::of_shuffles(shuffler.as_ref().map_err(Failure::board)?, rules),
        };
        let has_outsiders = bots.iter().any(|bot| bot.kind().is_none());
        let playtest = match bots[0].kind() {
            Some(kind) if bots.iter().all(|bot| bot.kind() == Some(kind)) => playtest.all(kind),
            _ => playtest.bots(|seat, seed| bots[seat].bot(seed)),
        };
        let playtest = (playtest
            .games(self.games.unwrap_or(10_000))
            .until_sure(self.games.is_none())
            .turns(self.turns as u32)
            .rotate(self.rotate))
        .good_openings(!self.casual)
        .open_hands(self.bots.open_hands)
        .records(has_outsiders || self.records.is_some());
        if !has_outsiders && !log.is_wanted() {
            return playtest.job(seed).watch(output::watcher()).map_err(Failure::board);
        }
        log.begin_board()?;
        let mut logged = Ok(None);
        let playtest = playtest.each(|played| {
            logged = log.add(subject, bots, &played);
            if logged.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        let report = playtest.job(seed).watch(output::watcher());
        drop(playtest);
        log.has_failed = logged.is_err() || matches!(report, Err(PlaytestError::Bot(..)));
        let failed_game = logged?;
        report.map_err(|error| match failed_game {
            Some(whereabouts) => Failure::Board(format!("{error}. {whereabouts}")),
            None => Failure::board(error),
        })
    }

    fn deliver(
        &self,
        findings: &Findings<'_>,
        board: &Template,
        source: Source<'_>,
        rows: &mut Vec<Row>,
        out: &mut Out,
    ) -> Outcome {
        let (report, subject) = (&findings.report, source.subject(board));
        if report.finished > 0 {
            self.picture
                .save(scene::report(board, report).notes(source.assumptions()), Sheet::default())?;
        }
        match self.format {
            ReportFormat::Json => output::json_line(out, &subject.and(&findings.json()))?,
            ReportFormat::Csv => rows.push(findings.row(&subject)),
            ReportFormat::Human if report.finished == 0 => {}
            ReportFormat::Human => {
                output::heading(out, source.name, source.line, self.inputs.are_many())?;
                findings.describe(out)?;
            }
        }
        out.flush()?;
        match report.warning() {
            Some(cause) if report.finished == 0 => {
                Err(Failure::Board(format!("{} is unplayable: {cause}", source.label())))
            }
            warning => {
                warning.into_iter().for_each(output::warn);
                let objection = self.deny.iter().find_map(|denied| denied.objection(report));
                objection.map_or(Ok(()), |fault| {
                    Err(Failure::Board(format!("{} {fault}", source.label())))
                })
            }
        }
    }
}

/// All at the end, since the columns depend on the most seats that any board has.
fn write_csv(rows: &[Row], out: &mut Out) -> Outcome {
    let mut csv = Csv::default();
    rows.iter()
        .max_by_key(|row| row.width())
        .into_iter()
        .try_for_each(|widest| csv.head(out, widest))?;
    Ok(rows.iter().try_for_each(|row| csv.write(out, row))?)
}
