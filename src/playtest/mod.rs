//! Playing many games on a board, to see whether it is playable and whom it favours.
//!
//! Games are played on rayon's current pool, and the result is the same whatever its size.
//!
//! ```
//! use mapkey::Board;
//! use mapkey::game::Rules;
//! use mapkey::playtest::Playtest;
//!
//! let report = Playtest::new(&Board::base(), Rules::default()).games(200).run(1.into())?;
//! assert_eq!(report.seats.iter().map(|seat| seat.wins).sum::<usize>(), report.finished);
//! println!("{}", report.summary());
//! # Ok::<(), mapkey::playtest::PlaytestError>(())
//! ```

mod fair;
mod game;
mod played;
mod progress;
mod report;
mod run;
mod summary;
mod tally;
mod verdict;

pub use fair::{Fair, FairSearch};
pub use played::{Played, SeatResult};
pub use progress::{PlaytestError, Progress};
pub use report::{Demand, Opening, Report, SeatShare, WinningPoints};
pub use run::{DEFAULT_TURNS, Playtest};
pub use tally::Unfinished;
pub use verdict::Verdict;
