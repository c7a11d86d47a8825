//! What can be wrong with a move, as data. [`wording`](super::wording) puts it in words.

use super::action::Seat;
use crate::board::Resource;
use crate::refusal::RefusalKind;
use crate::rules::{Development, Purchase};

/// The action and the game hold the rest of the facts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    OutOfTurn,
    Untimely,
    FreshCard,
    SecondCard,
    NoTradeInPairedTurn,

    NoSuchSeat(Seat),
    NoSuchCorner,
    NoSuchEdge,
    NoSuchTile,

    EdgeTaken,
    EdgeAwayFromSettlement,
    EdgeBlocked,
    EdgeUnjoined,
    CornerTaken,
    CornerTooNear,
    CornerUnreached,
    /// The player has no such building there; with `None`, none at all.
    NotOwn(Option<Purchase>),
    RobberStays,
    RobberSpares(Seat),
    NoVictim(Seat),
    NoTaker(Seat),

    NoneLeft(Purchase),
    NotHeld(Development),
    CannotPay(Purchase),
    /// The hand lacks what the action itself names.
    HandShort,
    BankShort,

    NoSuchRoll,
    NotTwoCards,
    NotHalf,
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
    NoSuchPurchase(Purchase),
    Unplayable(Development),
}

impl Fault {
    pub fn kind(self) -> RefusalKind {
        use Fault::*;
        match self {
            OutOfTurn => RefusalKind::OutOfTurn,
            Untimely | FreshCard | SecondCard | NoTradeInPairedTurn => RefusalKind::WrongMoment,
            NoSuchSeat(_) | NoSuchCorner | NoSuchEdge | NoSuchTile => RefusalKind::Unknown,
            EdgeTaken
            | EdgeAwayFromSettlement
            | EdgeBlocked
            | EdgeUnjoined
            | CornerTaken
            | CornerTooNear
            | CornerUnreached
            | NotOwn(_)
            | RobberStays
            | RobberSpares(_)
            | NoVictim(_)
            | NoTaker(_) => RefusalKind::BadTarget,
            NoneLeft(_) | NotHeld(_) => RefusalKind::NoneLeft,
            CannotPay(_) | HandShort | BankShort => RefusalKind::CannotPay,
            NoSuchRoll | NotTwoCards | NotHalf | SameResource(_) | NothingAsked | OneSided
            | OnBothSides | MoreThanThereIs => RefusalKind::BadAmount,
            NoFractions | NoLoadedDice | NoPlayerTrade | NoCardTrade | NoMortgages
            | NoSuchPurchase(_) | Unplayable(_) => RefusalKind::NotInRules,
        }
    }
}
