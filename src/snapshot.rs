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

use serde::{Deserialize, Serialize};

use crate::board::{Slot, Template};
use crate::hex::Hex;
use crate::object::{brief, unwrapped};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    #[serde(default)]
    rows: Vec<String>,
}

/// Why a stored snapshot can't be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// A later release wrote it.
    #[error("the snapshot is of version {0}; this mapkey reads version {VERSION}")]
    Version(u32),
    /// It is not a snapshot.
    #[error("the snapshot is damaged: {0}")]
    Damaged(String),
}

/// One difference between two boards.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// Where it is on the new board, unless the tile is gone.
    pub tile: Option<Hex>,
    /// Such as "row 2, tile 2: M10 → M11".
    pub message: String,
}

/// The snapshot of a board: JSON with a row on each line.
pub fn write(board: &Template) -> String {
    let rows = board.to_string().lines().map(str::to_owned).collect();
    serde_json::to_string_pretty(&Stored { version: VERSION, rows }).unwrap_or_default() + "\n"
}

/// The board in a snapshot.
pub fn read(text: &str) -> Result<Template, ReadError> {
    let stored: Stored =
        serde_json::from_str(unwrapped(text)).map_err(|error| ReadError::Damaged(brief(&error)))?;
    if stored.version != VERSION {
        return Err(ReadError::Version(stored.version));
    }
    stored
        .rows
        .join("\n")
        .parse()
        .map_err(|error| ReadError::Damaged(format!("in its rows, {error}")))
}

/// How `new` differs from `old`, in reading order. It is empty just when they are equal.
pub fn changes(old: &Template, new: &Template) -> Vec<Change> {
    fn row(board: &Template, index: usize) -> &[Slot] {
        board.rows().get(index).map_or(&[], |row| &board.slot_list()[row.tiles.clone()])
    }
    let mut changes = Vec::new();
    for index in 0..old.rows().len().max(new.rows().len()) {
        let (before, after) = (row(old, index), row(new, index));
        let hex = |column: usize| {
            (column < after.len())
                .then(|| Hex::new(new.rows()[index].start + column as i32, index as i32))
        };
        if index > 0
            && !before.is_empty()
            && !after.is_empty()
            && old.sign(index) != new.sign(index)
        {
            let message =
                format!("row {}, sign: {} → {}", index + 1, old.sign(index), new.sign(index));
            changes.push(Change { tile: hex(0), message });
        }
        for column in
            (0..before.len().max(after.len())).filter(|&at| before.get(at) != after.get(at))
        {
            let [was, is] = [before, after]
                .map(|row| row.get(column).map_or("nothing".into(), Slot::to_string));
            let message = format!("row {}, tile {}: {was} → {is}", index + 1, column + 1);
            changes.push(Change { tile: hex(column), message });
        }
    }
    changes
}
