//! The cardboard game: what its boxes hold, and how a board is laid from them.

mod contents;
mod frame;
mod instructions;
mod outline;
mod spiral;

pub(crate) use contents::{differences, left_in_the_box, spare_pieces};
pub(crate) use frame::{Frame, FramePiece};
pub(crate) use instructions::{Instructions, OWN_SHAPE};
pub(crate) use outline::{BoxSet, Outline, Shore};
pub(crate) use spiral::{Spiral, spirals};
