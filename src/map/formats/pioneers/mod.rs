//! The `.game` files of Pioneers: lines of keywords, and a map.

mod board;
mod file;
mod islands;
mod keywords;
mod map;
mod report;
mod settings;
mod shuffle;

pub(super) use board::read;
