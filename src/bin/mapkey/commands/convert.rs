use std::io::Write;

use mapkey::app::text::printable_json;
use mapkey::formats::{self, Format, WriteError, WriteErrorKind};
use mapkey::{Template, limits::LimitError};

use crate::args::{one_of, within};
use crate::failure::{Failure, Outcome};
use crate::input::Input;
use crate::keys::Keys;
use crate::output::{self, Out};
use crate::source::Source;

const EXAMPLES: &str = "\
Examples:
  mapkey convert base --to json
  mapkey convert base --to words
  mapkey convert base_map.json --to mapkey
  mapkey convert my.mapkey --to game-url --players 3
  mapkey convert my.mapkey --plain
  mapkey convert my.mapkey --rotate 60 --mirror";

/// Write a board in another format, or turn it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Convert {
    #[command(flatten)]
    input: Input,
    /// The format to write; that of the input is recognised by content
    #[arg(long, default_value = "mapkey", value_parser = one_of(Format::ALL, Format::name))]
    to: Format,
    /// Turn it clockwise by a multiple of 60
    #[arg(long, value_name = "DEGREES", allow_negative_numbers = true, value_parser = sixths)]
    rotate: Option<usize>,
    /// Flip it left to right, before any turn
    #[arg(long)]
    mirror: bool,
    /// Leave out the settings and the comments, which the original game can't read
    #[arg(long)]
    plain: bool,
    /// Point a link at another installation of the original game
    #[arg(long, value_name = "URL")]
    base_url: Option<String>,
    /// The player's name in a game-url
    #[arg(long, default_value = "Player")]
    name: String,
    /// The number of players in a game-url; 5 and 6 need a fork of the original, at --base-url
    /// [default: as the map says, or 4]
    #[arg(long, value_name = "N", value_parser = within(2..=6))]
    players: Option<usize>,
}

fn sixths(word: &str) -> Result<usize, &'static str> {
    let degrees = word.parse::<i32>().ok().filter(|degrees| degrees % 60 == 0);
    degrees
        .map(|degrees| degrees.rem_euclid(360) as usize / 60)
        .ok_or("hexes turn by 60, 120, 180, 240 or 300 degrees")
}

fn refusal(error: &WriteError) -> Failure {
    match error.kind() {
        WriteErrorKind::Players => Failure::Usage(format!(
            "{error}; --base-url can point the link at a fork that takes up to 6"
        )),
        WriteErrorKind::CrashesServer => Failure::Board(format!(
            "{error}; --base-url can point the link at a server of your own"
        )),
        _ => Failure::board(error),
    }
}

impl Convert {
    pub fn run(self, out: &mut Out) -> Outcome {
        let mut options = formats::Options::default();
        options.base_url.clone_from(&self.base_url);
        options.name.clone_from(&self.name);
        options.players = self.players.unwrap_or(options.players);
        options.overrides_map = self.players.is_some();
        if self.to == Format::Catanatron {
            output::warn(
                "Catanatron has no loader for this; mapkey's examples/catanatron_loader.py is one",
            );
        }
        self.input.for_each(|source| match self.to {
            Format::Mapkey => self.to_key(source, out),
            format => {
                let board = source.board()?;
                let board = self.moved(&board).map_err(Failure::board)?.to_board().unwrap_or(board);
                let written =
                    formats::write(&board, format, &options).map_err(|error| refusal(&error))?;
                written.warnings.iter().for_each(output::warn);
                if self.input.lines && format == Format::Json {
                    let fields: serde_json::Value =
                        serde_json::from_str(&written.text).map_err(Failure::board)?;
                    // It has a version of its own.
                    let row = serde_json::json!(source.subject(&board).and(&fields));
                    return Ok(writeln!(out, "{}", printable_json(&row.to_string()))?);
                }
                // A board a line in, a board a line out.
                let parts = written.text.lines().map(str::trim_start);
                let gap = if format == Format::Words { "; " } else { "" };
                let line = || parts.collect::<Vec<_>>().join(gap) + "\n";
                let text = if self.input.lines { line() } else { written.text.clone() };
                Ok(out.write_all(text.as_bytes())?)
            }
        })
    }

    fn to_key(&self, source: Source<'_>, out: &mut Out) -> Outcome {
        let (template, document) = (source.template()?, source.document());
        let moved = self.moved(&template).map_err(Failure::board)?;
        // An open coast in a key is its author's choice, and `check` notes it.
        if let Some(board) = moved.to_board().filter(|_| !document.is_key()) {
            let written = formats::write(&board, Format::Mapkey, &formats::Options::default());
            for warning in written.map_err(Failure::board)?.warnings {
                output::warn(format!(
                    "{warning}; `mapkey check --fix --unsafe-fixes` adds the sea"
                ));
            }
        }
        let original = if self.plain { formats::read("") } else { document };
        Ok(Keys::like(original, self.input.lines).print(&moved, out)?)
    }

    fn moved(&self, board: &Template) -> Result<Template, LimitError> {
        let board = if self.mirror { board.mirrored()? } else { board.clone() };
        let board = self.rotate.map_or(Ok(board.clone()), |sixths| board.rotated(sixths))?;
        Ok(if self.plain { board.with_settings(Default::default()) } else { board })
    }
}
