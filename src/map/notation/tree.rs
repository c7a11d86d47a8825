//! The lossless syntax tree: rows of tokens that cover every byte of a key.

use std::ops::Range;

use crate::base::diagnostic::Span;
use crate::base::text::is_line_end;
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
    /// Or a title.
    pub has_comments: bool,
}

/// A row, and where its tiles are written.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RowText {
    pub index: i32,
    pub span: Span,
}

impl Tree {
    /// Each comment or title, with the row that it follows, if just one is on its line.
    pub fn comments<'a>(
        &'a self,
        text: &'a str,
    ) -> impl Iterator<Item = (Span, Option<RowText>)> + 'a {
        let rows =
            (0..self.rows.len()).flat_map(|row| self.row(row).iter().map(move |it| (row, it)));
        // The first and the last row with a tile on this line.
        let mut on_line = None::<[usize; 2]>;
        rows.filter_map(move |(row, token)| {
            match token.kind {
                Kind::Comment | Kind::Title => {
                    let only = on_line.filter(|[first, last]| first == last).map(|[row, _]| row);
                    return Some((token.span, only.and_then(|row| self.row_text(row))));
                }
                Kind::Space if text[token.span.range()].contains(is_line_end) => on_line = None,
                Kind::Tile(_) | Kind::Misspelt => {
                    on_line = Some([on_line.map_or(row, |it| it[0]), row])
                }
                _ => {}
            }
            None
        })
    }

    fn row_text(&self, index: usize) -> Option<RowText> {
        let is_code = |it: &&Token| {
            !matches!(it.kind, Kind::Space | Kind::Comment | Kind::Title | Kind::Setting)
        };
        let mut code = self.row(index).iter().filter(is_code);
        let first = code.next()?.span;
        let span = Span::new(first.start(), code.next_back().map_or(first, |it| it.span).end());
        Some(RowText { index: index as i32, span })
    }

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
