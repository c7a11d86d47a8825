//! The smallest edits that turn a key into that of a changed board, so that comments and layout stay.

use std::ops::Range;

use super::tree::Tree;
use crate::base::diagnostic::{Edit, Span};
use crate::base::hex::Hex;
use crate::base::text::is_line_end;
use crate::map::board::{Cell, Template};

pub(super) struct Rewrite<'a> {
    pub text: &'a str,
    pub tree: &'a Tree,
    pub old: &'a Template,
    /// Has a tile wherever `old` does.
    pub new: &'a Template,
    /// Where the first tile of `new` is on `old`.
    pub origin: Hex,
}

impl Rewrite<'_> {
    pub fn edits(&self) -> Vec<Edit> {
        let spans: Vec<Span> = self.tree.tile_spans().collect();
        let rows_above = self.origin.r.unsigned_abs() as usize;
        let line_break = self.line_break(&spans);
        let mut edits = Vec::new();
        let mut insert_or_replace = |span: Span, text: String| {
            if self.text[span.range()] != text {
                edits.push(Edit::new(span, text));
            }
        };

        for (index, old_row) in self.old.rows().iter().enumerate() {
            let new_index = index + rows_above;
            let new_row = &self.new.rows()[new_index];
            let kept_from =
                new_row.tiles.start + (old_row.start - self.origin.q - new_row.start) as usize;
            let kept = kept_from..kept_from + old_row.tiles.len();
            let (first, last) = (spans[old_row.tiles.start], spans[old_row.tiles.end - 1]);

            let mut lead = String::new();
            if index == 0 {
                for above in 0..rows_above {
                    let tiles = self.joined(self.new.rows()[above].tiles.clone());
                    lead += &format!("{tiles}{line_break}{}", self.new.sign(above + 1));
                }
            } else if self.new.sign(new_index) != self.old.sign(index) {
                insert_or_replace(self.tree.row(index)[0].span, self.new.sign(new_index).into());
            }
            lead.extend(self.cells(new_row.tiles.start..kept.start).map(|cell| format!("{cell}.")));
            insert_or_replace(Span::at(first.start()), lead);
            for (at, cell) in old_row.tiles.clone().zip(self.cells(kept.clone())) {
                if self.old.cell_at(at) != cell {
                    insert_or_replace(spans[at], cell.to_string());
                }
            }
            let tail = self.cells(kept.end..new_row.tiles.end).map(|cell| format!(".{cell}"));
            insert_or_replace(Span::at(last.end()), tail.collect());
        }

        let rows_below = (rows_above + self.old.rows().len()..self.new.rows().len()).map(|below| {
            let tiles = self.joined(self.new.rows()[below].tiles.clone());
            format!("{line_break}{}{tiles}", self.new.sign(below))
        });
        let end = spans.last().map_or(0, |span| span.end());
        let end_of_line = self.text[end..].find(is_line_end).map_or(self.text.len(), |at| end + at);
        let on_own_line =
            !line_break.is_empty() && !self.text[end_of_line..].trim_start().starts_with('.');
        insert_or_replace(
            Span::at(if on_own_line { end_of_line } else { end }),
            rows_below.collect(),
        );
        edits
    }

    /// What the author puts between rows.
    fn line_break(&self, tiles: &[Span]) -> &'static str {
        let (Some(first), Some(last)) = (tiles.first(), tiles.last()) else { return "" };
        let is_compact = self.old.rows().len() > 1
            && !self.text[first.start()..last.end()].contains(is_line_end);
        match () {
            () if is_compact => "",
            () if self.text.contains("\r\n") => "\r\n",
            () => "\n",
        }
    }

    fn cells(&self, range: Range<usize>) -> impl Iterator<Item = Cell> + '_ {
        range.map(|at| self.new.cell_at(at))
    }

    fn joined(&self, range: Range<usize>) -> String {
        self.cells(range).map(|cell| cell.to_string()).collect::<Vec<_>>().join(".")
    }
}
