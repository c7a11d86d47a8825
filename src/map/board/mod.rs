//! Boards, templates and their pieces.

mod arrange;
mod bans;
mod bonus;
mod cell;
mod choices;
mod colour;
mod islands;
mod numbering;
mod pieces;
mod settings;
mod slot;
mod spelling;
mod template;
mod tile;
mod topology;
mod whole;
mod words;
mod zones;

pub use bans::Bans;
pub use bonus::Bonus;
pub use cell::{Cell, Zone};
pub use choices::Choices;
pub use colour::Colour;
pub use pieces::Pieces;
pub use settings::{Setting, Settings, Symmetry};
pub use slot::Slot;
pub(crate) use template::Row;
pub use template::Template;
pub use tile::{Number, Port, PortPair, Resource, Terrain, Tile, Trade};
pub use topology::{CornerId, EdgeId, Topology};
pub use whole::Board;
