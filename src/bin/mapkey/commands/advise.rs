use std::ffi::OsString;
use std::io::{self, Write};

use mapkey::app::calls::Advised;
use mapkey::app::text::listed;
use mapkey::playtest::{Advice, Adviser};
use mapkey::render::Sheet;
use mapkey::{Colour, CornerId, Seed, scene};

use crate::args::{HumanOrJson, Threads, within};
use crate::failure::{Failure, Outcome};
use crate::input::{BOARD_HELP, Origin};
use crate::output::{self, Out};
use crate::picture::PictureArgs;
use crate::rule_args::GameArgs;

const EXAMPLES: &str = "\
Examples:
  mapkey advise my.mapkey
  mapkey advise my.mapkey --taken 12,31 -o next.svg
  mapkey render my.mapkey --overlay corners        Shows each corner's id";

/// Say where to settle next in set-up, with each corner's chance of winning
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Advise {
    #[arg(help = BOARD_HELP)]
    board: Option<OsString>,
    /// The corners that are settled so far, in the order of the draft
    #[arg(long, value_name = "IDS", value_parser = corners)]
    taken: Vec<Corners>,
    #[command(flatten)]
    game: GameArgs,
    /// How many corners to list and draw. JSON has them all
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = within(1..=64))]
    top: usize,
    /// How many games check the best corners [default: 2000 for four players]
    #[arg(long, value_name = "N", value_parser = within(1..=10_000_000))]
    games: Option<usize>,
    /// A number or any word
    #[arg(long, default_value = "0", allow_negative_numbers = true)]
    seed: Seed,
    /// How to report
    #[arg(long, value_enum, default_value = "human")]
    format: HumanOrJson,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    picture: PictureArgs,
}

#[derive(Clone)]
struct Corners(Vec<CornerId>);

fn corners(list: &str) -> Result<Corners, &'static str> {
    let words = list.split([',', ' ']).filter(|word| !word.is_empty());
    let ids = words.map(|word| word.parse().map(CornerId)).collect::<Result<_, _>>();
    ids.map(Corners).or(Err("write corners' ids with commas between them, such as 12,31"))
}

impl Advise {
    pub fn run(self, out: &mut Out) -> Outcome {
        self.picture.medium()?;
        let flags = self.game.read()?;
        self.threads.start()?;
        let (subject, assumed, board) = Origin::or_piped(self.board.as_ref())?.with(|source| {
            source.board().map(|board| (source.subject(&board), source.assumptions(), board))
        })?;
        let taken: Vec<CornerId> =
            self.taken.iter().flat_map(|list| list.0.iter().copied()).collect();
        let adviser = Adviser::new(&board, flags.rules_for(&board)?).taken(&taken);
        let advice = self
            .games
            .into_iter()
            .fold(adviser, Adviser::games)
            .job(self.seed)
            .watch(output::watcher())
            .map_err(Failure::board)?;
        let notes = advice.seat.is_none().then(|| chances_in_words(&advice)).into_iter();
        let picture = scene::advice(&board, &advice, self.top).notes(notes.chain(assumed));
        self.picture.save(picture, Sheet::default())?;
        Ok(match (self.format, advice.seat) {
            (HumanOrJson::Json, _) => {
                output::json_line(out, &subject.and(&Advised { seed: self.seed, advice: &advice }))
            }
            (HumanOrJson::Human, Some(seat)) => self.describe(&advice, Colour::of_seat(seat), out),
            (HumanOrJson::Human, None) => describe_chances(&advice, out),
        }?)
    }

    fn describe(&self, advice: &Advice, colour: Colour, out: &mut Out) -> io::Result<()> {
        let corners = &advice.corners[..self.top.min(advice.corners.len())];
        let width = corners.iter().map(|corner| corner.tiles.len()).max().unwrap_or(0);
        let is_second = advice.taken.iter().any(|taken| Some(taken.seat) == advice.seat);
        writeln!(out, "{colour}'s {} settlement\n", if is_second { "second" } else { "first" })?;
        let road = if corners.iter().any(|corner| corner.road.is_some()) { "Road" } else { "" };
        writeln!(
            out,
            "{}",
            format!("Corner  Chance  95% interval  Pips  {:width$}  {road}", "Tiles").trim_end()
        )?;
        for corner in corners {
            let [share, low, high] = [corner.chance.share, corner.chance.low, corner.chance.high]
                .map(|part| 100.0 * part);
            let road = corner.road.map_or(String::new(), |road| {
                format!(
                    "{}{}, to {}",
                    if road.is_ship { "a ship " } else { "" },
                    road.heading,
                    road.to
                )
            });
            let row = format!(
                "{:6}  {share:5.1}%  {low:4.1} to {high:4.1}  {:4}  {:width$}  {road}",
                corner.id.0, corner.pips, corner.tiles
            );
            writeln!(out, "{}", row.trim_end())?;
        }
        Ok(())
    }
}

fn describe_chances(advice: &Advice, out: &mut Out) -> io::Result<()> {
    writeln!(out, "The draft is over\n\nSeat         Chance  95% interval")?;
    advice.chances.iter().enumerate().try_for_each(|(seat, chance)| {
        let [share, low, high] = [chance.share, chance.low, chance.high].map(|part| 100.0 * part);
        let colour = Colour::of_seat(seat);
        writeln!(out, "{:2} {colour:8}  {share:5.1}%  {low:4.1} to {high:4.1}", seat + 1)
    })
}

fn chances_in_words(advice: &Advice) -> String {
    let chances =
        advice.chances.iter().enumerate().map(|(seat, chance)| {
            format!("{} {:.0}%", Colour::of_seat(seat), 100.0 * chance.share)
        });
    format!("The draft is over. The chances of winning are {}.", listed(chances))
}
