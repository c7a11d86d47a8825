//! Storing a board, and saying in the board's own terms how it has changed since.
//!
//! ```
//! use mapkey::snapshot;
//!
//! let stored = snapshot::write(&"S.M10 + D".parse()?);
//! let changes = snapshot::changes(&snapshot::read(&stored)?, &"s.m11 + D # tweaked".parse()?);
//! assert_eq!(changes[0].message, "row 1, tile 2: M10 → M11");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod changes;

use serde::{Deserialize, Serialize};

use crate::base::object::{brief, unwrapped};
use crate::map::board::Template;
pub use changes::{Change, changes};

const VERSION: u32 = 3;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    settings: String,
    #[serde(default)]
    rows: Vec<String>,
}

/// Why a stored snapshot can't be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// A later release wrote it.
    #[error("the snapshot is of version {0}; this mapkey reads up to version {VERSION}")]
    Version(u32),
    /// It is not a snapshot.
    #[error("the snapshot is damaged: {0}")]
    Damaged(String),
}

/// The snapshot of a board: JSON with a row on each line.
pub fn write(board: &Template) -> String {
    let rows = board.without_settings().to_string().lines().map(str::to_owned).collect();
    let settings = board.settings().to_string();
    serde_json::to_string_pretty(&Stored { version: VERSION, settings, rows }).unwrap_or_default()
        + "\n"
}

/// The board in a snapshot.
pub fn read(text: &str) -> Result<Template, ReadError> {
    let stored: Stored =
        serde_json::from_str(unwrapped(text)).map_err(|error| ReadError::Damaged(brief(&error)))?;
    if !(1..=VERSION).contains(&stored.version) {
        return Err(ReadError::Version(stored.version));
    }
    // On the first row's line, so that an error's line is its row.
    format!("{} {}", stored.settings, stored.rows.join("\n"))
        .trim_start()
        .parse()
        .map_err(|error| ReadError::Damaged(format!("in its rows, {error}")))
}
