use std::io::{self, Write};

use mapkey::bots::Kind;
use mapkey::game::Rules;
use mapkey::playtest::{DEFAULT_TURNS, Playtest, Report};
use mapkey::{Colour, Seed, scene};
use serde::Serialize;

use crate::cli::args::{HumanOrJson, SeedArg, Threads, one_of, players, within};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::input::Input;
use crate::cli::output::{self, Out};
use crate::cli::picture::PictureArgs;

const EXAMPLES: &str = "\
Examples:
  mapkey simulate my.mapkey -o report.svg
  mapkey simulate extension --players 6 --games 20000
  mapkey simulate base --bot standard,random,random,random --format json";

/// Play many games among bots, to see whether a board is playable and whom it favours
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Simulate {
    #[command(flatten)]
    input: Input,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = within(1..=1_000_000_000))]
    games: usize,
    /// How many play [default: as many as --bot lists, or 4]
    #[arg(long, value_name = "N", value_parser = players())]
    players: Option<usize>,
    /// One bot for every seat, or a list in seat order
    #[arg(long, value_name = "NAME", value_delimiter = ',', default_value = "standard", value_parser = one_of(Kind::ALL, Kind::name))]
    bot: Vec<Kind>,
    /// The points that win
    #[arg(long, value_name = "N", default_value_t = Rules::default().points)]
    points: u32,
    /// Give a game up after N turns
    #[arg(long, value_name = "N", default_value_t = DEFAULT_TURNS as usize, value_parser = within(1..=100_000))]
    turns: usize,
    #[command(flatten)]
    seed: SeedArg,
    /// How to report
    #[arg(long, value_enum, default_value = "human")]
    format: HumanOrJson,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    picture: PictureArgs,
}

#[derive(Serialize)]
struct Json<'a> {
    seed: Seed,
    bots: &'a [Kind],
    summary: String,
    #[serde(flatten)]
    report: &'a Report,
}

impl Simulate {
    pub fn run(self, out: &mut Out) -> Outcome {
        let bots = self.seated_bots()?;
        let mut rules = Rules::for_players(bots.len());
        rules.points = self.points;
        rules.check().map_err(Failure::usage)?;
        if self.picture.medium()?.is_some() && self.input.lines {
            return Err(Failure::usage("one report holds one board; leave out -o or --lines"));
        }
        self.threads.start()?;
        let seed = std::cell::LazyCell::new(|| self.seed.resolve());
        self.input.for_each(|source| {
            let (board, seed) = (source.board()?, *seed);
            let playtest = Playtest::new(&board, rules).games(self.games).turns(self.turns as u32);
            let report = playtest
                .bots(|seat, seed| bots[seat].bot(seed))
                .watch(output::watcher())
                .run(seed)
                .map_err(Failure::board)?;
            if report.finished > 0 {
                self.picture.save(scene::report(&board, &report), "")?;
            }
            if self.format == HumanOrJson::Json {
                output::json_line(
                    out,
                    &Json { seed, bots: &bots, summary: report.summary(), report: &report },
                )?;
            } else if report.finished > 0 {
                output::heading(out, source.line)?;
                describe(&report, &bots, out)?;
            }
            out.flush()?;
            match report.warning() {
                Some(cause) if report.finished == 0 => {
                    return Err(Failure::Board(format!(
                        "{} is unplayable: {cause}",
                        source.label()
                    )));
                }
                Some(cause) => output::warn(cause),
                None => {}
            }
            Ok(())
        })
    }

    fn seated_bots(&self) -> Outcome<Vec<Kind>> {
        match (&self.bot[..], self.players) {
            (&[kind], players) => Ok(vec![kind; players.unwrap_or(4)]),
            (bots, Some(players)) if players != bots.len() => Err(Failure::Usage(format!(
                "--bot names {} bots for {players} players; name one, or one for each seat",
                bots.len()
            ))),
            (bots, _) => Ok(bots.to_vec()),
        }
    }
}

fn describe(report: &Report, bots: &[Kind], out: &mut Out) -> io::Result<()> {
    writeln!(
        out,
        "{} of {} games finished. A game took {:.0} turns on average.\n",
        report.finished, report.games, report.mean_turns
    )?;
    writeln!(out, "Seat        Bot           Wins   Share   95% interval")?;
    let widest = report.seats.iter().map(|seat| seat.share).fold(0.0, f64::max);
    for (index, (seat, bot)) in report.seats.iter().zip(bots).enumerate() {
        let [share, low, high] = [seat.share, seat.low, seat.high].map(|part| 100.0 * part);
        let bar = "#".repeat((20.0 * seat.share / widest).round() as usize);
        let row = format!(
            "{:2} {:8} {bot:9} {:8} {share:6.1}%  {low:5.1} to {high:5.1}  {bar}",
            index + 1,
            Colour::of_seat(index),
            seat.wins
        );
        writeln!(out, "{}", row.trim_end())?;
    }
    writeln!(out, "\nResource  Pips  Bought from the bank in a game")?;
    for (index, demand) in report.resources.iter().enumerate() {
        let note = if demand.pips == 0 {
            "  no tile yields it"
        } else if index == 0 {
            "  the scarcest"
        } else {
            ""
        };
        writeln!(out, "  {:7} {:4} {:5.1}{note}", demand.resource, demand.pips, demand.bought)?;
    }
    let points = report.winning_points;
    writeln!(out, "\nThe average winner's points")?;
    let sources = [
        ("settlements", points.settlements),
        ("cities", points.cities),
        ("longest road", points.longest_road),
        ("largest army", points.largest_army),
        ("point cards", points.point_cards),
    ];
    sources.iter().try_for_each(|(source, points)| writeln!(out, "  {source:13} {points:4.1}"))?;
    writeln!(out, "\n{}", report.summary())?;
    if bots.iter().any(|&bot| bot != bots[0]) {
        writeln!(
            out,
            "The seats have different bots, so this says more about them than about the board."
        )?;
    }
    Ok(())
}
