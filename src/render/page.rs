//! A page to print, with a board on each sheet.

use std::io::{self, Write};

use super::picture::Picture;
use crate::text::printable;

const STYLE: &str = "\
@page{margin:14mm}\
body{margin:0;font:11pt/1.4 system-ui,sans-serif;color:#111;background:#fff}\
section{max-width:182mm;margin:0 auto;padding:8mm 4mm;break-after:page;break-inside:avoid}\
section:last-of-type{break-after:auto}\
svg{display:block;width:100%;max-height:165mm}\
p{margin:4mm 0 2mm}\
pre{margin:0;font-size:9pt;white-space:pre-wrap;overflow-wrap:anywhere}\
@media print{section{padding:0}}";

/// An HTML document with a board and its key on each sheet, written as the boards come.
///
/// ```
/// use mapkey::render::{Pages, Picture};
///
/// let mut pages = Pages::new(Vec::new(), "Round 1")?;
/// pages.add(&Picture::new(&mapkey::Board::base()), "Table 1")?;
/// assert!(pages.finish()?.ends_with(b"</html>\n"));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct Pages<W> {
    out: W,
}

fn escaped(text: &str) -> svg::node::Text {
    svg::node::Text::new(printable(text))
}

impl<W: Write> Pages<W> {
    /// Starts a document.
    pub fn new(mut out: W, title: &str) -> io::Result<Self> {
        writeln!(out, "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">")?;
        writeln!(out, r#"<meta name="viewport" content="width=device-width, initial-scale=1">"#)?;
        writeln!(
            out,
            "<title>{}</title>\n<style>{STYLE}</style>\n</head>\n<body>",
            escaped(title)
        )?;
        Ok(Self { out })
    }

    /// Adds a sheet, with `caption` between the picture and the key.
    pub fn add(&mut self, picture: &Picture<'_>, caption: &str) -> io::Result<()> {
        // The key of a tall board would push itself onto a second sheet.
        let board = picture.board;
        let key = if board.rows().len() > 13 { format!("{board:#}") } else { board.to_string() };
        writeln!(
            self.out,
            "<section>\n{}<p>{}</p>\n<pre>{key}</pre>\n</section>",
            picture.svg(),
            escaped(caption)
        )
    }

    /// Ends the document, and gives the writer back.
    pub fn finish(mut self) -> io::Result<W> {
        writeln!(self.out, "</body>\n</html>")?;
        Ok(self.out)
    }
}
