//! The game in the terminal.

mod command;
mod export;
mod game;
mod guests;
mod help;
mod hint;
mod keyboard;
mod log;
mod moves;
mod places;
mod saves;
mod screen;
mod words;

pub use game::{Options, run};
pub use saves::command_to_load;
