//! Games on a board: the engine, bots, tables, playtests and the JSON API.

pub mod api;
pub mod bots;
pub mod game;
pub mod network;
pub mod opening;
pub mod playtest;
pub mod review;
pub mod rl;
pub mod scene;
pub mod table;
