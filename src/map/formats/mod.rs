//! Boards in other formats: our JSON, words, share URLs, and five other projects' files.
//!
//! ```
//! use mapkey::Board;
//! use mapkey::formats::{self, Format, Options};
//!
//! let json = formats::write(&Board::base(), Format::Json, &Options::default())?;
//! assert_eq!(formats::read(&json.text).board()?, Board::base());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod base_game;
mod catanatron;
pub(crate) mod colonist;
mod constructor;
mod entry;
mod export;
mod extras;
mod fields;
mod format;
mod import;
mod json;
mod options;
mod original;
mod pioneers;
mod ports;
mod save;
mod spiral;
mod url;
mod visualizer;
pub(crate) mod visualizer_state;
pub(crate) mod words;
mod written;

pub use export::write;
pub use format::Format;
pub use import::read;
pub use options::Options;
pub use written::{WriteError, WriteErrorKind, Written};
