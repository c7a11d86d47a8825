//! A board as people say it: `ore 10, sheep 2, wood 9`.

mod board;
mod land;
mod lexer;
mod ports;

pub(crate) use board::Begun;
pub(super) use board::read;
