use std::io::Write;

use mapkey::app::text::printable;
use mapkey::notation::Style;

use crate::args::one_of;
use crate::failure::{Failure, Outcome};
use crate::input::Inputs;
use crate::output::{self, Out};
use crate::source::Source;

const EXAMPLES: &str = "\
Examples:
  mapkey fmt base --style aligned
  mapkey fmt maps/ --write
  mapkey fmt maps/ --check";

/// Write keys in a canonical layout
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Fmt {
    #[command(flatten)]
    inputs: Inputs,
    /// A row on each line, one line without comments, or padded to the board's shape
    #[arg(long, default_value_t, value_parser = one_of(Style::ALL, Style::name))]
    style: Style,
    /// Name the files that are not formatted, and exit 1 if there are any
    #[arg(long, conflicts_with_all = ["write", "lines"])]
    check: bool,
    /// Rewrite the files in place
    #[arg(long, conflicts_with = "lines")]
    write: bool,
}

impl Fmt {
    pub fn run(self, out: &mut Out) -> Outcome {
        self.inputs.for_each(|source| {
            if self.check || self.write {
                return self.in_place(source, out);
            }
            let key = source.read()?.format(self.style).map_err(|error| source.refuse(&error))?;
            Ok(output::user_text(out, &key)?)
        })
    }

    fn in_place(&self, source: Source<'_>, out: &mut Out) -> Outcome {
        let (document, name) = (source.read()?, printable(source.name));
        let Some(formatted) =
            document.format_in_place(self.style).map_err(|error| source.refuse(&error))?
        else {
            return Err(Failure::Board(format!(
                "{name} is not a key; `mapkey convert --to mapkey` makes one of it"
            )));
        };
        if formatted == document.text() {
            return Ok(());
        }
        if self.check {
            writeln!(out, "{name} is not formatted")?;
            return Err(Failure::Reported(1));
        }
        if self.style == Style::Compact && document.has_comments() {
            return Err(Failure::Board(format!(
                "{name} has comments, which the compact style would lose; it is left as it was"
            )));
        }
        source.rewrite(&formatted, "--write")?;
        output::status(format_args!("Formatted {name}"));
        Ok(())
    }
}
