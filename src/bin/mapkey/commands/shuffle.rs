use std::io::{IsTerminal, Write};

use mapkey::app::tournament::{Dealt, Series};
use mapkey::formats;
use mapkey::render::{Picture, Sheet};

use crate::args::{HumanOrJson, within};
use crate::failure::Outcome;
use crate::keys::Keys;
use crate::output::{self, Out};
use crate::picture::{PictureArgs, Printout};
use crate::shuffle_args::{Planned, ShuffleArgs};

const EXAMPLES: &str = "\
Examples:
  mapkey shuffle -o board.html
  mapkey shuffle --players 6 --ports fixed --mode official --seed friday
  mapkey shuffle my.mapkey --only numbers --corner-pips 6..10
  mapkey shuffle --want \"no red on ore\" --want \"desert on the coast\"
  mapkey shuffle --symmetry turn --players 2
  mapkey shuffle --count 12 -o boards.html
  mapkey shuffle --fair

--points, --rules and --set are for the games of --fair.";

/// Shuffle a balanced board, or fill a template
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Shuffle {
    /// Print N different boards, a key on each line
    #[arg(long, value_name = "N", value_parser = within(1..=100_000_000))]
    count: Option<usize>,
    /// A key, or JSON with the key, its rules and the command that makes it
    #[arg(long, value_enum, default_value = "human")]
    format: HumanOrJson,
    #[command(flatten)]
    shuffle: ShuffleArgs,
    #[command(flatten)]
    picture: PictureArgs,
}

impl Shuffle {
    pub fn run(self, out: &mut Out) -> Outcome {
        self.picture.medium()?;
        let planned = self.shuffle.plan(false)?;
        if !self.shuffle.seed.is_given() {
            let Series { recipe, seed, .. } = &planned.series;
            let command = recipe.command(seed, self.count);
            output::status(format_args!(
                "again, with mapkey {}: {command}",
                env!("CARGO_PKG_VERSION")
            ));
        }
        let printout = if self.count.unwrap_or(1) > 1 { self.picture.printout()? } else { None };
        match printout {
            Some(printout) => printout.fill(|printout| self.emit(&planned, Some(printout), out)),
            None => self.emit(&planned, None, out),
        }
    }

    fn emit(
        &self,
        planned: &Planned,
        mut printout: Option<&mut Printout<'_>>,
        out: &mut Out,
    ) -> Outcome {
        let (count, series) = (self.count.unwrap_or(1), &planned.series);
        // Keys that scroll up a terminal are their own progress bar.
        let has_bar = count > 1 && series.fair.is_none() && !std::io::stdout().is_terminal();
        let bar = if has_bar {
            output::progress(count, "boards")
        } else {
            indicatif::ProgressBar::hidden()
        };
        let mut keys = Keys::like(formats::read(&planned.text), self.count.is_some());
        for dealt in planned.boards(0..count) {
            let dealt = dealt?;
            let sheet = || Sheet {
                heading: (count > 1).then(|| format!("Board {} of {count}", dealt.number)),
                notes: series.notes(&dealt).chain(planned.assumptions.clone()).collect(),
                command: Some(series.command(&dealt)),
                ..Sheet::default()
            };
            match &mut printout {
                Some(printout) => printout.add(Picture::new(&dealt.board), sheet())?,
                None if count == 1 => self.picture.save(Picture::new(&dealt.board), sheet())?,
                None => {}
            }
            // The sheets are still wanted when nobody reads the keys.
            self.print(&dealt, planned, &mut keys, out).or_else(|failure| {
                if printout.is_some() && failure.is_closed_pipe() { Ok(()) } else { Err(failure) }
            })?;
            if has_bar && (count < 10_000 || dealt.number % 256 == 0) {
                bar.set_position(dealt.number as u64);
            }
        }
        Ok(())
    }

    fn print(
        &self,
        dealt: &Dealt,
        planned: &Planned,
        keys: &mut Keys<'_>,
        out: &mut Out,
    ) -> Outcome {
        if self.format == HumanOrJson::Json {
            output::json_line(out, &planned.as_json(dealt))?;
        } else {
            keys.print(&dealt.board, out)?;
        }
        if self.shuffle.searches() {
            out.flush()?;
        }
        Ok(())
    }
}
