//! The actions of `performAction`, and their JSON.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::resources::{self, Amounts, Named};
use super::roster::PlayerId;
use super::terms::{CardTerms, Proposal};
use crate::base::hex::Hex;
use crate::base::names::UnknownName;
use crate::base::object::Object;
use crate::base::refusal::refusal;
use crate::map::board::{CornerId, Resource};
use crate::play::game::{Amount, Cards, Refusal};

/// An action of `performAction`, with its fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "action", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum Move {
    /// Start, once every seat is taken. Any player may.
    StartGame,
    /// Roll the dice.
    RollDice,
    /// End the turn, or pass in the special build phase.
    EndTurn,
    /// Buy a development card.
    BuyDevCard,
    /// Play a knight.
    PlayKnight,
    /// Play Road Building.
    PlayRoadBuilding,
    /// Place a settlement in set-up.
    PlaceSettlement {
        /// Where.
        coordinate: CornerId,
    },
    /// Build a settlement.
    BuildSettlement {
        /// Where.
        coordinate: CornerId,
    },
    /// Turn a settlement into a city.
    BuildCity {
        /// Where.
        coordinate: CornerId,
    },
    /// Place a road in set-up, or a free one.
    PlaceRoad {
        /// Either end.
        start: CornerId,
        /// The other end.
        end: CornerId,
    },
    /// Build a road.
    BuildRoad {
        /// Either end.
        start: CornerId,
        /// The other end.
        end: CornerId,
    },
    /// Play Monopoly.
    PlayMonopoly {
        /// What to take.
        #[serde(serialize_with = "resources::one")]
        resource: Resource,
    },
    /// Play Year of Plenty.
    PlayYearOfPlenty {
        /// What to take: 2 in all.
        #[serde(serialize_with = "resources::each")]
        resources: Cards,
    },
    /// Trade with the bank, at the player's best rate.
    TradeWithBank {
        /// What is paid.
        #[serde(serialize_with = "resources::one")]
        to_give: Resource,
        /// What is received.
        #[serde(serialize_with = "resources::one")]
        to_get: Resource,
        /// How much is received.
        amount: Amount,
    },
    /// Offer a trade to all the others.
    ProposeTrade {
        /// The terms.
        trade: Proposal,
    },
    /// Answer an offer.
    ReviewTrade {
        /// Whether to accept it.
        trade_accepted: bool,
    },
    /// Close one's own offer.
    TradeResponse {
        /// Whether to trade, or else to cancel.
        trade_accepted: bool,
        /// With whom to trade, of those who accepted.
        #[serde(skip_serializing_if = "Option::is_none")]
        tradee: Option<PlayerId>,
    },
    /// Discard after a 7.
    DropCards {
        /// What to give up.
        #[serde(serialize_with = "resources::each")]
        to_drop: Cards,
    },
    /// Move the robber.
    MoveRobber {
        /// Where to.
        new_location: Hex,
    },
    /// Rob a player beside the robber, or with a ship beside the pirate.
    TakeCard {
        /// Whom.
        take_from: PlayerId,
    },
    /// Begin the turn with a knight, or with the roll.
    KnightOrDice {
        /// Whether it is the knight.
        chose_knight: bool,
    },
    /// Turn a city into a tower.
    BuildTower {
        /// Where.
        coordinate: CornerId,
    },
    /// Take a building off the board, for what its mortgage pays.
    Mortgage {
        /// Where.
        coordinate: CornerId,
    },
    /// Offer a trade with development cards in it. In JSON it is a `proposeTrade` too.
    #[serde(rename = "proposeTrade")]
    ProposeCardTrade {
        /// The resources.
        trade: Proposal,
        /// The development cards.
        dev_cards: CardTerms,
    },
    /// Place a ship where a free road is due.
    PlaceShip {
        /// Either end.
        start: CornerId,
        /// The other end.
        end: CornerId,
    },
    /// Build a ship.
    BuildShip {
        /// Either end.
        start: CornerId,
        /// The other end.
        end: CornerId,
    },
    /// Move a ship from the open end of a line.
    MoveShip {
        /// Where it is.
        from: Path,
        /// Where it goes.
        to: Path,
    },
    /// Move the pirate, instead of the robber.
    MovePirate {
        /// Where to.
        new_location: Hex,
    },
    /// Pick the cards that gold pays.
    PickGold {
        /// What to take.
        #[serde(serialize_with = "resources::each")]
        resources: Cards,
    },
}

/// An edge, by its ends in either order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Path {
    /// Either end.
    pub start: CornerId,
    /// The other end.
    pub end: CornerId,
}

impl Path {
    pub(super) fn between([start, end]: [CornerId; 2]) -> Self {
        Self { start, end }
    }
}

type Reader = fn(&mut Object) -> Result<Move, Refusal>;

#[rustfmt::skip]
const READERS: [(&str, Reader); 28] = [
    ("startGame", |_| Ok(Move::StartGame)),
    ("rollDice", |_| Ok(Move::RollDice)),
    ("endTurn", |_| Ok(Move::EndTurn)),
    ("buyDevCard", |_| Ok(Move::BuyDevCard)),
    ("playKnight", |_| Ok(Move::PlayKnight)),
    ("playRoadBuilding", |_| Ok(Move::PlayRoadBuilding)),
    ("placeSettlement", |f| Ok(Move::PlaceSettlement { coordinate: f.take("coordinate")? })),
    ("buildSettlement", |f| Ok(Move::BuildSettlement { coordinate: f.take("coordinate")? })),
    ("buildCity", |f| Ok(Move::BuildCity { coordinate: f.take("coordinate")? })),
    ("buildTower", |f| Ok(Move::BuildTower { coordinate: f.take("coordinate")? })),
    ("mortgage", |f| Ok(Move::Mortgage { coordinate: f.take("coordinate")? })),
    ("placeRoad", |f| Ok(Move::PlaceRoad { start: f.take("start")?, end: f.take("end")? })),
    ("buildRoad", |f| Ok(Move::BuildRoad { start: f.take("start")?, end: f.take("end")? })),
    ("playMonopoly", |f| Ok(Move::PlayMonopoly { resource: f.take::<Named>("resource")?.0 })),
    ("playYearOfPlenty", |f| Ok(Move::PlayYearOfPlenty {
        resources: f.take::<Amounts>("resources")?.into(),
    })),
    ("tradeWithBank", |f| Ok(Move::TradeWithBank {
        to_give: f.take::<Named>("toGive")?.0,
        to_get: f.take::<Named>("toGet")?.0,
        amount: f.optional("amount")?.unwrap_or(Amount::ONE),
    })),
    ("proposeTrade", |f| Ok(match f.optional("devCards")?.filter(|cards: &CardTerms| !cards.is_empty()) {
        Some(dev_cards) => {
            let nothing = Proposal { give: Cards::NONE, get: Cards::NONE };
            Move::ProposeCardTrade { trade: f.optional("trade")?.unwrap_or(nothing), dev_cards }
        }
        None => Move::ProposeTrade { trade: f.take("trade")? },
    })),
    ("reviewTrade", |f| Ok(Move::ReviewTrade { trade_accepted: f.take("tradeAccepted")? })),
    ("tradeResponse", |f| {
        // The CatanAPI names the proposer again.
        f.optional::<Value>("trader")?;
        // A cancellation may name anyone, or nobody.
        let trade_accepted = f.take("tradeAccepted")?;
        let tradee = if trade_accepted {
            Some(f.take("tradee")?)
        } else {
            f.optional::<Value>("tradee")?.and(None)
        };
        Ok(Move::TradeResponse { trade_accepted, tradee })
    }),
    ("dropCards", |f| Ok(Move::DropCards { to_drop: f.take::<Amounts>("toDrop")?.into() })),
    ("moveRobber", |f| Ok(Move::MoveRobber { new_location: f.take("newLocation")? })),
    ("takeCard", |f| Ok(Move::TakeCard { take_from: f.take("takeFrom")? })),
    ("knightOrDice", |f| Ok(Move::KnightOrDice { chose_knight: f.take("choseKnight")? })),
    ("placeShip", |f| Ok(Move::PlaceShip { start: f.take("start")?, end: f.take("end")? })),
    ("buildShip", |f| Ok(Move::BuildShip { start: f.take("start")?, end: f.take("end")? })),
    ("moveShip", |f| Ok(Move::MoveShip { from: f.take("from")?, to: f.take("to")? })),
    ("movePirate", |f| Ok(Move::MovePirate { new_location: f.take("newLocation")? })),
    ("pickGold", |f| Ok(Move::PickGold { resources: f.take::<Amounts>("resources")?.into() })),
];

impl Move {
    pub(super) fn read(fields: &mut Object) -> Result<Self, Refusal> {
        let action: String = fields.take("action")?;
        match READERS.iter().find(|(name, _)| *name == action) {
            Some((_, read)) => read(fields),
            None => Err(refusal!(
                Unreadable,
                "{}",
                UnknownName::new("action", &action, &READERS.map(|(name, _)| name))
            )),
        }
    }
}
