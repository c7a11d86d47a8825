//! A board that is being copied from a table, in words.

use serde::{Deserialize, Serialize};

use super::positions::Positions;
use super::refusal::{Refusal, RefusalKind};
use crate::map::formats::words::Begun;
use crate::map::shape::tiles_for;
use crate::map::tabletop::BoxSet;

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
    /// Where each whole tile is in the words, in UTF-16 units.
    tiles: Vec<(usize, usize)>,
    needed: usize,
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
        let positions = Positions::new(&self.words);
        Ok(Entered {
            text: format!("{}\n", begun.board),
            tiles: begun.tiles.iter().map(|&span| positions.range(span)).collect(),
            needed: begun.board.land_count(),
            needs_number: begun.needs_number,
            pieces: begun.pieces,
            next_pieces: begun.next_pieces.iter().map(ToString::to_string).collect(),
            trouble: begun
                .error
                .map(|error| format!("{}; {}", error.message, error.help.unwrap_or_default())),
        })
    }
}
