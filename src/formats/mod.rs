//! Boards in other formats: our JSON, share URLs, and three other projects' files.
//!
//! ```
//! use mapkey::Board;
//! use mapkey::formats::{self, Format, Options};
//!
//! let json = formats::write(&Board::base(), Format::Json, &Options::default())?;
//! assert_eq!(formats::read(&json.text).board()?, Board::base());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod catanatron;
mod constructor;
mod fields;
mod import;
mod json;
mod url;
pub(crate) mod visualizer;

use crate::board::{Board, Template};
use crate::hex::Hex;
use crate::limits::{LimitError, MAX_BYTES};
use crate::names::named_enum;
use crate::notation::{self, Document};
use crate::text::counted;

named_enum! {
    /// A format that boards are written in.
    pub enum Format as "format" {
        /// A key.
        Mapkey = "mapkey",
        /// Our JSON, with corners and edges.
        Json = "json",
        /// A link to the original game's builder.
        Url = "url",
        /// A link that starts a game in the original.
        GameUrl = "game-url",
        /// `base_map.json` of McMaster's course visualizer. It has no ports.
        Visualizer = "visualizer",
        /// `layout.txt` of Waterloo's course game. It has no ports.
        Constructor = "constructor",
        /// The tiles of Catanatron's game JSON.
        Catanatron = "catanatron",
    }
}

/// What goes into a link besides the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Another installation of the original.
    pub base_url: Option<String>,
    /// The player's name in a game link.
    pub name: String,
    /// The number of players in a game link: 2 to 4.
    pub players: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self { base_url: None, name: "Player".into(), players: 4 }
    }
}

/// A board in some format.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The text, ending with a line break.
    pub text: String,
    /// What the format could not hold. Tell the user.
    pub warnings: Vec<String>,
}

/// Why a board can't be written in a format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct WriteError(String);

/// Reads a board in any [`Format`], which it recognises by content.
pub fn read(text: &str) -> Document<'_> {
    if text.len() > MAX_BYTES {
        return Document::over_limit(LimitError::Bytes);
    }
    match import::tiles(text) {
        Some(tiles) => import::document(text, tiles),
        None => notation::parse(text),
    }
}

/// Writes a board.
pub fn write(board: &Board, format: Format, options: &Options) -> Result<Written, WriteError> {
    let mut warnings = Vec::new();
    let text = match format {
        Format::Mapkey => board.to_string(),
        Format::Json => json::write(board),
        Format::Url => url::builder(board, options)?,
        Format::GameUrl => url::game(board, options)?,
        Format::Visualizer => visualizer::write(board),
        Format::Constructor => constructor::write(board)?,
        Format::Catanatron => catanatron::write(board, &mut warnings),
    };
    let ports = board.tiles().filter(|(_, tile)| tile.port().is_some()).count();
    if ports > 0 && matches!(format, Format::Visualizer | Format::Constructor) {
        warnings.push(format!(
            "the {format} format has no ports, so the board loses {}",
            counted(ports, "port")
        ));
    }
    if text.len() >= MAX_BYTES {
        warnings.push("this is over the 4 MiB that mapkey reads, so keep the key as well".into());
    }
    Ok(Written { text: text + "\n", warnings })
}

/// Every hex with its position from the centre of the land: the centre first, then each ring
/// clockwise from its eastern tile.
fn from_the_centre(board: &Template) -> Vec<(Hex, Hex)> {
    let centre = board.centre();
    let mut hexes: Vec<(Hex, Hex)> =
        board.slots().map(|(hex, _)| (hex, hex.minus(centre))).collect();
    hexes.sort_by_cached_key(|&(_, at)| {
        let mut sectors = (0..6).map(|sector| (sector, at.turned(6 - sector)));
        (
            at.ring(),
            sectors
                .find(|(_, back)| back.q > 0 && back.r >= 0)
                .map(|(sector, back)| (sector, back.r)),
        )
    });
    hexes
}
