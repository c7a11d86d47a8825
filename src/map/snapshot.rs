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

use crate::base::hex::Hex;
use crate::base::object::{brief, unwrapped};
use crate::map::board::{Cell, Setting, Settings, Template};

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

/// One difference between two boards.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// Where it is on the new board, unless it is a setting or the tile is gone.
    pub tile: Option<Hex>,
    /// Such as "row 2, tile 2: M10 → M11".
    pub message: String,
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

/// How `new` differs from `old`, settings first and then in reading order. It is empty just when they are equal.
pub fn changes(old: &Template, new: &Template) -> Vec<Change> {
    fn row(board: &Template, index: usize) -> Vec<Cell> {
        let tiles = board.rows().get(index).map_or(0..0, |row| row.tiles.clone());
        tiles.map(|at| board.cell_at(at)).collect()
    }
    let mut changes = changed_settings(old.settings(), new.settings());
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
            let [was, is] = [&before, &after]
                .map(|row| row.get(column).map_or("nothing".into(), Cell::to_string));
            let message = format!("row {}, tile {}: {was} → {is}", index + 1, column + 1);
            changes.push(Change { tile: hex(column), message });
        }
    }
    changes
}

fn changed_settings(old: &Settings, new: &Settings) -> Vec<Change> {
    let added = new.iter().filter(|(name, value)| old.counterpart(name, value).is_none());
    let change = |(name, value): (&str, Setting)| {
        let values = [old, new].map(|settings| settings.counterpart(name, &value));
        let [was, is] = values.clone().map(|it| it.map_or("nothing".into(), |it| it.spelled(name)));
        (values[0] != values[1])
            .then(|| Change { tile: None, message: format!("setting: {was} → {is}") })
    };
    old.iter().chain(added).filter_map(change).collect()
}
