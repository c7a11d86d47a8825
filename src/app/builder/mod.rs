//! The board builder's requests and replies, for a server or any other host of its page.
//!
//! Both are JSON, and `grammar/builder-*.schema.json` has their fields. Each request brings its
//! text, so the host keeps no state. It lends a fresh seed, and runs the job that answers.
//!
//! ```
//! use mapkey::app::builder::{Request, Route};
//!
//! let reply = Request::parse(Route::New, br#"{"preset": "base"}"#)?.job(1.into()).run()?;
//! assert!(reply.body.starts_with(br#"{"text":"#));
//! # Ok::<(), mapkey::app::builder::Refusal>(())
//! ```

mod advising;
mod completing;
mod editing;
mod entering;
mod export;
mod games;
mod hints;
mod improving;
mod opening;
mod packing;
mod players;
mod positions;
mod ranking;
mod reading;
mod refusal;
mod reply;
mod request;
mod reviewing;
mod roster;
mod route;
#[cfg(test)]
pub(crate) mod schemas;
mod sea;
mod shuffling;
mod start;
mod view;

pub use refusal::{Refusal, RefusalKind};
pub use reply::{JobLine, Reply};
pub use request::Request;
pub use route::{Effort, Route};
pub use start::start;
