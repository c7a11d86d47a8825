//! The bots that `--bot` names: ours, and other programs.

mod choice;
mod family;
mod process;
mod program;

pub use choice::{BotArgs, Contestant};
