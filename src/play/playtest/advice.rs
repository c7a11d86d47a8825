//! Where to settle next.

use serde::Serialize;

use crate::map::board::{CornerId, EdgeId};
use crate::play::game::Seat;

/// Where the next settlement of a draft should go. Its JSON form is what `mapkey advise` prints.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Advice {
    /// Who settles next, or `None` if the draft is over.
    pub seat: Option<Seat>,
    /// The settlements so far, in order.
    pub taken: Vec<Taken>,
    /// The best first. On a large board, only the 64 likeliest are weighed.
    pub corners: Vec<AdvisedCorner>,
    /// Each seat's chance of winning once the draft is over. Until then it is empty.
    pub chances: Vec<Chance>,
    #[serde(skip)]
    pub(crate) has_ships: bool,
}

/// A settlement of the draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Taken {
    /// Its corner.
    pub id: CornerId,
    /// Whose it is.
    pub seat: Seat,
}

/// A chance of winning.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Chance {
    /// As a fraction.
    pub share: f64,
    /// The low end of its 95% interval.
    pub low: f64,
    /// The high end.
    pub high: f64,
}

/// A corner that the next seat could take.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct AdvisedCorner {
    /// The corner.
    pub id: CornerId,
    /// The seat's chance with it.
    #[serde(flatten)]
    pub chance: Chance,
    /// Its tiles and ports, in words.
    pub tiles: String,
    /// Its pips.
    pub pips: u32,
    /// The road or the ship to go with it, if the rules give one.
    pub road: Option<AdvisedRoad>,
}

/// The road of a set-up settlement, or the ship in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct AdvisedRoad {
    /// Its edge.
    pub id: EdgeId,
    /// The corner at its far end.
    pub to: CornerId,
    /// Its way on the picture: "up", "down", "up and left" and so on.
    pub heading: &'static str,
    /// Whether it is a ship.
    pub is_ship: bool,
}
