//! The toolkit for boards: notation, rule sets, balance, lint, shuffles, formats and pictures.

pub mod balance;
pub mod board;
pub mod edit;
pub mod formats;
pub mod lint;
pub mod notation;
pub mod render;
pub mod rules;
pub mod shape;
pub mod shuffle;
pub mod snapshot;
pub mod tabletop;
pub mod want;
