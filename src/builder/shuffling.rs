//! Shuffling the board of a text.

use serde::{Deserialize, Serialize};

use super::reading::read;
use super::refusal::Refusal;
use super::watcher::{Watcher, check_in};
use crate::board::Board;
use crate::edit;
use crate::notation::Document;
use crate::rng::Seed;
use crate::shuffle::{Options, Shuffler};

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct ShuffleRequest {
    pub text: String,
    #[serde(default)]
    pub options: Options,
    seed: Option<String>,
    /// For the search for a fair board.
    pub players: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Shuffled {
    text: String,
    seed: String,
    warnings: Vec<String>,
}

impl ShuffleRequest {
    /// The seed as the user would type it.
    pub fn seed_or(&self, fresh: Seed) -> String {
        self.seed.clone().unwrap_or_else(|| fresh.to_string())
    }

    pub fn answer(&self, fresh: Seed, watcher: Watcher<'_>) -> Result<Shuffled, Refusal> {
        let (document, seed) = (read(&self.text)?, self.seed_or(fresh));
        let shuffler = Shuffler::plan(document.template()?, &self.options)?;
        check_in(watcher)?;
        let board = shuffler.shuffle(seed.as_str().into());
        Ok(Shuffled::new(&document, &board, &shuffler, seed))
    }
}

impl Shuffled {
    pub fn new(document: &Document<'_>, board: &Board, shuffler: &Shuffler, seed: String) -> Self {
        let dropped = shuffler.dropped().iter().map(|unmet| {
            if unmet.is_excused { format!("{unmet}.") } else { format!("Dropped a rule: {unmet}.") }
        });
        Self { text: edit::replace(document, board), seed, warnings: dropped.collect() }
    }
}
