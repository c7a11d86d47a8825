//! A tournament's only state: the organiser's spreadsheet, with a row for each player and game.

mod check;
mod columns;
mod edit;
mod file;
mod game;

pub use file::Results;
pub use game::{Entry, Fault, Game};
