use std::ffi::OsString;
use std::io::Write;

use mapkey::render::Sheet;
use mapkey::{scene, snapshot};

use crate::failure::{Failure, Outcome};
use crate::input::{BOARD_HELP, Origin};
use crate::output::Out;
use crate::picture::PictureArgs;

const EXAMPLES: &str = "\
Examples:
  mapkey diff old.mapkey new.json
  mapkey diff base my.mapkey -o changes.svg
  git difftool --no-prompt --extcmd 'mapkey diff' -- '*.mapkey'

It exits 0 if the boards are the same, and 1 if they differ. Spelling and comments don't count.";

/// Say how one board differs from another
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Diff {
    #[arg(help = BOARD_HELP)]
    old: OsString,
    /// The same. The picture is of this one, with the changes marked
    new: OsString,
    #[command(flatten)]
    picture: PictureArgs,
}

impl Diff {
    pub fn run(self, out: &mut Out) -> Outcome {
        self.picture.medium()?;
        // That is how git names the side that lacks a file.
        let read = |board: &OsString| match board == "/dev/null" {
            true => Ok(None),
            false => Origin::of(board)?.with(|source| source.any_template()).map(Some),
        };
        let (old, new) = match (read(&self.old)?, read(&self.new)?) {
            (Some(old), Some(new)) => (old, new),
            (_, new) => {
                writeln!(out, "the board is {}", if new.is_some() { "new" } else { "gone" })?;
                return Err(Failure::Reported(1));
            }
        };
        let changes = snapshot::changes(&old, &new);
        for change in &changes {
            let words = change.in_words.as_ref().map(|words| format!(" ({words})"));
            writeln!(out, "{}{}", change.message, words.unwrap_or_default())?;
        }
        self.picture.save(scene::changes(&new, &changes), Sheet::default())?;
        if changes.is_empty() { Ok(()) } else { Err(Failure::Reported(1)) }
    }
}
