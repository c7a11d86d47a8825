//! The `mapkey` binary, as a user runs it.

mod at_sea;
mod check;
mod config;
mod convert;
mod data;
mod diff;
mod fairness;
mod files;
mod fmt;
mod input;
mod lsp;
mod manual;
mod markdown;
mod output;
#[cfg(target_os = "linux")]
mod outside;
mod pack;
mod play;
mod render;
mod review;
mod rules;
mod saves;
#[path = "../common/schema.rs"]
mod schema;
mod serve;
mod settings;
mod shell;
mod shuffle;
mod simulate;
mod snapshot;
mod standings;
#[path = "../common/tables.rs"]
mod table_client;
mod tables;
