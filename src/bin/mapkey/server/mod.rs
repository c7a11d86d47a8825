//! The board builder and the tables, over HTTP.

mod assets;
mod bounds;
mod clients;
mod connections;
mod guard;
mod jobs;
mod keep_alive;
mod lanes;
mod memory;
mod refusal;
mod routes;
mod site;
mod tables;
#[cfg(test)]
mod tests;

pub use bounds::Bounds;
pub use connections::serve;
pub use site::{PublicUrl, Site};
pub use tables::{Retention, Store, StoreError};
