//! What every layer needs: hexes, seeds, text, limits and diagnostics.

pub mod diagnostic;
pub mod hex;
pub mod limits;
pub mod names;
pub mod object;
pub mod order;
pub mod refusal;
pub mod rng;
pub mod setters;
pub mod text;
