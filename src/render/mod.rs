//! Pictures of boards: SVG, PNG, a page to print, and text for the terminal.
//!
//! The renderer draws a board and plain overlay data, and knows no rules. The same picture is
//! the same bytes on every run.
//!
//! ```
//! use mapkey::Board;
//! use mapkey::render::{Picture, Theme};
//!
//! let svg = Picture::new(&Board::base()).title("Friday").theme(Theme::Print).svg();
//! assert!(svg.contains("<title>Friday</title>"));
//! ```

mod art;
mod canvas;
mod chart;
mod describe;
mod drawing;
mod geometry;
mod overlay;
mod overlay_art;
mod page;
#[cfg(feature = "png")]
mod png;
mod terminal;
mod theme;

use crate::board::{Colour, CornerId, EdgeId, Template};
use crate::hex::Hex;
pub use geometry::{centre_of, hex_outline};
pub use overlay::{Bar, Chart, Heat, Mark, Piece};
pub use page::Pages;
pub use theme::Theme;

/// Why a picture can't be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RenderError(String);

/// A board or template, and what to draw on it.
#[derive(Clone, Debug)]
#[must_use]
pub struct Picture<'a> {
    board: &'a Template,
    title: Option<String>,
    theme: Theme,
    robber: Option<Hex>,
    corner_ids: Vec<CornerId>,
    edge_ids: Vec<EdgeId>,
    heat: Vec<Heat>,
    marks: Vec<Mark>,
    pieces: Vec<(Piece, Colour)>,
    chart: Option<Chart>,
    notes: Vec<String>,
}

impl<'a> Picture<'a> {
    /// The board as it is set up, in colour.
    pub fn new(board: &'a Template) -> Self {
        Self {
            board,
            title: None,
            theme: Theme::default(),
            robber: board.robber(),
            corner_ids: Vec::new(),
            edge_ids: Vec::new(),
            heat: Vec::new(),
            marks: Vec::new(),
            pieces: Vec::new(),
            chart: None,
            notes: Vec::new(),
        }
    }

    /// With a heading, which is also its name for screen readers.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// In other colours.
    pub fn theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// With the robber elsewhere, or off the board.
    pub fn robber(self, robber: Option<Hex>) -> Self {
        Self { robber, ..self }
    }

    /// With these corners labelled by id.
    pub fn corner_ids(mut self, ids: impl IntoIterator<Item = CornerId>) -> Self {
        self.corner_ids.extend(ids);
        self
    }

    /// With these edges labelled by id.
    pub fn edge_ids(mut self, ids: impl IntoIterator<Item = EdgeId>) -> Self {
        self.edge_ids.extend(ids);
        self
    }

    /// With a heat map on its corners.
    pub fn heat(mut self, heat: impl IntoIterator<Item = Heat>) -> Self {
        self.heat.extend(heat);
        self
    }

    /// With some tiles marked.
    pub fn marks(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.marks.extend(marks);
        self
    }

    /// With players' pieces on it.
    pub fn pieces(mut self, pieces: impl IntoIterator<Item = (Piece, Colour)>) -> Self {
        self.pieces.extend(pieces);
        self
    }

    /// With a bar chart below it. The terminal picture leaves it out.
    pub fn chart(self, chart: Chart) -> Self {
        Self { chart: Some(chart), ..self }
    }

    /// With lines of text at the foot.
    pub fn notes(mut self, notes: impl IntoIterator<Item = String>) -> Self {
        self.notes.extend(notes);
        self
    }

    /// A self-contained SVG file.
    pub fn svg(&self) -> String {
        drawing::svg(self)
    }

    /// The board for a terminal: plain ASCII, or with `colour` the same in ANSI colours.
    ///
    /// ```
    /// let board: mapkey::Board = "M8".parse()?;
    /// assert!(mapkey::render::Picture::new(&board).text(false)?.contains("ore"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn text(&self, colour: bool) -> Result<String, RenderError> {
        terminal::text(self, colour)
    }
}
