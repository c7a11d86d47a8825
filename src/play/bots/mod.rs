//! Players that the computer runs. A bot sees only its own [`View`](crate::game::View).
//!
//! Our bots may play better in later releases, so the same seed may then give another game.
//!
//! ```
//! use mapkey::bots::Bot;
//! use mapkey::game::{Action, View};
//!
//! /// Takes the last legal move, which is seldom the end of the turn.
//! struct Eager;
//!
//! impl Bot for Eager {
//!     fn act(&mut self, view: View<'_>) -> Action {
//!         view.legal_actions().pop().unwrap_or(Action::End)
//!     }
//! }
//! ```

mod bot;
mod counting;
mod expert;
mod kind;
mod random;
mod reason;
mod standard;

pub use bot::{Bot, seed_of_seat};
pub(crate) use counting::CardCount;
pub use expert::Variation;
#[cfg(feature = "training")]
pub use expert::train_expert;
pub(crate) use expert::{Expert, chances};
pub use kind::Kind;
pub(crate) use kind::OwnBot;
pub(crate) use random::Random;
pub(crate) use reason::reason;
pub(crate) use standard::Standard;
