//! The command line.

mod args;
mod bots;
mod commands;
mod failure;
mod files;
mod input;
mod lines;
mod output;
mod picture;
mod play;
mod rows;
mod rule_args;
mod shuffle_args;
mod signals;
mod source;

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use mapkey::text::printable;

use commands::Command;
use failure::{Failure, Outcome};

const EXAMPLES: &str = "\
Examples:
  mapkey shuffle -o board.svg    A balanced board, as a key and a picture
  mapkey serve                   Build a board in the browser
  mapkey check maps/             Lint a folder of maps
  mapkey simulate my.mapkey      Is it playable, and whom does it favour?

BOARD is `-`, a file, a preset (base, extension), a share URL or a key.
Exit codes: 0 fine; 1 the board is at fault; 2 bad usage or I/O.";

/// Parse, lint, shuffle, draw and playtest Catan boards
#[derive(Parser)]
#[command(name = "mapkey", version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

pub fn main() -> ExitCode {
    let mut out = output::stdout();
    let outcome = arguments().command.run(Cli::command, &mut out);
    let flushed: Outcome = out.flush().map_err(Failure::from);
    ExitCode::from(outcome.and(flushed).map_or_else(Failure::report, |()| 0))
}

/// Clap quotes arguments as they are, so an error is made again from ones that are safe to show.
fn arguments() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        let shown = std::env::args_os().map(|word| printable(&word.to_string_lossy()).into_owned());
        let is_not_text = error.kind() == clap::error::ErrorKind::InvalidUtf8;
        let safe = Cli::try_parse_from(shown).err().filter(|_| !is_not_text);
        safe.unwrap_or_else(|| clap::Error::new(error.kind())).exit()
    })
}
