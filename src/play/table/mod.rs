//! One game in progress: its record, its seats, its events, and the moves that need no asking.
//!
//! The terminal game and the API both sit on a [`Table`]. It does no I/O and has no clock.
//!
//! ```
//! use mapkey::game::{Action, Record, Rules};
//! use mapkey::table::Table;
//! use mapkey::{Board, CornerId};
//!
//! let mut record = Record::new(Board::base(), Rules::default(), "friday".into());
//! record.seat_bots(1..4);
//! let mut table = Table::new(record)?;
//! table.act(0, &[Action::Settlement(CornerId(12))])?;
//! let out_of_time = table.fallback(0).ok_or("no move is due")?;
//! table.act(0, &[out_of_time])?;
//! table.play_bots(0);
//!
//! // Six settlements and roads of the bots', and the cards of their second ones.
//! assert_eq!(table.events(Some(0), 2).count(), 15);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod automatic;
mod hint;
mod quiet;
mod seats;
mod state;
mod undo;

pub use hint::Hint;
pub use seats::Occupant;
pub use state::Table;
