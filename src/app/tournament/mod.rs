//! Boards that say how to make them again, and packs of sheets with the players seated.
//!
//! The command line and the builder share this. It is no part of the stable API.

mod headings;
mod names;
mod pack;
mod recipe;
mod seating;
mod seating_search;
mod series;
mod spreadsheet;

pub use names::NameList;
pub use pack::{MOST_ROUNDS, MOST_TABLES, Pack, PackError, Room};
pub use recipe::Recipe;
pub use seating::Seating;
pub use series::{Dealt, Series};
