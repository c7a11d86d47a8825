//! What happened, and who may know of it.

use std::fmt;

use super::{Cards, Development, Outcome, Seat};
use crate::board::{Colour, CornerId, EdgeId, Resource};
use crate::hex::Hex;
use crate::names::named_enum;

named_enum! {
    /// A card that is worth two points while it is held.
    pub enum Award as "award" {
        /// For the longest chain of roads.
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
/// let mut game = Game::new(&Board::base(), Rules::default(), 1.into())?;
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
    pub deed: Deed,
}

/// The substance of an [`Event`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deed {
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
    /// Gave the first cards for the second, to this seat or to the bank.
    Traded(Cards, Cards, Option<Seat>),
    /// Offered the first cards for the second.
    Offered(Cards, Cards),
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
    /// Gained an award.
    Gained(Award),
    /// Lost an award.
    Lost(Award),
    /// Ended the turn.
    EndedTurn,
    /// The game ended.
    Finished(Outcome),
}

impl Event {
    /// The event without the secrets that `seat` may not know; `None` is an onlooker.
    pub fn seen_by(self, seat: Option<Seat>) -> Self {
        let deed = match self.deed {
            _ if seat == Some(self.seat) => self.deed,
            Deed::Bought(_) => Deed::Bought(None),
            Deed::Stole(victim, _) if seat != Some(victim) => Deed::Stole(victim, None),
            deed => deed,
        };
        Self { deed, ..self }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} / {}: ", self.turn, Colour::of_seat(self.seat))?;
        let party =
            |seat: Option<Seat>| seat.map_or("the bank", |seat| Colour::of_seat(seat).name());
        match self.deed {
            Deed::Rolled(sum) => write!(f, "Rolled {sum}"),
            Deed::Collected(cards) => write!(f, "Collected {cards}"),
            Deed::WentWithout(resource) => write!(f, "Went without {resource}: the bank is short"),
            Deed::BuiltRoad(edge, [a, b]) => {
                write!(f, "Built road at edge {edge}, from node {a} to node {b}")
            }
            Deed::BuiltSettlement(corner) => write!(f, "Built settlement at node {corner}"),
            Deed::BuiltCity(corner) => write!(f, "Built city at node {corner}"),
            Deed::Bought(Some(card)) => write!(f, "Bought a development card: {}", card.title()),
            Deed::Bought(None) => write!(f, "Bought a development card"),
            Deed::Played(card) => write!(f, "Played {}", card.title()),
            Deed::Took(cards, from) => write!(f, "Took {cards} from {}", party(from)),
            Deed::Traded(give, get, with) => {
                write!(f, "Traded {give} for {get} with {}", party(with))
            }
            Deed::Offered(give, get) => write!(f, "Offered {give} for {get}"),
            Deed::Answered(true) => write!(f, "Accepted"),
            Deed::Answered(false) => write!(f, "Declined"),
            Deed::Cancelled => write!(f, "Withdrew the offer"),
            Deed::Discarded(cards) => write!(f, "Discarded {cards}"),
            Deed::MovedRobber(hex) => write!(f, "Moved the robber to {hex}"),
            Deed::Stole(victim, loot) => write!(
                f,
                "Stole 1 {} from {}",
                loot.map_or("card", Resource::name),
                party(Some(victim))
            ),
            Deed::Gained(award) => write!(f, "Gained the {award}"),
            Deed::Lost(award) => write!(f, "Lost the {award}"),
            Deed::EndedTurn => write!(f, "Ended the turn"),
            Deed::Finished(Outcome::Won(_)) => write!(f, "Won the game"),
            Deed::Finished(Outcome::NoRoom) => {
                write!(f, "Found no corner left: the board is too small")
            }
            Deed::Finished(Outcome::Stalemate) => {
                write!(f, "Stopped: nobody can reach the points any more")
            }
        }
    }
}
