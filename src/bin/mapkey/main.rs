//! The `mapkey` command. All I/O, clocks and entropy are here, over the library's public surface.

mod args;
mod bots;
mod commands;
mod config;
mod failure;
mod files;
mod help;
mod input;
mod keys;
mod lines;
mod lsp;
mod move_args;
mod output;
mod picture;
mod project_inputs;
mod results_file;
mod rows;
mod rule_args;
mod sarif;
mod server;
mod shuffle_args;
mod signals;
mod source;
mod terminal;
mod want_args;
mod watch;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};
use mapkey::app::text::printable;

use commands::Command;
use failure::{Failure, Outcome};

const EXAMPLES: &str = "\
Examples:
  mapkey shuffle -o board.svg    A balanced board, as a key and a picture
  mapkey serve                   Boards and games in the browser
  mapkey check maps/             Lint a folder of maps
  mapkey simulate my.mapkey      Is it playable, and whom does it favour?

`mapkey help COMMAND` says more of each.
BOARD is `-`, a file, a preset (base, extension), a share URL, a key, or the tiles in words.
Exit codes: 0 fine; 1 the board is at fault; 2 bad usage or I/O.";

/// Shuffle, check, draw, playtest and play Catan boards
#[derive(Parser)]
#[command(name = "mapkey", version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

fn main() -> ExitCode {
    let mut out = output::stdout();
    let outcome = arguments().command.run(Cli::command, &mut out);
    let flushed: Outcome = out.flush().map_err(Failure::from);
    ExitCode::from(outcome.and(flushed).map_or_else(Failure::report, |()| 0))
}

/// Clap quotes arguments as they are, so an error is made again from ones that are safe to show.
fn arguments() -> Cli {
    let parse = |words: Vec<OsString>| {
        Cli::from_arg_matches(&help::grouped(Cli::command()).try_get_matches_from(words)?)
    };
    parse(std::env::args_os().collect()).unwrap_or_else(|error| {
        let shown =
            std::env::args_os().map(|word| printable(&word.to_string_lossy()).into_owned().into());
        let is_not_text = error.kind() == clap::error::ErrorKind::InvalidUtf8;
        let safe = parse(shown.collect()).err().filter(|_| !is_not_text);
        safe.unwrap_or_else(|| clap::Error::new(error.kind())).exit()
    })
}
