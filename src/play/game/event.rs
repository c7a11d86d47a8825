//! What happened, and who may know of it.

use super::action::Outcome;
use super::seats::Seat;
use crate::base::hex::Hex;
use crate::base::names::named_enum;
use crate::map::board::{CornerId, EdgeId, Resource, Tile};
use crate::map::rules::{Cards, Development, Goods, Purchase};

/// Where events go. A game that nobody watches compiles to one that makes none.
pub(crate) trait Log: FnMut(Event) {}
impl<F: FnMut(Event)> Log for F {}

named_enum! {
    /// A card that is worth points while it is held.
    pub enum Award as "award" {
        /// For the longest chain of roads, and of ships.
        LongestRoad = "longest road",
        /// For the most knights played.
        LargestArmy = "largest army",
    }
}

/// One thing that happened. It displays as a line of the log.
///
/// ```
/// use mapkey::game::{Action, Game, Rules};
/// use mapkey::{Board, CornerId};
///
/// let mut game = Game::new(&Board::base(), 1.into())?;
/// let mut log = Vec::new();
/// game.apply_with(0, Action::Settlement(CornerId(34)), |event| log.push(event.to_string()))?;
/// assert_eq!(log, ["0 / Red: Built settlement at node 34"]);
/// # Ok::<(), mapkey::game::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// The turn; 0 is set-up.
    pub turn: u32,
    /// Who did it, or to whom it happened.
    pub seat: Seat,
    /// What it was.
    pub kind: EventKind,
    /// The faces of the dice, if it is a roll that was not named.
    pub dice: Option<[u8; 2]>,
}

/// The substance of an [`Event`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventKind {
    /// Rolled this sum.
    Rolled(u8),
    /// Got cards from tiles.
    Collected(Cards),
    /// Got less of this resource than was due, since the bank ran short.
    WentWithout(Resource),
    /// Built a road, between these corners.
    BuiltRoad(EdgeId, [CornerId; 2]),
    /// Built a settlement.
    BuiltSettlement(CornerId),
    /// Built a city.
    BuiltCity(CornerId),
    /// Bought a development card; which one is a secret.
    Bought(Option<Development>),
    /// Played a development card.
    Played(Development),
    /// Took cards from the bank by Year of Plenty, or from this seat by Monopoly.
    Took(Cards, Option<Seat>),
    /// Gave the first goods for the second, to this seat or to the bank.
    Traded(Goods, Goods, Option<Seat>),
    /// Offered the first goods for the second, to this seat or to all.
    Offered(Goods, Goods, Option<Seat>),
    /// Answered the offer: they would give the first goods for the second.
    Countered(Goods, Goods),
    /// Accepted the offer, or declined it.
    Answered(bool),
    /// Took the offer back.
    Cancelled,
    /// Discarded.
    Discarded(Cards),
    /// Moved the robber.
    MovedRobber(Hex),
    /// Robbed this seat; of what is a secret between the two.
    Stole(Seat, Option<Resource>),
    /// Chose to rob this seat, which had no card.
    StoleNothing(Seat),
    /// Gained an award.
    Gained(Award),
    /// Lost an award.
    Lost(Award),
    /// Ended the turn.
    EndedTurn,
    /// The game ended.
    Finished(Outcome),
    /// Built a tower.
    BuiltTower(CornerId),
    /// Took this building off the board, and was paid these cards.
    Mortgaged(Purchase, CornerId, Cards),
    /// Took over the turn as the paired player.
    BeganPairedTurn,
    /// Built a ship, between these corners.
    BuiltShip(EdgeId, [CornerId; 2]),
    /// Moved a ship from the first edge to the second. Each comes with its corners.
    MovedShip([(EdgeId, [CornerId; 2]); 2]),
    /// Moved the pirate.
    MovedPirate(Hex),
    /// Picked these cards for gold.
    Picked(Cards),
    /// Lifted the fog here, and found this tile.
    Found(Hex, Tile),
    /// Earned these points by settling a new region.
    EarnedBonus(u32),
}

impl Event {
    #[inline]
    pub(super) fn new(turn: u32, seat: Seat, kind: EventKind) -> Self {
        Self { turn, seat, kind, dice: None }
    }

    /// The event without the secrets that `seat` may not know; `None` is an onlooker.
    pub fn seen_by(self, seat: Option<Seat>) -> Self {
        let kind = match self.kind {
            _ if seat == Some(self.seat) => self.kind,
            EventKind::Bought(_) => EventKind::Bought(None),
            EventKind::Stole(victim, _) if seat != Some(victim) => EventKind::Stole(victim, None),
            kind => kind,
        };
        Self { kind, ..self }
    }
}
