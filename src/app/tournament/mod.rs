//! Boards that say how to make them again, packs of sheets with the players seated, and standings.
//!
//! The command line and the builder share this. It is no part of the stable API.

mod cut;
mod evidence;
mod headings;
mod likeness;
mod names;
mod pack;
mod past;
mod recipe;
mod results;
mod room;
mod seating;
mod seating_search;
mod series;
mod spreadsheet;
mod stage;
mod standings;
mod standings_page;

pub use evidence::Evidence;
pub use names::NameList;
pub use pack::Pack;
pub use recipe::Recipe;
pub use results::{Entry, Fault, Game, Results};
pub use room::{MOST_ROUNDS, MOST_TABLES, PackError, Room};
pub use seating::Seating;
pub(crate) use series::Found;
pub use series::{Dealt, Series};
pub use stage::Stage;
pub use standings::{Scoring, Standing, System};
