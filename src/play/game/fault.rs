//! What can be wrong with a move, as data. [`wording`](super::wording) puts it in words.

use super::seats::Seat;
use crate::base::refusal::RefusalKind;
use crate::map::board::Resource;
use crate::map::rules::{Development, Purchase};

pub(super) type Checked = Result<(), Fault>;

#[inline(always)]
pub(super) fn ensure(holds: bool, otherwise: Fault) -> Checked {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// The action and the game hold the rest of the facts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    OutOfTurn,
    Untimely,
    FreshCard,
    SecondCard,
    NoTradeInPairedTurn,
    NewShip,
    SecondShipMove,
    NoOffer,
    OwnOffer,
    Accepted,

    NoSuchSeat(Seat),
    NoSuchCorner,
    NoSuchEdge,
    NoSuchTile,
    NoSuchSea,
    /// It has no land beside it for a road, or no sea for a ship.
    EdgeUnfit,

    EdgeTaken,
    EdgeAwayFromSettlement,
    EdgeBlocked,
    EdgeUnjoined,
    CornerOffLand,
    CornerNoStart,
    CornerTaken,
    CornerTooNear,
    CornerUnreached,
    /// The player has no such building there; with `None`, none at all.
    NotOwn(Option<Purchase>),
    NoOwnShip,
    ClosedLine,
    ShipStays,
    PirateHolds,
    PirateBars,
    PirateStays,
    RobberStays,
    RobberSpares(Seat),
    NoVictim(Seat),
    NoTaker(Seat),

    NoneLeft(Purchase),
    NotHeld(Development),
    NoCountersLeft,
    CannotPay(Purchase),
    /// The hand lacks what the action itself names.
    HandShort,
    BankShort,

    NoSuchRoll,
    NotTwoCards,
    NotHalf,
    NotThePicks,
    SameResource(Resource),
    NothingAsked,
    OneSided,
    OnBothSides,
    MoreThanThereIs,

    NoFractions,
    NoLoadedDice,
    NoPlayerTrade,
    NoCardTrade,
    NoMortgages,
    NoRobber,
    NoPirate,
    NoSuchPurchase(Purchase),
    Unplayable(Development),
}

impl Fault {
    pub fn kind(self) -> RefusalKind {
        use Fault::*;
        match self {
            OutOfTurn => RefusalKind::OutOfTurn,
            Untimely | FreshCard | SecondCard | NoTradeInPairedTurn | NewShip | SecondShipMove
            | NoOffer | OwnOffer | Accepted => RefusalKind::WrongMoment,
            NoSuchSeat(_) | NoSuchCorner | NoSuchEdge | NoSuchTile | NoSuchSea => {
                RefusalKind::Unknown
            }
            EdgeTaken
            | EdgeAwayFromSettlement
            | EdgeBlocked
            | EdgeUnjoined
            | CornerTaken
            | CornerTooNear
            | CornerUnreached
            | NotOwn(_)
            | EdgeUnfit
            | CornerOffLand
            | CornerNoStart
            | NoOwnShip
            | ClosedLine
            | ShipStays
            | PirateHolds
            | PirateBars
            | PirateStays
            | RobberStays
            | RobberSpares(_)
            | NoVictim(_)
            | NoTaker(_) => RefusalKind::BadTarget,
            NoneLeft(_) | NotHeld(_) | NoCountersLeft => RefusalKind::NoneLeft,
            CannotPay(_) | HandShort | BankShort => RefusalKind::CannotPay,
            NoSuchRoll | NotTwoCards | NotHalf | NotThePicks | SameResource(_) | NothingAsked
            | OneSided | OnBothSides | MoreThanThereIs => RefusalKind::BadAmount,
            NoFractions | NoLoadedDice | NoPlayerTrade | NoCardTrade | NoMortgages | NoRobber
            | NoPirate | NoSuchPurchase(_) | Unplayable(_) => RefusalKind::NotInRules,
        }
    }
}
