//! Empty templates, with their sea and their port sites: of any shape and size, or of a scenario.
//!
//! ```
//! use mapkey::shape::Shape;
//!
//! let ring = Shape::Ring.template(30, 0.into())?;
//! assert_eq!(ring.land_count(), 30);
//! assert!(ring.has_holes());
//! # Ok::<(), mapkey::shape::SizeError>(())
//! ```

mod new_world;
mod outline;
mod ports;
mod scenario;
mod scenario_keys;

use std::collections::BTreeMap;

use crate::base::limits::{LimitError, MAX_LAND, check_players};
use crate::base::names::named_enum;
use crate::base::rng::{Rng, Seed};
use crate::map::board::{Board, Slot, Symmetry, Template};
use crate::map::notation::Preset;

pub use scenario::{PlayersError, Scenario};

/// The fewest tiles that have every resource and room to part the reds.
const FEWEST_TILES: usize = 7;

named_enum! {
    /// The outline of a new template.
    #[derive(Default)]
    pub enum Shape as "shape" {
        /// As near a hexagon as the size allows. With 19 and 30 tiles, the official outlines.
        #[default]
        Hexagon = "hexagon",
        /// About twice as wide as it is tall.
        Oblong = "oblong",
        /// Land round a lake.
        Ring = "ring",
        /// Several islands of about one size.
        Islands = "islands",
        /// One island with a random coast, which a seed decides.
        Coast = "coast",
    }
}

/// A number of land tiles that no template has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a new template has {FEWEST_TILES} to {MAX_LAND} land tiles, not {0}")]
pub struct SizeError(usize);

impl Shape {
    /// A template with `tiles` holes of land, and evenly spaced ports. Only [`Shape::Coast`]
    /// looks at the seed.
    pub fn template(self, tiles: usize, seed: Seed) -> Result<Template, SizeError> {
        if !(FEWEST_TILES..=MAX_LAND).contains(&tiles) {
            return Err(SizeError(tiles));
        }
        if (self, tiles) == (Self::Hexagon, 19) {
            return Ok(emptied(&Board::base()));
        }
        let land = match self {
            Self::Hexagon => outline::hexagon(tiles),
            Self::Oblong => outline::oblong(tiles),
            Self::Ring => outline::ring(tiles),
            Self::Islands => outline::islands(tiles),
            Self::Coast => outline::coast(tiles, &mut Rng::new(seed)),
        };
        let sea = land.iter().flat_map(|hex| hex.neighbours()).map(|hex| (hex, Slot::SEA));
        let mut slots: BTreeMap<_, _> = sea.collect();
        slots.extend(land.iter().map(|&hex| (hex, Slot::AnyLand)));
        slots.extend(ports::sites(&land, ports::usual_count(&land)));
        Template::from_slots(slots).map_err(|_| SizeError(tiles))
    }
}

/// The same outline and port sites, with every piece taken off.
fn emptied(board: &Template) -> Template {
    let empty = |&slot: &Slot| if slot.is_land() { Slot::AnyLand } else { slot.with_open_ports() };
    board.refilled(board.slot_list().iter().map(empty).collect())
}

/// How many land tiles suit a number of players: 19, 30, 41 or 52.
pub fn tiles_for(players: usize) -> Result<usize, LimitError> {
    check_players(players)?;
    Ok(19 + 11 * (players.saturating_sub(3) / 2))
}

/// The board to start from when none is given: a preset for up to 6 players, and above that a
/// hexagon to be filled. It states its players, unless they are four.
pub fn usual_board(players: usize) -> Result<Template, LimitError> {
    let board: Template = match tiles_for(players)? {
        19 => Preset::Base.board().into(),
        30 => Preset::Extension.board().into(),
        tiles => {
            Shape::Hexagon.template(tiles, Seed::default()).map_err(|_| LimitError::Land(tiles))?
        }
    };
    Ok(board.made_for(players))
}

/// The same, but blank for a symmetry, since a box's pieces don't come in pairs.
pub fn usual_for_shuffle(
    players: usize,
    symmetry: Option<Symmetry>,
) -> Result<Template, LimitError> {
    usual_board(players).map(|usual| if symmetry.is_some() { emptied(&usual) } else { usual })
}
