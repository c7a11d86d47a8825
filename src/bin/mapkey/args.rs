//! Options that several commands share.

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use mapkey::Seed;
use mapkey::limits::PLAYERS;

use super::failure::{Failure, Outcome};
use super::output;

/// A parser for one of the library's named enums, so that help and completions list its values.
pub fn one_of<T>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    let value_of = move |word: String| {
        values.iter().copied().find(|&value| name(value) == word).ok_or("unknown name")
    };
    PossibleValuesParser::new(values.iter().map(|&value| name(value))).try_map(value_of)
}

pub fn within(range: RangeInclusive<usize>) -> impl TypedValueParser<Value = usize> {
    move |word: &str| {
        let number = word.replace('_', "").parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            format!("it must be a whole number from {} to {}", range.start(), range.end())
        })
    }
}

pub fn players() -> impl TypedValueParser<Value = usize> {
    within(PLAYERS)
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum HumanOrJson {
    Human,
    Json,
}

#[derive(clap::Args)]
pub struct SeedArg {
    /// A number or any word. Without it, a fresh one is shown on standard error
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<String>,
}

impl SeedArg {
    pub fn resolve(&self) -> Seed {
        self.seed.as_deref().map_or_else(
            || {
                let seed = fresh_seed();
                output::status(format_args!("seed: {seed}"));
                seed
            },
            Seed::from,
        )
    }

    /// As [`SeedArg::resolve`], but a fresh one is not shown, and can't be guessed.
    pub fn resolve_in_secret(&self) -> Seed {
        self.seed.as_deref().map_or_else(secret_seed, Seed::from)
    }

    /// Takes `seed`, unless one was given.
    pub fn or(&mut self, seed: Option<&str>) {
        self.seed = self.seed.take().or(seed.map(Into::into));
    }

    pub fn is_given(&self) -> bool {
        self.seed.is_some()
    }

    /// How to name the seed in use: as the user wrote it, if they did.
    pub fn spelled(&self, seed: impl Display) -> String {
        self.seed.clone().unwrap_or_else(|| seed.to_string())
    }
}

/// Short enough to read out across a table.
pub fn fresh_seed() -> Seed {
    (entropy() % 1_000_000_000).into()
}

/// Too long to work out from the board and the dice.
pub fn secret_seed() -> Seed {
    entropy().into()
}

fn entropy() -> u64 {
    RandomState::new().hash_one(0)
}

#[derive(clap::Args)]
pub struct Threads {
    /// How many threads to use; the result is the same [default: all cores]
    #[arg(long, value_name = "N", value_parser = within(1..=256))]
    threads: Option<usize>,
}

impl Threads {
    pub fn start(&self) -> Outcome {
        let start = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build_global();
        self.threads.map_or(Ok(()), start).map_err(Failure::usage)
    }
}
