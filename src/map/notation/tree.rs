//! The lossless syntax tree: rows of tokens that cover every byte of a key.

use std::ops::Range;

use crate::base::diagnostic::Span;
use crate::map::board::{Cell, Row, Settings, Template};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Space,
    Comment,
    Title,
    /// Right or wrong.
    Setting,
    Dot,
    Plus,
    Minus,
    Tile(Cell),
    /// Something that has the look of a tile, and is none.
    Misspelt,
    /// Something that stands where a tile would, and looks nothing like one.
    Word,
    /// A quote mark, a bullet or a backslash.
    Litter,
    Error,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Tree {
    pub tokens: Vec<Token>,
    /// Each row's tokens. Every row but the first starts with its sign.
    pub rows: Vec<Range<usize>>,
    /// In a tree with no errors, one for each token of a setting.
    pub settings: Settings,
}

impl Tree {
    pub fn row(&self, index: usize) -> &[Token] {
        &self.tokens[self.rows[index].clone()]
    }

    /// The spans of the tiles, in reading order.
    pub fn tile_spans(&self) -> impl Iterator<Item = Span> + '_ {
        self.tokens
            .iter()
            .filter(|token| matches!(token.kind, Kind::Tile(_)))
            .map(|token| token.span)
    }

    /// The span of a setting, in a tree with no errors.
    pub fn setting_span(&self, name: &str) -> Option<Span> {
        let index = self.settings.iter().position(|(stated, _)| stated == name)?;
        Some(self.tokens.iter().filter(|token| token.kind == Kind::Setting).nth(index)?.span)
    }

    /// The board that a tree with no errors spells.
    pub fn lower(&self) -> Template {
        let mut cells = Vec::with_capacity(self.tokens.len().div_ceil(2));
        let mut rows = Vec::with_capacity(self.rows.len());
        let mut start = 0;
        for index in 0..self.rows.len() {
            let first = cells.len();
            for token in self.row(index) {
                match token.kind {
                    Kind::Minus => start -= 1,
                    Kind::Tile(cell) => cells.push(cell),
                    _ => {}
                }
            }
            rows.push(Row { start, tiles: first..cells.len() });
        }
        Template::from_rows(rows, &cells, self.settings.clone())
    }
}
