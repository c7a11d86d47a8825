//! Starting a board, and changing its tiles.

use serde::{Deserialize, Serialize};

use super::reading::read;
use super::refusal::{Refusal, RefusalKind};
use crate::edit::{self, Change};
use crate::hex::Hex;
use crate::notation::Preset;
use crate::rng::Seed;
use crate::shape::{self, Shape};

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Key {
    pub text: String,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged, deny_unknown_fields)]
pub(super) enum NewRequest {
    Preset { preset: Preset },
    Shape { shape: Shape, tiles: Option<usize>, players: usize },
}

impl NewRequest {
    pub fn answer(&self, fresh: Seed) -> Result<Key, Refusal> {
        let board = match *self {
            Self::Preset { preset } => preset.board().into(),
            Self::Shape { shape, tiles, players } => {
                let usual = shape::tiles_for(players)
                    .map_err(|error| RefusalKind::OverLimit.because(error))?;
                let board = shape.template(tiles.unwrap_or(usual), fresh);
                board.map_err(|error| RefusalKind::OverLimit.because(error))?
            }
        };
        Ok(Key { text: format!("{board}\n") })
    }
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct EditRequest {
    text: String,
    change: Change,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Edited {
    text: String,
    /// The old position of the first tile. Growth to the top or the left moves every hex by this.
    origin: Hex,
}

impl EditRequest {
    pub fn answer(&self) -> Result<Edited, Refusal> {
        let edited = edit::apply(&read(&self.text)?, self.change)
            .map_err(|error| RefusalKind::Unsuitable.because(error))?;
        Ok(Edited { text: edited.text, origin: edited.origin })
    }
}
