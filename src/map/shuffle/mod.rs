//! Shuffling a board, or filling a template, so that it meets the balance rules.
//!
//! ```
//! use mapkey::Board;
//! use mapkey::balance::Score;
//! use mapkey::shuffle::{Options, Shuffler};
//!
//! let shuffler = Shuffler::new(&Board::base(), &Options::default())?;
//! let board = shuffler.shuffle("friday".into());
//! assert!(Score::of(&board).broken_rules.is_empty());
//! # Ok::<(), mapkey::shuffle::ShuffleError>(())
//! ```

mod asked;
mod bargain;
mod coast;
mod costs;
mod counting;
mod dealer;
mod deserts;
mod error;
mod exact;
mod frames;
mod hint;
mod hold;
mod leftovers;
mod lifting;
mod lost;
mod mending;
mod optimize;
mod options;
mod orbits;
mod pairing;
mod pile;
mod plan;
mod priced;
mod problem;
mod refute;
mod rules;
mod search;
mod shuffler;
mod spiral;
mod stack;
mod stream;
mod swap;
mod symmetric;
mod tallies;
mod variety;
mod want_tables;

pub use error::{ShuffleError, ShuffleErrorKind, Unmet};
pub use hint::Hint;
pub(crate) use lifting::as_template;
pub use lost::Lost;
pub use options::{Desert, Mode, Options, Part, Ports};
pub(crate) use problem::{are_alike, unfit_setting};
pub use shuffler::{Shuffler, filled};
pub use stream::{Boards, Shuffled};
pub use variety::FewLayouts;
