//! Small networks that give each seat a score. The seats' chances are the scores' softmax.
//!
//! Sums run in a fixed order and `exp` is libm's, so every machine gets the same.

mod bounded;
mod layer;
#[cfg(feature = "training")]
mod learning;
mod resources;
mod sheet;

pub(crate) use bounded::Bounded;
pub(crate) use layer::{Begun, BySeat, Network, softmax};
#[cfg(feature = "training")]
pub(crate) use learning::Learner;
pub(crate) use resources::{ByResource, as_numbers, dot, each, pace, usual_prices};
pub(crate) use sheet::Sheet;
