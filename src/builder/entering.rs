//! A board that is being copied from a table, in words.

use serde::{Deserialize, Serialize};

use super::refusal::{Refusal, RefusalKind};
use crate::formats::words::Begun;
use crate::hex::Hex;
use crate::shape::tiles_for;
use crate::tabletop::BoxSet;

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct WordsRequest {
    words: String,
    /// They decide the outline, until more tiles are listed than it has.
    players: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Entered {
    /// The key so far, with holes for the tiles to come.
    text: String,
    tiles: usize,
    needed: usize,
    /// The tile that is due.
    next: Option<Hex>,
    needs_number: bool,
    /// How many pieces of the frame are listed.
    pieces: usize,
    next_pieces: Vec<String>,
    /// What is wrong with the words, and its mend.
    trouble: Option<String>,
}

impl WordsRequest {
    pub fn answer(&self) -> Result<Entered, Refusal> {
        let tiles =
            tiles_for(self.players).map_err(|error| RefusalKind::OverLimit.because(error))?;
        let begun = Begun::read(&self.words, BoxSet::for_tiles(tiles));
        let begun = begun.ok_or_else(|| RefusalKind::Failed.because("the words gave no board"))?;
        let next = begun.board.land().nth(begun.tiles).map(|(hex, _)| hex);
        Ok(Entered {
            text: format!("{}\n", begun.board),
            tiles: begun.tiles,
            needed: begun.board.land_count(),
            next,
            needs_number: begun.needs_number,
            pieces: begun.pieces,
            next_pieces: begun.next_pieces.iter().map(ToString::to_string).collect(),
            trouble: begun
                .error
                .map(|error| format!("{}; {}", error.message, error.help.unwrap_or_default())),
        })
    }
}
