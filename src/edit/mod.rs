//! Changing a board in its text, so that the author's comments and layout stay.
//!
//! ```
//! use mapkey::edit::{self, Change};
//! use mapkey::{Hex, Terrain, notation};
//!
//! let document = notation::parse("M8.F5  # the north\n");
//! let paint = Change::Terrain { at: Hex::new(0, 0), terrain: Terrain::Clay };
//! assert_eq!(edit::apply(&document, paint)?.text, "C8.F5  # the north\n");
//! # Ok::<(), mapkey::edit::EditError>(())
//! ```

mod choice;
mod draft;

use serde::Deserialize;

use crate::board::{Number, Resource, Template, Terrain};
use crate::diagnostic::apply_edits;
use crate::hex::Hex;
use crate::notation::Document;
use draft::Draft;

/// One change. Its hexes are on the board, or among its [`places`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Change {
    /// Paint a tile. Land that had no number gets one that suits its place, and ports that lose
    /// their land turn to other land or go.
    Terrain {
        /// The tile.
        at: Hex,
        /// What it becomes.
        terrain: Terrain,
    },
    /// Give a tile a number.
    Number {
        /// The tile.
        at: Hex,
        /// Its number.
        number: Number,
    },
    /// Let two tiles change places.
    Swap {
        /// One tile.
        at: Hex,
        /// The other.
        with: Hex,
    },
    /// Turn sea into land, of the resource that the board has least of.
    AddLand {
        /// The sea.
        at: Hex,
    },
    /// Put a port on sea beside land, or change what it trades.
    Port {
        /// The sea.
        at: Hex,
        /// What it takes at 2:1, or `None` for anything at 3:1.
        resource: Option<Resource>,
    },
    /// Turn a port clockwise to the next land.
    TurnPort {
        /// The port.
        at: Hex,
    },
}

/// A text after a change.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Edited {
    /// The new text. One in another format has become a key.
    pub text: String,
    /// The old position of the first tile. Growth to the top or the left moves every hex by this.
    pub origin: Hex,
}

/// Why a change can't be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct EditError(String);

impl EditError {
    fn new(reason: impl ToString) -> Self {
        Self(reason.to_string())
    }
}

/// Makes a change.
pub fn apply(document: &Document<'_>, change: Change) -> Result<Edited, EditError> {
    let mut draft = Draft::new(document.template().map_err(EditError::new)?);
    draft.make(change)?;
    let (board, origin) = draft.finish()?;
    Ok(Edited { text: spelled(document, &board, origin), origin })
}

/// The text with `board` in the place of its own, as after a shuffle. Comments stay when the two
/// have the same rows; otherwise it is a new key.
pub fn replace(document: &Document<'_>, board: &Template) -> String {
    match document.template() {
        Ok(old) if old.rows() == board.rows() => spelled(document, board, Hex::new(0, 0)),
        _ => format!("{board}\n"),
    }
}

/// The hexes that can be changed, in reading order: the tiles, and the unwritten sea beside land.
pub fn places(board: &Template) -> Vec<Hex> {
    let mut places: Vec<Hex> =
        board.slots().map(|(hex, _)| hex).chain(board.open_coast()).collect();
    places.sort_unstable();
    places.dedup();
    places
}

fn spelled(document: &Document<'_>, board: &Template, origin: Hex) -> String {
    let edits = document.edits_to(board, origin);
    edits.map_or_else(|| format!("{board}\n"), |edits| apply_edits(document.text(), &edits))
}
