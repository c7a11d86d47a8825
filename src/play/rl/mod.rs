//! The game as numbers, for learners: an observation, a mask of legal actions, and many games
//! stepped at once. docs/learning.md describes the encoding.
//!
//! ```
//! use mapkey::Board;
//! use mapkey::game::Rules;
//! use mapkey::rl::{Env, Options, Task};
//!
//! let task = Task::new(&Board::base(), Rules::default(), &Options::default())?;
//! let mut observation = vec![0.0; task.encoding().observation_size()];
//! let mut env = Env::new(&task, 1.into())?;
//! while let (Some(seat), &[.., action]) = (env.seat(), env.legal_actions()) {
//!     env.observe(seat, &mut observation);
//!     env.step(action)?;
//! }
//! assert!(env.is_truncated() || env.game().outcome().is_some());
//! # Ok::<(), mapkey::game::Refusal>(())
//! ```

mod actions;
mod batch;
mod encoding;
mod env;
mod features;
mod grid;
mod pending;
mod row;
mod task;

pub use batch::{Batch, State};
pub use encoding::Encoding;
pub use env::Env;
pub use task::{Options, Task};
