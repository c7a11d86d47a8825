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
mod blockers;
mod canvas;
mod chart;
mod describe;
mod drawing;
mod gallery;
mod geometry;
mod layer;
mod laying_art;
mod overlay;
mod overlay_art;
mod page;
mod picture;
#[cfg(feature = "png")]
mod png;
mod sea_art;
mod sea_words;
mod sheet;
mod terminal;
mod theme;

pub(crate) use blockers::{loose_figures, stand_on};
pub use gallery::Gallery;
pub(crate) use geometry::scaled;
pub use geometry::{centre_of, hex_outline};
pub use overlay::{Bar, Chart, Heat, Mark, Piece};
pub(crate) use overlay_art::paint;
pub use page::Pages;
pub use picture::{Picture, RenderError};
pub(crate) use sea_words::{SeaWords, at_sea_in_brief, with_sorted_stack};
pub use sheet::Sheet;
pub(crate) use sheet::{escaped, made_again};
pub use theme::Theme;
