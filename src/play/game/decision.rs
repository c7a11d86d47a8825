//! What a game waits for. Decisions form a stack: a 7 puts the robber on top of the turn, and the
//! discards on top of the robber.

use super::action::{Outcome, Phase};
use super::offer::Offer;
use super::seats::Seats;

#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Decision {
    SetupSettlement,
    /// It must touch the settlement on this corner.
    SetupRoad {
        corner: u16,
    },
    Roll,
    Discard,
    Robber,
    Steal {
        victims: Seats,
        by_pirate: bool,
    },
    FreeRoads {
        left: u8,
    },
    Main,
    Offer(Offer),
    SpecialBuild,
    Over(Outcome),
    Gold {
        picks: u32,
    },
    /// Nobody is asked: once all above it is settled, the draft goes on, or the turn ends.
    Done,
}

/// A decision, and those who have yet to make it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Pending {
    pub seats: Seats,
    pub decision: Decision,
}

impl Decision {
    #[inline]
    pub fn phase(&self) -> Phase {
        match self {
            Self::SetupSettlement => Phase::SetupSettlement,
            Self::SetupRoad { .. } => Phase::SetupRoad,
            Self::Roll => Phase::Roll,
            Self::Discard => Phase::Discard,
            Self::Robber => Phase::Robber,
            Self::Steal { .. } => Phase::Steal,
            Self::FreeRoads { .. } => Phase::FreeRoad,
            Self::Main | Self::Done => Phase::Main,
            Self::Offer(_) => Phase::Offer,
            Self::SpecialBuild => Phase::SpecialBuild,
            Self::Over(_) => Phase::Over,
            Self::Gold { .. } => Phase::Gold,
        }
    }
}
