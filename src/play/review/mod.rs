//! Where a game was won and lost: each seat's chance through it, its worst moves, and its luck.
//!
//! The chances are those among our bots, who play each position out.
//!
//! ```
//! use mapkey::game::{Action, Record, Rules};
//! use mapkey::review::Reviewer;
//! use mapkey::{Board, CornerId};
//!
//! let mut record = Record::new(Board::base(), Rules::default(), 7.into());
//! record.actions.push((0, Action::Settlement(CornerId(0))));
//! let review = Reviewer::new(&record).run(1.into())?;
//! println!("{}", review.mistakes[0].why);
//! # Ok::<(), mapkey::review::ReviewError>(())
//! ```

mod graph;
mod luck;
mod mistakes;
mod moments;
mod outlook;
mod page;
mod report;
mod reviewer;
mod walk;
mod why;
mod words;

pub use report::{Luck, Mistake, Moment, Review, TurningPoint};
pub use reviewer::{ReviewError, Reviewer};
