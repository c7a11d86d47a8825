//! The command line.

mod args;
mod commands;
mod failure;
mod files;
mod input;
mod lines;
mod output;
mod picture;
mod play;
mod source;
mod web;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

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
    let outcome = Cli::parse().command.run(&mut out);
    let flushed: Outcome = out.flush().map_err(Failure::from);
    ExitCode::from(outcome.and(flushed).map_or_else(Failure::report, |()| 0))
}
