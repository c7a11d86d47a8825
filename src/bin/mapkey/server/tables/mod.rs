//! Games over HTTP and WebSockets. `mapkey::app::room` decides everything; here are its clock, its
//! entropy, its storage and its clients.

mod database;
mod driver;
mod error;
mod live;
mod refusal;
mod registry;
mod retention;
mod routes;
mod schema;
mod secrets;
mod socket;
mod store;
mod time;
mod visit;

pub use error::StoreError;
pub use registry::Registry;
pub use retention::Retention;
pub use routes::routes;
pub use store::Store;
