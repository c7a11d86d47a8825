//! The `.game` files of Pioneers: lines of keywords, and a map.

mod board;
mod file;
mod findings;
mod islands;
mod keywords;
mod map;
mod settings;
mod shuffle;

pub(super) use board::read;
