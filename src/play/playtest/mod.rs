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

mod advice;
mod adviser;
mod at_sea;
mod contest;
mod entrant;
mod error;
mod estimate;
mod fair;
mod finals;
mod forecast;
mod game;
mod good;
mod improve;
mod job;
mod played;
mod profile;
mod proof;
mod reasons;
mod remedy;
mod report;
mod run;
mod schedule;
mod share;
mod standards;
mod starts;
mod summary;
mod swap;
mod tallies;
mod tally;
#[cfg(feature = "training")]
mod training;
mod verdict;

pub use advice::{Advice, AdvisedCorner, AdvisedRoad, Chance, Taken};
pub use adviser::Adviser;
pub use at_sea::AtSea;
pub use error::PlaytestError;
pub use fair::{Fair, FairSearch};
pub use good::GoodOpenings;
pub use improve::{Improvement, Improver, MOST_SWAPS};
pub(crate) use job::Queue;
pub use job::{Batches, Job, Progress};
pub use played::{Played, SeatResult};
pub use profile::{Missing, Profile, UsualCorner};
pub use report::{Demand, Opening, Reason, Report, Turns, WinningPoints};
pub use run::{DEFAULT_TURNS, Playtest};
pub use share::SeatShare;
pub use swap::Swap;
pub use tally::Unfinished;
#[cfg(feature = "training")]
pub use training::{train_openings, try_openings};
pub use verdict::Verdict;
