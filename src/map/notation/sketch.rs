//! What an editor can know of a key while it is being typed, errors and all.

use super::tree::{Kind, Tree};
use crate::base::diagnostic::Span;
use crate::base::hex::Hex;
use crate::map::board::{Cell, Row, Slot, Template};

/// A key's board, with a hole for each tile that can't be read, and the parts of its text.
#[derive(Clone, Debug)]
pub(crate) struct Sketch {
    pub board: Template,
    /// In the order of the text.
    pub leaves: Vec<Leaf>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Leaf {
    pub kind: LeafKind,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LeafKind {
    Comment,
    Setting,
    Tile(Hex),
    /// It stands where the tile at this hex would.
    Unread(Hex),
}

impl Sketch {
    /// `located` gives a token's span in the user's text.
    pub(super) fn of(tree: &Tree, located: impl Fn(Span) -> Span) -> Self {
        let (mut cells, mut rows, mut leaves) = (Vec::new(), Vec::<Row>::new(), Vec::new());
        for index in 0..tree.rows.len() {
            let (tokens, first) = (tree.row(index), cells.len());
            let is_minus = tokens.first().is_some_and(|token| token.kind == Kind::Minus);
            let start = rows.last().map_or(0, |above| above.start - i32::from(is_minus));
            for token in tokens {
                let hex = Hex::new(start + (cells.len() - first) as i32, rows.len() as i32);
                let (kind, cell) = match token.kind {
                    Kind::Comment | Kind::Title => (LeafKind::Comment, None),
                    Kind::Setting => (LeafKind::Setting, None),
                    Kind::Tile(cell) => (LeafKind::Tile(hex), Some(cell)),
                    Kind::Misspelt | Kind::Word => {
                        (LeafKind::Unread(hex), Some(Slot::AnyLand.into()))
                    }
                    _ => continue,
                };
                cells.extend(cell);
                leaves.push(Leaf { kind, span: located(token.span) });
            }
            rows.extend((cells.len() > first).then_some(Row { start, tiles: first..cells.len() }));
        }
        if rows.is_empty() {
            (rows, cells) = (vec![Row { start: 0, tiles: 0..1 }], vec![Cell::from(Slot::SEA)]);
        }
        Self { board: Template::from_rows(rows, &cells, tree.settings.clone()), leaves }
    }

    /// The one that holds this byte, or else one that ends there.
    pub fn leaf_at(&self, offset: usize) -> Option<Leaf> {
        let before = self.leaves.partition_point(|leaf| leaf.span.start() <= offset);
        self.leaves[..before].last().copied().filter(|leaf| offset <= leaf.span.end())
    }

    /// Each tile with its text, whether or not that can be read.
    pub fn tiles(&self) -> impl Iterator<Item = (Hex, Span)> + '_ {
        self.leaves.iter().filter_map(|leaf| Some((leaf.hex()?, leaf.span)))
    }
}

impl Leaf {
    pub fn hex(self) -> Option<Hex> {
        match self.kind {
            LeafKind::Tile(hex) | LeafKind::Unread(hex) => Some(hex),
            LeafKind::Comment | LeafKind::Setting => None,
        }
    }
}
