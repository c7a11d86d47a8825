use std::ffi::OsString;
use std::io::Write;

use mapkey::app::calls;
use mapkey::playtest::{Improvement, Improver, MOST_SWAPS, Report, SeatShare};
use mapkey::render::Sheet;
use mapkey::{Colour, Template, formats, scene};

use crate::args::{HumanOrJson, SeedArg, Threads, within};
use crate::failure::{Failure, Outcome};
use crate::input::{BOARD_HELP, Origin};
use crate::keys::Keys;
use crate::move_args::MoveArgs;
use crate::output::{self, Out};
use crate::picture::PictureArgs;
use crate::rule_args::GameArgs;
use crate::want_args::WantArgs;

const EXAMPLES: &str = "\
Examples:
  mapkey improve my.mapkey > fairer.mapkey
  mapkey improve my.mapkey --swaps 1 -o swaps.svg
  mapkey improve my.mapkey --only numbers --lock 3:2,3:3

The key goes to standard output, and the swaps and shares to standard error.";

/// Make a board fair with the fewest swaps of tokens, tiles or ports
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Improve {
    #[arg(help = BOARD_HELP)]
    board: Option<OsString>,
    /// The most swaps to make. None breaks a rule of balance that the board meets
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = within(0..=MOST_SWAPS))]
    swaps: usize,
    #[command(flatten)]
    moving: MoveArgs,
    #[command(flatten)]
    wants: WantArgs,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    seed: SeedArg,
    /// A key, or JSON with the key, the swaps and the shares
    #[arg(long, value_enum, default_value = "human")]
    format: HumanOrJson,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    picture: PictureArgs,
}

impl Improve {
    pub fn run(self, out: &mut Out) -> Outcome {
        self.picture.medium()?;
        let flags = self.game.read()?;
        self.threads.start()?;
        let (source, board, text, assumed) =
            Origin::or_piped(self.board.as_ref())?.with(|source| {
                let text = source.text.unwrap_or("").to_owned();
                Ok((source.name.to_owned(), source.board()?, text, source.assumptions()))
            })?;
        let (rules, seed) = (flags.rules_for(&board)?, self.seed.resolve());
        let seated = Template::clone(&board).made_for(rules.players).to_board();
        let locked = [self.moving.locked(&board)?, formats::read(&text).pinned().to_vec()].concat();
        let found = Improver::new(seated.as_ref().unwrap_or(&board), rules)
            .swaps(self.swaps)
            .locked(&locked)
            .only(&self.moving.only)
            .wants(self.wants.read()?)
            .job(seed)
            .watch(output::watcher())
            .map_err(Failure::board)?;
        self.picture.save(scene::improvement(&found).notes(assumed), Sheet::default())?;
        match self.format {
            HumanOrJson::Json => output::json_line(
                out,
                &calls::improvement(&found, &format!("{board:#}"), &source, seed),
            )?,
            HumanOrJson::Human => {
                output::tell(account(&found));
                Keys::like(formats::read(&text), false).print(&found.board, out)?;
            }
        }
        out.flush()?;
        match found.is_fair() {
            true => output::status(&found),
            false if found.swaps.len() >= self.swaps && self.swaps < MOST_SWAPS => {
                output::warn(format_args!("{found} More --swaps may help too."))
            }
            false => output::warn(&found),
        }
        found
            .after
            .reasons
            .iter()
            .filter(|reason| reason.seat.is_none())
            .for_each(|reason| output::warn(&reason.text));
        Ok(())
    }
}

/// The swaps, and each seat's shares before and after them.
fn account(found: &Improvement) -> String {
    let mut text: String =
        found.swaps.iter().zip(1..).map(|(swap, number)| format!("{number}. {swap}\n")).collect();
    if !found.swaps.is_empty() {
        text += "Rows and tiles count as in the key, with the sea.\n";
    }
    let change = |seat: usize, seats: fn(&Report) -> &[SeatShare]| {
        let [before, after] = [&found.before, &found.after]
            .map(|report| seats(report).get(seat).map_or(0.0, |won| 100.0 * won.share));
        if found.swaps.is_empty() {
            format!("{before:4.1}%")
        } else {
            format!("{before:4.1}% -> {after:4.1}%")
        }
    };
    text += "\nSeat         Casual players   Good openers\n";
    for seat in 0..found.before.seats.len() {
        let casual = change(seat, |report| &report.seats);
        let good =
            change(seat, |report| report.good_openings.as_ref().map_or(&[], |good| &good.seats));
        text += &format!("{:2} {:8}  {casual:15}  {good}\n", seat + 1, Colour::of_seat(seat));
    }
    text + "\n"
}
