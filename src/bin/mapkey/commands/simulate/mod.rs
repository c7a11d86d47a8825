//! `mapkey simulate`.

mod command;
mod games;
mod report;

pub use command::Simulate;
