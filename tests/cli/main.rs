//! The `mapkey` binary, as a user runs it.

mod check;
mod convert;
mod files;
mod fmt;
mod input;
mod manual;
mod output;
mod play;
mod render;
mod rules;
mod saves;
#[path = "../common/schema.rs"]
mod schema;
mod serve;
mod shell;
mod shuffle;
mod simulate;
mod snapshot;
