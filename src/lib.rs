//! Catan boards in the mapkey notation: read, lint, shuffle, draw and playtest them.
//!
//! ```
//! use mapkey::Board;
//! use mapkey::render::Picture;
//! use mapkey::shuffle::{Options, Shuffler};
//!
//! let board = Shuffler::new(&Board::base(), &Options::default())?.shuffle("friday".into());
//! assert_eq!(board.to_string().parse::<Board>()?, board);
//! assert!(Picture::new(&board).svg().contains("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Start at |
//! |---|---|
//! | Read or write a key | [`Board`], [`Template`], [`notation`] |
//! | Use JSON, share URLs and other programs' files | [`formats`] |
//! | Find and mend mistakes | [`lint`], [`diagnostic`] |
//! | Make boards | [`shuffle`], [`want`], [`shape`] |
//! | Judge and compare them | [`balance`], [`playtest`], [`snapshot`] |
//! | Draw them | [`render`], [`scene`] |
//! | Play on them | [`game`], [`bots`], [`table`], [`api`] |
//! | See where a game was lost | [`review`] |
//! | Train a learner | [`rl`] |
//!
//! The library does no I/O and reads no clock: all chance comes from a [`Seed`].
//! With `default-features = false` it leaves out the command line; the feature `png` adds PNG.

// Some of the lower layers is there only for `app`.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

#[cfg(feature = "app")]
pub mod app;
mod base;
mod map;
mod play;

pub use base::hex::{Corner, Direction, Edge, Hex};
pub use base::names::UnknownName;
pub use base::rng::{Rng, Seed};
pub use base::{diagnostic, limits};
pub use map::board::{
    Bans, Board, Bonus, Cell, Choices, Colour, CornerId, EdgeId, Number, Pieces, Port, PortPair,
    Resource, Setting, Settings, Slot, Symmetry, Template, Terrain, Tile, Topology, Trade, Zone,
};
pub use map::notation::{ParseError, Preset};
pub use map::{balance, formats, lint, notation, render, shape, shuffle, snapshot, want};
pub use play::{api, bots, game, playtest, review, rl, scene, table};

/// The README's code is run with the documentation's.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
