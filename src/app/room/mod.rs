//! A table that people come to: its lobby, its players, their offers, timers and chat, and what each
//! of them may see. It is here for the hosts of the game's page, and is no part of the stable API.
//!
//! A [`Room`] is the sum of its [`Entry`]s. It answers a [`Command`] with new ones and changes
//! nothing, so that a host can store them first and [apply](Room::apply) them afterwards.
//! It does no I/O, and is told the time.

mod apply;
mod automatic;
mod chart;
mod choices;
mod clock;
mod command;
mod entry;
mod history;
mod lobby;
mod log_lines;
mod ownership;
mod permission;
mod player;
mod playing;
mod presence;
mod price;
mod replay;
mod resume;
mod rules_card;
#[cfg(test)]
mod schemas;
mod setup;
mod state;
mod terms;
mod undo;
mod view;
mod wish;
mod wishing;

pub use automatic::{BotMove, BotTask, Due};
pub use chart::Chart;
pub use choices::Choices;
pub use clock::Time;
pub use command::{Command, Verb};
pub use entry::Entry;
pub use price::Price;
pub use state::Room;
pub use view::{Listing, RoomView};
