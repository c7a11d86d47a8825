//! What a front end hosts, with no I/O: the builder, online rooms and tournaments.
//!
//! The command line and the site are built on it. It is no part of the stable API.

pub mod builder;
pub mod room;
pub mod tournament;

pub use crate::base::text;
pub use crate::map::edit;
