//! What a front end hosts, with no I/O: the builder, the packages' calls, an editor's queries, online
//! rooms and tournaments.
//!
//! The command line and the site are built on it. It is no part of the stable API.

pub mod builder;
pub mod calls;
pub mod config;
pub mod editor;
pub mod room;
pub mod tournament;

pub use crate::base::text;
pub use crate::map::edit;
