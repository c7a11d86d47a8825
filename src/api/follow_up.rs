//! What a player has to do before anything else.

use serde::Serialize;

use super::{PlayerId, Proposal, Session};
use crate::game::{Amount, Development, Phase, View};

/// The move that is due from a player, named as its action is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(
    tag = "actionName",
    content = "actionData",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
#[non_exhaustive]
pub enum FollowUp {
    /// A set-up settlement.
    PlaceSettlement {},
    /// A set-up road, or a free one.
    PlaceRoad {},
    /// The roll.
    RollDice {},
    /// The roll, or a knight before it.
    KnightOrDice {},
    /// A discard.
    #[non_exhaustive]
    DropCards {
        /// How much.
        num_to_drop: Amount,
    },
    /// The robber's move.
    MoveRobber {},
    /// The choice of whom to rob.
    #[non_exhaustive]
    TakeCard {
        /// Who can be robbed.
        to_take: Vec<PlayerId>,
    },
    /// An answer to the current player's offer.
    #[non_exhaustive]
    ReviewTrade {
        /// The terms.
        trade: Proposal,
    },
    /// The close of the player's own offer.
    #[non_exhaustive]
    TradeResponse {
        /// The terms.
        trade: Proposal,
        /// Who has accepted so far.
        accepted_by: Vec<PlayerId>,
    },
}

impl FollowUp {
    pub(super) fn due(session: &Session, view: View<'_>) -> Option<Self> {
        if !session.has_started || !view.may_act() {
            return None;
        }
        let id_of = |seat| session.id_of(seat);
        Some(match view.phase() {
            Phase::SetupSettlement => Self::PlaceSettlement {},
            Phase::SetupRoad | Phase::FreeRoad => Self::PlaceRoad {},
            Phase::Roll if view.may_play(Development::Knight) => Self::KnightOrDice {},
            Phase::Roll => Self::RollDice {},
            Phase::Discard => Self::DropCards { num_to_drop: view.discard_due()? },
            Phase::Robber => Self::MoveRobber {},
            Phase::Steal => Self::TakeCard { to_take: view.victims().map(id_of).collect() },
            Phase::Offer => {
                let offer = view.offer()?;
                let trade = Proposal { give: offer.give, get: offer.get };
                if view.seat() == view.current() {
                    Self::TradeResponse { trade, accepted_by: offer.takers().map(id_of).collect() }
                } else {
                    Self::ReviewTrade { trade }
                }
            }
            Phase::Main | Phase::SpecialBuild | Phase::Over => return None,
        })
    }
}
