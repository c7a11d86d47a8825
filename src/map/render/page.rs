//! A page to print, with a board on each sheet.

use std::io::{self, Write};

use super::picture::Picture;
use super::sheet::{Sheet, escaped};

const STYLE: &str = include_str!("page.css");

/// An HTML document with a board on each sheet: its picture, its rows in words and its key.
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
    /// The pictures that several sheets share.
    shared: usize,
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
        Ok(Self { out, shared: 0 })
    }

    /// Adds a sheet, with `caption` between the picture and the key.
    pub fn add(&mut self, picture: &Picture<'_>, caption: &str) -> io::Result<()> {
        self.add_sheets(picture, &[Sheet { notes: vec![caption.into()], ..Sheet::default() }])
    }

    /// Adds sheets of one picture, which the file holds once.
    pub fn add_sheets(&mut self, picture: &Picture<'_>, sheets: &[Sheet]) -> io::Result<()> {
        if let [sheet] = sheets {
            return sheet.write(&mut self.out, &picture.svg(), picture.board);
        }
        self.shared += 1;
        let [whole, copy] = picture.svg_and_copy(&format!("board{}", self.shared));
        let svgs = std::iter::once(&whole).chain(std::iter::repeat(&copy));
        sheets
            .iter()
            .zip(svgs)
            .try_for_each(|(sheet, svg)| sheet.write(&mut self.out, svg, picture.board))
    }

    /// Adds pages with no picture.
    pub(crate) fn add_article(&mut self, html: &str) -> io::Result<()> {
        writeln!(self.out, "<article>\n{html}</article>")
    }

    /// Ends the document, and gives the writer back.
    pub fn finish(mut self) -> io::Result<W> {
        writeln!(self.out, "</body>\n</html>")?;
        Ok(self.out)
    }
}
