//! The swaps that make the board of a text fair.

use serde::{Deserialize, Serialize};

use super::games::Shares;
use super::players::rules;
use super::reading::read;
use super::refusal::Refusal;
use crate::base::hex::Hex;
use crate::base::rng::Seed;
use crate::map::edit;
use crate::map::want::Want;
use crate::play::playtest::Improver;
use crate::play::playtest::Queue;

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct ImproveRequest {
    text: String,
    players: usize,
    swaps: usize,
    locked: Vec<Hex>,
    #[serde(default)]
    wants: Vec<Want>,
    seed: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Improved {
    text: String,
    /// The board on one line, as its view gives it.
    key: String,
    /// Each as an instruction.
    swaps: Vec<String>,
    before: Shares,
    after: Shares,
}

impl ImproveRequest {
    pub async fn answer(&self, fresh: Seed, queue: &Queue<'_>) -> Result<Improved, Refusal> {
        let document = read(&self.text)?;
        let board = document.board()?;
        let improver = Improver::new(&board, rules(&board, Some(self.players))?);
        let found = improver
            .swaps(self.swaps)
            .locked(&self.locked)
            .wants(&self.wants)
            .search(self.seed.as_deref().map_or(fresh, Seed::from), queue)
            .await?;
        Ok(Improved {
            text: if found.swaps.is_empty() {
                self.text.clone()
            } else {
                edit::replace(&document, &found.board)
            },
            key: format!("{:#}", found.board),
            swaps: found.swaps.iter().map(ToString::to_string).collect(),
            before: Shares::new(&found.before, found.before.summary()),
            after: Shares::new(&found.after, found.to_string()),
        })
    }
}
