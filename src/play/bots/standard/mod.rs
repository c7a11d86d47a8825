//! The bot that plays to win.
//!
//! It saves for the one goal that is worth most for the wait, trades towards it, and spends what
//! that leaves over. It looks no move ahead, since a playtest needs thousands of games a second.

mod act;
mod development;
mod goal;
mod manners;
mod placing;
mod plan;
pub(super) mod robber;
mod route;
mod threat;
mod trade;

pub(crate) use act::Standard;
pub(super) use manners::Manners;
pub(crate) use trade::is_safe;
