use std::io::Write;
use std::time::Duration;

use mapkey::app::editor;
use mapkey::app::text::printable;
use mapkey::notation::Style;
use similar::TextDiff;

use crate::args::one_of;
use crate::failure::{Failure, Outcome};
use crate::output::{self, Out};
use crate::project_inputs::{Page, ProjectInputs};
use crate::source::Source;

const EXAMPLES: &str = "\
Examples:
  mapkey fmt base --style aligned
  mapkey fmt maps/ --write
  mapkey fmt maps/ --check
  mapkey fmt README.md --diff";
/// After this, a diff is still right, but may be longer than it need be.
const PATIENCE: Duration = Duration::from_secs(1);

/// Write keys in a canonical layout
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Fmt {
    /// A row on each line, one line without comments, or padded to the board's shape
    /// [default: as the config says, or rows]
    #[arg(long, value_parser = one_of(Style::ALL, Style::name))]
    style: Option<Style>,
    /// Name the files that are not formatted, and exit 1 if there are any
    #[arg(long, conflicts_with_all = ["write", "lines"])]
    check: bool,
    /// The same, with what would change
    #[arg(long, conflicts_with_all = ["write", "lines"])]
    diff: bool,
    /// Rewrite the files in place
    #[arg(long, conflicts_with = "lines")]
    write: bool,
    #[command(flatten)]
    inputs: ProjectInputs,
}

impl Fmt {
    pub fn run(self, out: &mut Out) -> Outcome {
        self.inputs.for_each(|page, config| {
            let (source, style) = (page.source, self.style.unwrap_or(config.style));
            if self.check || self.diff || self.write || page.is_markdown {
                return self.in_place(page, style, out);
            }
            let key = source.read()?.format(style).map_err(|error| source.refuse(&error))?;
            Ok(output::user_text(out, &key)?)
        })
    }

    /// A board that can't be formatted stays as it is, and the others of its page go on.
    fn in_place(&self, page: Page<'_>, style: Style, out: &mut Out) -> Outcome {
        let (name, mut formatted) = (printable(page.source.name), Vec::new());
        let read = page.for_each(|source| {
            let new = self.formatted(source, style);
            formatted.push(new.as_ref().ok().cloned());
            new.map(drop)
        });
        let (old, mut formatted) = (page.source.text.unwrap_or_default(), formatted.into_iter());
        let new = editor::rewritten(old, &page.parts(), |_| formatted.next().flatten());
        if !(self.check || self.diff || self.write) {
            return read.and_then(|()| Ok(output::user_text(out, &new)?));
        }
        if new == old {
            return read;
        }
        if self.write {
            page.source.rewrite(&new, "--write")?;
            output::status(format_args!("Formatted {name}"));
            return read;
        }
        match self.diff {
            true => {
                let diff = TextDiff::configure().timeout(PATIENCE).diff_lines(old, &new);
                output::user_text(out, &diff.unified_diff().header(&name, &name).to_string())?;
            }
            false => writeln!(out, "{name} is not formatted")?,
        }
        read.and(Err(Failure::Reported(1)))
    }

    fn formatted(&self, source: Source<'_>, style: Style) -> Outcome<String> {
        let (document, name) = (source.read()?, source.label());
        let formatted = document.format_in_place(style).map_err(|error| source.refuse(&error))?;
        let not_a_key = || {
            Failure::Board(format!(
                "{name} is not a key; `mapkey convert --to mapkey` makes one of it"
            ))
        };
        if self.write && style == Style::Compact && document.has_comments() {
            return Err(Failure::Board(format!(
                "{name} has comments, which the compact style would lose; it is left as it was"
            )));
        }
        formatted.ok_or_else(not_a_key)
    }
}
