//! The builder and a table against bots, for the scripts in `web/site`. A refusal is thrown as the
//! JSON that the server would send.

pub mod builder;
pub mod table;
