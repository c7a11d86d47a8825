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
//! | Make boards | [`shuffle`], [`shape`], [`edit`] |
//! | Judge and compare them | [`balance`], [`playtest`], [`snapshot`] |
//! | Draw them | [`render`], [`scene`] |
//! | Play on them | [`game`], [`bots`], [`table`], [`api`] |
//! | Host the builder's page | [`builder`] |
//!
//! The library does no I/O and reads no clock: all chance comes from a [`Seed`].
//! With `default-features = false` it leaves out the command line; the feature `png` adds PNG.

pub mod api;
pub mod balance;
mod board;
pub mod bots;
pub mod builder;
pub mod diagnostic;
pub mod edit;
pub mod formats;
pub mod game;
mod hex;
pub mod limits;
pub mod lint;
mod names;
mod network;
pub mod notation;
mod object;
mod opening;
pub mod playtest;
mod refusal;
pub mod render;
mod rng;
pub mod room;
mod rules;
pub mod scene;
pub mod shape;
pub mod shuffle;
pub mod snapshot;
pub mod table;
mod tabletop;
pub mod text;
pub mod tournament;

pub use board::{
    Bans, Board, Bonus, Cell, Colour, CornerId, EdgeId, Number, Pieces, Port, Resource, Setting,
    Settings, Slot, Template, Terrain, Tile, Topology, Trade, Zone,
};
pub use hex::{Corner, Direction, Edge, Hex};
pub use names::UnknownName;
pub use notation::{ParseError, Preset};
pub use rng::{Rng, Seed};

/// The README's code is run with the documentation's.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
