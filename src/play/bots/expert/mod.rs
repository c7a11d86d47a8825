//! The bot that looks ahead.
//!
//! It counts cards, deals what it can't see into an imagined game, and there searches the ways to
//! spend its turn. A small network, fitted by self-play, says each seat's chance where they end.
//! The best are then played on for a round.

mod act;
mod effort;
mod features;
mod haggling;
mod judge;
mod lookahead;
mod refusals;
mod search;
mod setup;
#[cfg(test)]
mod tests;
#[cfg(feature = "training")]
mod training;

pub(crate) use act::Expert;
pub use search::Variation;
pub(crate) use setup::chances;
#[cfg(feature = "training")]
pub use training::train_expert;
