//! The game in a replay of Colonist's, as our own moves.

mod change;
mod follow;

pub(super) use follow::{Followed, game};
