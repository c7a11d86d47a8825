//! Why a piece stays where it is, so that a message blames the right thing.

use std::fmt;

use super::hint::Hint;
use super::options::{Options, Part};
use crate::base::text::listed;
use crate::map::board::Template;

/// What keeps some pieces in place. It displays as the end of "those pieces are …".
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Hold {
    /// They are written in a template.
    Written,
    Locked,
    /// Their zone has no others for them to change places with.
    Zoned,
    /// These parts are not among those that move.
    Unmoved(Vec<Part>),
}

impl Hold {
    pub fn hint(&self) -> Hint {
        match self {
            Self::Written => Hint::Unpin,
            Self::Locked => Hint::Unlock,
            Self::Zoned => Hint::MoveMore,
            Self::Unmoved(parts) => Hint::Move(parts.clone()),
        }
    }
}

impl fmt::Display for Hold {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Written => f.write_str("pinned"),
            Self::Locked => f.write_str("locked"),
            Self::Zoned => f.write_str("held by their zones"),
            Self::Unmoved(parts) => write!(f, "held still with the {}", listed(parts)),
        }
    }
}

/// Tells what holds a piece that is known to stay.
#[derive(Clone, Debug)]
pub(super) struct Holds {
    /// For a piece whose kind moves.
    by_author: Hold,
    unmoved: Vec<Part>,
}

impl Holds {
    pub fn new(board: &Template, options: &Options) -> Self {
        let unmoved = Part::ALL.iter().copied().filter(|&part| !options.moves(part)).collect();
        let by_author = match board.has_holes() {
            true => Hold::Written,
            false if board.has_zones() && options.locked.is_empty() => Hold::Zoned,
            false => Hold::Locked,
        };
        Self { by_author, unmoved }
    }

    /// For pieces that move only if all of `parts` do.
    pub fn needing_all(&self, parts: &[Part]) -> Hold {
        let unmoved: Vec<Part> =
            parts.iter().copied().filter(|part| self.unmoved.contains(part)).collect();
        if unmoved.is_empty() { self.by_author.clone() } else { Hold::Unmoved(unmoved) }
    }

    /// For pieces that any one of `parts` would move.
    pub fn needing_any(&self, parts: &[Part]) -> Hold {
        let is_none_moved = parts.iter().all(|part| self.unmoved.contains(part));
        if is_none_moved { Hold::Unmoved(parts.to_vec()) } else { self.by_author.clone() }
    }

    pub fn on_deserts(&self) -> Hold {
        self.needing_all(&[Part::Tiles, Part::Numbers])
    }

    /// For which resource has which number.
    pub fn on_pairings(&self) -> Hold {
        self.needing_any(&[Part::Tiles, Part::Numbers])
    }
}
