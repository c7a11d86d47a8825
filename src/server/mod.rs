//! The board builder over HTTP. It keeps no state: each request brings its text.

mod assets;
mod bounds;
mod connections;
mod guard;
mod jobs;
mod memory;
mod refusal;
mod routes;
#[cfg(test)]
mod tests;

pub use bounds::Bounds;
pub use connections::serve;
pub use routes::Site;
