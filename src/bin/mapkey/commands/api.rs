use std::io::{self, Write};

use mapkey::api::Session;
use mapkey::app::text::printable_json;
use mapkey::limits::MAX_BYTES;
use serde_json::json;

use crate::args::secret_seed;
use crate::failure::{Failure, Outcome};
use crate::lines;
use crate::output::Out;

const EXAMPLES: &str = r#"Examples:
  mapkey api < requests.jsonl
  echo '{"request": "addPlayer", "userName": "Ann"}' | mapkey api

Requests: setSettings, addPlayer, removePlayer, getGameState, getLegalActions, getEvents,
performAction."#;

/// Play a game by JSON: a request on each line of the input, a reply on each line of the output
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Api {}

impl Api {
    pub fn run(self, out: &mut Out) -> Outcome {
        let mut session = Session::new(secret_seed());
        let mut lines = lines::of_json(io::stdin().lock(), MAX_BYTES);
        let unreadable = |error| Failure::file("read", "<stdin>".as_ref(), &error);
        while let Some(line) = lines.next_line().map_err(unreadable)? {
            match str::from_utf8(line) {
                Ok(request) => writeln!(out, "{}", printable_json(&session.answer(request)))?,
                Err(_) => writeln!(
                    out,
                    "{}",
                    json!({"ok": false, "error": "the request is not UTF-8 text", "kind": "unreadable"})
                )?,
            }
            out.flush()?;
        }
        Ok(())
    }
}
