//! Changing a board in its text, so that the author's comments and layout stay.
//!
//! ```
//! use mapkey::app::edit::{self, Change};
//! use mapkey::{Hex, Terrain, notation};
//!
//! let document = notation::parse("M8.F5  # the north\n");
//! let paint = Change::Terrain { at: Hex::new(0, 0), terrain: Terrain::Clay };
//! assert_eq!(edit::apply(&document, paint)?.text, "C8.F5  # the north\n");
//! # Ok::<(), edit::EditError>(())
//! ```

mod change;
mod choice;
mod draft;
mod rim;
mod settings;

use crate::base::diagnostic::apply_edits;
use crate::base::hex::Hex;
use crate::base::order::Order;
use crate::map::board::Template;
use crate::map::notation::{Document, Style};
pub use change::{Change, EditError};
use draft::Draft;
pub(crate) use rim::unwritten;
pub(crate) use settings::restated;

/// A text after a change.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Edited {
    /// The new text. One in another format has become a key.
    pub text: String,
    /// The old position of the first tile. Growth to the top or the left moves every hex by this.
    pub origin: Hex,
}

/// Makes a change. A key with just one ring of sea keeps just one, as its land grows and shrinks.
/// With ships, all the sea stays, and a key with no gaps to spare gets none.
pub fn apply(document: &Document<'_>, change: Change) -> Result<Edited, EditError> {
    let old = document.template().map_err(EditError::new)?;
    let mut draft = Draft::new(old);
    draft.make(change)?;
    let (board, origin) = draft.finish()?;
    match rim::trimmed(&board).filter(|_| document.is_bare_key() && rim::is_trim(old)) {
        Some((trimmed, cut)) => {
            let origin = origin.plus(cut);
            Ok(Edited { text: document.relaid(&trimmed, origin), origin })
        }
        None => Ok(Edited { text: spelled(document, &board, origin), origin }),
    }
}

/// The text with `board` in the place of its own, as after a shuffle. Its comments stay, and
/// its layout too when the two have the same rows and settings.
pub fn replace(document: &Document<'_>, board: &Template) -> String {
    match document.template() {
        Ok(old) if old.rows() == board.rows() && old.settings() == board.settings() => {
            spelled(document, board, Hex::new(0, 0))
        }
        _ => document.in_its_place(document.format_board(
            board,
            if document.style() == Style::Aligned { Style::Aligned } else { Style::Rows },
        )),
    }
}

/// The hexes that can be changed, in reading order: the tiles, and the unwritten sea beside land.
/// A map with ships can grow beside any tile.
pub fn places(board: &Template) -> Vec<Hex> {
    let mut places: Vec<Hex> =
        board.slots().map(|(hex, _)| hex).chain(rim::beyond(board)).collect();
    places.order();
    places.dedup();
    places
}

fn spelled(document: &Document<'_>, board: &Template, origin: Hex) -> String {
    let edits = document.edits_to(board, origin);
    edits.map_or_else(|| format!("{board}\n"), |edits| apply_edits(document.text(), &edits))
}
