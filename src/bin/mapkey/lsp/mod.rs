//! The language server: the protocol round the library's [editor queries](mapkey::app::editor).

mod actions;
mod client;
mod diagnostics;
mod file;
mod requests;
mod server;
mod tokens;

pub use server::serve;
