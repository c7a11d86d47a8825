//! What one seat, or a spectator, may see of a table. All that leaves a table in play is made here,
//! from the engine's own `View` of that seat.

mod hand;
mod position;
mod table;

pub use table::{Listing, RoomView};
