//! The library, through its public surface.

mod api;
mod balance;
mod boards;
mod edit;
mod formats;
mod grammar;
mod lint;
mod notation;
mod pasted;
mod playtest;
mod render;
mod sampling;
#[path = "../common/schema.rs"]
mod schema;
mod shuffle;
mod stored;
mod stored_games;
mod support;
