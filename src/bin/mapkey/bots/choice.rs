//! Reading `--bot`. This is the only way to name a program: no key, file or request can.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use mapkey::Seed;
use mapkey::api::OutsideBot;
use mapkey::bots::{Bot, Kind};

use super::program::Program;
use crate::failure::{Failure, Outcome};

const EXEC: &str = "exec:";

#[derive(clap::Args)]
#[command(next_help_heading = "Bots")]
pub struct BotArgs {
    /// One for every bot's seat, or a list in seat order: standard, expert, random, or
    /// 'exec:COMMAND' for a program of yours [default: standard]
    #[arg(long, value_name = "NAME")]
    bot: Vec<String>,
    /// Show your programs everyone's cards
    #[arg(long)]
    pub open_hands: bool,
    /// How long a program of yours may take over one move
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    bot_timeout: Duration,
}

fn seconds(word: &str) -> Result<Duration, &'static str> {
    let seconds = word.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("it must be a number from 0.001 to 86400")
}

#[derive(Clone)]
pub enum Contestant {
    Ours(Kind),
    Outside(Arc<Program>),
}

impl BotArgs {
    pub fn are_named(&self) -> bool {
        !self.bot.is_empty()
    }

    /// At least one. A program that can't be started is refused here.
    pub fn contestants(&self) -> Outcome<Vec<Contestant>> {
        let names: Vec<&str> = self.bot.iter().flat_map(|list| items(list)).collect();
        let read = |name: &str| match name.strip_prefix(EXEC) {
            Some(command) => {
                Program::start(command, self.bot_timeout).map(Arc::new).map(Contestant::Outside)
            }
            None => name.parse().map(Contestant::Ours).map_err(|unknown| {
                Failure::Usage(format!(
                    "{unknown}. A program is 'exec:COMMAND', with any comma in quotes"
                ))
            }),
        };
        let contestants = names.into_iter().map(read).collect::<Outcome<Vec<_>>>()?;
        if self.open_hands && contestants.iter().all(|contestant| contestant.kind().is_some()) {
            return Err(Failure::usage(
                "--open-hands is for a program of yours: --bot 'exec:COMMAND'",
            ));
        }
        Ok(if contestants.is_empty() {
            vec![Contestant::Ours(Kind::default())]
        } else {
            contestants
        })
    }
}

/// What lies between the commas that are not in quotes.
fn items(list: &str) -> impl Iterator<Item = &str> {
    let mut open_quote = None;
    let items = list.split(move |character| {
        if matches!(character, '"' | '\'') && open_quote.is_none_or(|open| open == character) {
            open_quote = open_quote.xor(Some(character));
        }
        character == ',' && open_quote.is_none()
    });
    items.map(str::trim)
}

impl Contestant {
    /// Unless it is another program.
    pub fn kind(&self) -> Option<Kind> {
        match self {
            Self::Ours(kind) => Some(*kind),
            Self::Outside(_) => None,
        }
    }

    /// For one seat of one game.
    pub fn bot(&self, seed: Seed) -> Box<dyn Bot> {
        match self {
            Self::Ours(kind) => kind.bot(seed),
            Self::Outside(program) => Box::new(OutsideBot::new(program.lease(), seed)),
        }
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ours(kind) => kind.fmt(f),
            Self::Outside(program) => f.pad(&format!("{EXEC}{}", program.command)),
        }
    }
}
