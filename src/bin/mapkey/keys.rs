//! Printing boards that were made from another, with that one's comments.

use std::io::{self, Write};

use mapkey::Template;
use mapkey::notation::{Document, Style};

use super::output::{self, Out};

pub struct Keys<'a> {
    original: Document<'a>,
    /// For a key on each line, what ends the line. Only `allow`s have room there.
    line_end: Option<String>,
    line: String,
}

impl<'a> Keys<'a> {
    pub fn like(original: Document<'a>, is_one_line: bool) -> Self {
        let line_end = is_one_line.then(|| match original.allow_comment() {
            Some(comment) => format!("  {}\n", mapkey::app::text::printable(&comment)),
            None => "\n".into(),
        });
        Self { original, line_end, line: String::new() }
    }

    pub fn print(&mut self, board: &Template, out: &mut Out) -> io::Result<()> {
        let Some(end) = &self.line_end else {
            return output::user_text(out, &self.original.format_board(board, Style::Rows));
        };
        self.line.clear();
        board.push_key(&mut self.line);
        self.line.push_str(end);
        out.write_all(self.line.as_bytes())
    }
}
