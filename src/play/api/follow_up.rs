//! What a player has to do before anything else.

use serde::Serialize;

use super::roster::{PlayerId, Roster};
use super::terms::{CardTerms, Proposal};
use crate::play::game::{Amount, Development, Phase, View};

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
    /// A set-up road, or a free one. With ships, `placeShip` will do too.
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
    /// The robber's move. With a pirate, `movePirate` will do too.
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
        /// The development cards in it.
        #[serde(skip_serializing_if = "CardTerms::is_empty")]
        dev_cards: CardTerms,
    },
    /// The close of the player's own offer.
    #[non_exhaustive]
    TradeResponse {
        /// The terms.
        trade: Proposal,
        /// The development cards in it.
        #[serde(skip_serializing_if = "CardTerms::is_empty")]
        dev_cards: CardTerms,
        /// Who has accepted so far.
        accepted_by: Vec<PlayerId>,
    },
    /// The pirate's move, where there is no robber.
    MovePirate {},
    /// A pick of the cards that gold pays.
    #[non_exhaustive]
    PickGold {
        /// How many.
        num_to_pick: Amount,
    },
}

impl FollowUp {
    pub(super) fn due(roster: &Roster, view: View<'_>) -> Option<Self> {
        if !roster.has_started || !view.may_act() {
            return None;
        }
        let id_of = |seat| roster.id_of(seat);
        Some(match view.phase() {
            Phase::SetupSettlement => Self::PlaceSettlement {},
            Phase::SetupRoad | Phase::FreeRoad => Self::PlaceRoad {},
            Phase::Roll if view.may_play(Development::Knight) => Self::KnightOrDice {},
            Phase::Roll => Self::RollDice {},
            Phase::Discard => Self::DropCards { num_to_drop: view.discard_due()? },
            Phase::Robber if !view.rules().robber => Self::MovePirate {},
            Phase::Robber => Self::MoveRobber {},
            Phase::Gold => Self::PickGold { num_to_pick: view.picks_due()? },
            Phase::Steal => Self::TakeCard { to_take: view.victims().map(id_of).collect() },
            Phase::Offer => {
                let offer = view.offer()?;
                let (trade, dev_cards) = CardTerms::split([offer.give, offer.get]);
                if view.seat() == view.current() {
                    Self::TradeResponse {
                        trade,
                        dev_cards,
                        accepted_by: offer.takers().map(id_of).collect(),
                    }
                } else {
                    Self::ReviewTrade { trade, dev_cards }
                }
            }
            Phase::Main | Phase::SpecialBuild | Phase::Over => return None,
        })
    }
}
