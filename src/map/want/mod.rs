//! Wants: short sentences that say what a board should be like. The shuffler meets them, and the
//! linter checks them.
//!
//! ```
//! use mapkey::shuffle::{Options, Shuffler};
//! use mapkey::{Board, want::Want};
//!
//! let want: Want = "no red on ore".parse()?;
//! assert_eq!(want.judge(&Board::base()).count, 1);
//!
//! let mut options = Options::default();
//! options.wants.push(want.clone());
//! let board = Shuffler::new(&Board::base(), &options)?.shuffle(1.into());
//! assert!(want.judge(&board).is_met);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod counter;
mod error;
mod geography;
mod judge;
mod parser;
mod sentence;
mod tally;
mod words;

pub(crate) use counter::{Code, Counter, Form, UNDEALT, code_of_port, code_of_tile};
pub use error::WantError;
pub(crate) use geography::Geography;
pub use judge::{Judgement, judge_all};
pub use parser::completions;
pub use sentence::Want;
pub(crate) use tally::Tally;
