//! x
// First, since the modules after it use its macros.
#[macro_use]
pub mod game;

pub mod api;
pub mod balance;
mod board;
pub mod bots;
pub mod diagnostic;
pub mod edit;
pub mod formats;
mod hex;
pub mod limits;
pub mod lint;
mod names;
pub mod notation;
mod object;
pub mod playtest;
pub mod render;
mod rng;
pub mod scene;
pub mod shape;
pub mod shuffle;
pub mod snapshot;
pub mod text;

pub use board::{
    Board, Colour, CornerId, EdgeId, Number, Port, Resource, Slot, Template, Terrain, Tile,
    Topology, Trade,
};
pub use hex::{Corner, Direction, Edge, Hex};
pub use names::UnknownName;
pub use notation::{ParseError, Preset};
pub use rng::{Rng, Seed};
