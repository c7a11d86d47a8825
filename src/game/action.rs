//! What a player can do, and when.

use serde::{Deserialize, Serialize};

use super::bits::ones;
use crate::board::{CornerId, EdgeId, Resource};
use crate::hex::Hex;
use crate::rules::{Amount, Cards, Goods};

/// A player's place in the order of play, from 0. See [`Colour::of_seat`](crate::Colour::of_seat).
pub type Seat = usize;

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
    /// Offer a trade to all the others.
    Offer {
        /// What the proposer gives.
        give: Cards,
        /// What the proposer gets.
        get: Cards,
    },
    /// Agree to the offer.
    Accept,
    /// Turn the offer down.
    Decline,
    /// Make the offered trade with one who agreed.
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
    /// Offer all the others a trade that has development cards in it.
    OfferGoods {
        /// What the proposer gives.
        give: Goods,
        /// What the proposer gets.
        get: Goods,
    },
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

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// A set-up settlement.
    SetupSettlement,
    /// The road or the ship that goes with it.
    SetupRoad,
    /// The roll, or a card before it.
    Roll,
    /// Discards from everyone who is over the hand limit, in any order.
    Discard,
    /// The robber's move, or the pirate's.
    Robber,
    /// The choice of whom to rob.
    Steal,
    /// A road or a ship from Road Building.
    FreeRoad,
    /// Building, trading, a card, or the end of the turn.
    Main,
    /// Answers to an offer, in any order, and the proposer's choice.
    Offer,
    /// Building and buying by another player, between turns.
    SpecialBuild,
    /// Nothing: see [`Game::outcome`](super::Game::outcome).
    Over,
    /// A player's pick of the cards that gold pays.
    Gold,
}

impl Phase {
    /// What a player has to do, such as "roll the dice".
    pub const fn task(self) -> &'static str {
        match self {
            Self::SetupSettlement => "place a settlement",
            Self::SetupRoad | Self::FreeRoad => "place a road",
            Self::Roll => "roll the dice",
            Self::Discard => "discard",
            Self::Robber => "move the robber",
            Self::Steal => "choose whom to rob",
            Self::Main => "build, trade or end the turn",
            Self::Offer => "settle the offer",
            Self::SpecialBuild => "build, buy or pass",
            Self::Over => "do nothing",
            Self::Gold => "pick cards for gold",
        }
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

/// A trade that is on the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Offer {
    /// The resources that the proposer gives.
    pub give: Cards,
    /// The resources that the proposer gets.
    pub get: Cards,
    pub(super) goods: [Goods; 2],
    pub(super) accepted: u32,
}

impl Offer {
    /// Those who have agreed to it so far.
    pub fn takers(&self) -> impl Iterator<Item = Seat> + use<> {
        ones(self.accepted.into())
    }

    /// What the proposer gives and gets, with any development cards.
    pub fn goods(&self) -> [Goods; 2] {
        self.goods
    }
}
