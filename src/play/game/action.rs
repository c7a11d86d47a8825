//! What a player can do, and when.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::seats::Seat;
use crate::base::hex::Hex;
use crate::base::names::named_enum;
use crate::map::board::{CornerId, EdgeId, Resource};
use crate::map::rules::{Amount, Cards, Goods};

/// One move. Its JSON form is part of the [`Record`](super::Record) format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Action {
    /// Roll the dice.
    Roll,
    /// Name the roll, where the rules allow it.
    LoadedRoll(u8),
    /// End the turn, or pass in the special build phase.
    End,
    /// Build a road, or place a free one.
    Road(EdgeId),
    /// Build a settlement, or place one in set-up.
    Settlement(CornerId),
    /// Turn a settlement into a city.
    City(CornerId),
    /// Buy a development card.
    Buy,
    /// Play a knight.
    Knight,
    /// Play Road Building.
    RoadBuilding,
    /// Play Year of Plenty, for these two cards.
    Plenty(Cards),
    /// Play Monopoly.
    Monopoly(Resource),
    /// Trade with the bank, at the player's best rate.
    Bank {
        /// What is paid.
        give: Resource,
        /// What is received.
        get: Resource,
        /// How much is received.
        amount: Amount,
    },
    /// Offer a trade.
    #[serde(alias = "offer_goods")]
    Offer {
        /// What the proposer gives.
        give: Goods,
        /// What the proposer gets.
        get: Goods,
        /// To whom, if not to all the others.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        to: Option<Seat>,
    },
    /// Answer the offer with other terms, even after turning it down.
    Counter {
        /// What this player would give.
        give: Goods,
        /// What this player would get.
        get: Goods,
    },
    /// Agree to the offer.
    Accept,
    /// Turn the offer down.
    Decline,
    /// Make the offered trade with one who agreed, or take their counter-offer.
    TradeWith(Seat),
    /// Take the offer back.
    Cancel,
    /// Give up half a hand after a 7.
    Discard(Cards),
    /// Move the robber.
    Robber(Hex),
    /// Take a card from a player beside the robber, or with a ship beside the pirate.
    Steal(Seat),
    /// Turn a city into a tower.
    Tower(CornerId),
    /// Take a building off the board, for what its mortgage pays.
    Mortgage(CornerId),
    /// Build a ship, or place one where a free road is due.
    Ship(EdgeId),
    /// Move a ship from the open end of a line.
    MoveShip {
        /// Where it is.
        from: EdgeId,
        /// Where it goes.
        to: EdgeId,
    },
    /// Move the pirate, instead of the robber.
    Pirate(Hex),
    /// Pick the cards that gold pays.
    Gold(Cards),
}

impl Action {
    /// An offer to all the others.
    pub fn offer(give: impl Into<Goods>, get: impl Into<Goods>) -> Self {
        Self::Offer { give: give.into(), get: get.into(), to: None }
    }

    /// Its kind and what goes with that, as a save spells them: `road` and 12, or `end` and null.
    pub fn parts(self) -> (String, Value) {
        match serde_json::json!(self) {
            Value::Object(fields) => fields.into_iter().next().unwrap_or_default(),
            kind => (kind.as_str().unwrap_or_default().into(), Value::Null),
        }
    }
}

named_enum! {
    /// What the game is waiting for.
    pub enum Phase as "phase" {
        /// A set-up settlement.
        SetupSettlement = "setup_settlement",
        /// The road or the ship that goes with it.
        SetupRoad = "setup_road",
        /// The roll, or a card before it.
        Roll = "roll",
        /// Discards from everyone who is over the hand limit, in any order.
        Discard = "discard",
        /// The robber's move, or the pirate's.
        Robber = "robber",
        /// The choice of whom to rob.
        Steal = "steal",
        /// A road or a ship from Road Building.
        FreeRoad = "free_road",
        /// Building, trading, a card, or the end of the turn.
        Main = "main",
        /// Answers to an offer, in any order, and the proposer's choice.
        Offer = "offer",
        /// Building and buying by another player, between turns.
        SpecialBuild = "special_build",
        /// Nothing: see [`Game::outcome`](super::Game::outcome).
        Over = "over",
        /// A player's pick of the cards that gold pays.
        Gold = "gold",
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// This seat reached the points.
    Won(Seat),
    /// No corner was left during set-up.
    NoRoom,
    /// Nobody can reach the points any more.
    Stalemate,
}
