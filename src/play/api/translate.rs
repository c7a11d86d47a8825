//! Between the API's moves and the engine's actions.

use super::moves::{Move, Path};
use super::resources::VOCABULARY;
use super::roster::Roster;
use super::terms::{CardTerms, Proposal};

use crate::base::refusal::refusal;
use crate::play::game::{Action, Phase, Refusal, View};

impl Roster {
    pub fn legal_moves(&self, view: View<'_>) -> Vec<Move> {
        view.legal_actions().into_iter().filter_map(|action| self.move_of(view, action)).collect()
    }

    /// The action that a move names, if it is legal.
    pub fn action_of(&self, view: View<'_>, chosen: Move) -> Result<Action, Refusal> {
        let edge = |Path { start, end }| {
            view.topology()
                .edge_between(start, end)
                .ok_or_else(|| refusal!(Unknown, "no path joins {start} and {end}"))
        };
        let action = match chosen {
            Move::StartGame => return Err(refusal!(WrongMoment, "the game has started already")),
            Move::RollDice | Move::KnightOrDice { chose_knight: false } => Action::Roll,
            Move::PlayKnight | Move::KnightOrDice { chose_knight: true } => Action::Knight,
            Move::EndTurn => Action::End,
            Move::BuyDevCard => Action::Buy,
            Move::PlayRoadBuilding => Action::RoadBuilding,
            Move::PlaceSettlement { coordinate } | Move::BuildSettlement { coordinate } => {
                Action::Settlement(coordinate)
            }
            Move::BuildCity { coordinate } => Action::City(coordinate),
            Move::PlaceRoad { start, end } | Move::BuildRoad { start, end } => {
                Action::Road(edge(Path { start, end })?)
            }
            Move::PlaceShip { start, end } | Move::BuildShip { start, end } => {
                Action::Ship(edge(Path { start, end })?)
            }
            Move::MoveShip { from, to } => Action::MoveShip { from: edge(from)?, to: edge(to)? },
            Move::MovePirate { new_location } => Action::Pirate(new_location),
            Move::PickGold { resources } => Action::Gold(resources),
            Move::BuildTower { coordinate } => Action::Tower(coordinate),
            Move::Mortgage { coordinate } => Action::Mortgage(coordinate),
            Move::ProposeCardTrade { trade, dev_cards } => {
                let [give, get] = dev_cards.joined(trade);
                Action::offer(give, get)
            }
            Move::PlayMonopoly { resource } => Action::Monopoly(resource),
            Move::PlayYearOfPlenty { resources } => Action::Plenty(resources),
            Move::TradeWithBank { to_give, to_get, amount } => {
                Action::Bank { give: to_give, get: to_get, amount }
            }
            Move::ProposeTrade { trade: Proposal { give, get } } => Action::offer(give, get),
            Move::ReviewTrade { trade_accepted: true } => Action::Accept,
            Move::ReviewTrade { trade_accepted: false } => Action::Decline,
            Move::TradeResponse { trade_accepted: false, .. } => Action::Cancel,
            Move::TradeResponse { tradee: None, .. } => {
                return Err(refusal!(Unreadable, "`tradee` is missing"));
            }
            Move::TradeResponse { tradee: Some(tradee), .. } => {
                Action::TradeWith(self.seat_of(tradee)?)
            }
            Move::DropCards { to_drop } => Action::Discard(to_drop),
            Move::MoveRobber { new_location } => Action::Robber(new_location),
            Move::TakeCard { take_from } => Action::Steal(self.seat_of(take_from)?),
        };
        if view.may_act() {
            check_name(chosen, view.phase())?;
        }
        view.check_in(&VOCABULARY, action)?;
        Ok(action)
    }

    fn move_of(&self, view: View<'_>, action: Action) -> Option<Move> {
        let is_free = !matches!(view.phase(), Phase::Main | Phase::SpecialBuild);
        Some(match action {
            Action::Roll => Move::RollDice,
            Action::LoadedRoll(_) => return None,
            Action::End => Move::EndTurn,
            Action::Road(edge) | Action::Ship(edge) => {
                let [start, end] = view.layout().ends_of(edge);
                match (action, is_free) {
                    (Action::Road(_), true) => Move::PlaceRoad { start, end },
                    (Action::Road(_), false) => Move::BuildRoad { start, end },
                    (_, true) => Move::PlaceShip { start, end },
                    (_, false) => Move::BuildShip { start, end },
                }
            }
            Action::MoveShip { from, to } => {
                let [from, to] = [from, to].map(|edge| Path::between(view.layout().ends_of(edge)));
                Move::MoveShip { from, to }
            }
            Action::Pirate(new_location) => Move::MovePirate { new_location },
            Action::Gold(resources) => Move::PickGold { resources },
            Action::Settlement(coordinate) if is_free => Move::PlaceSettlement { coordinate },
            Action::Settlement(coordinate) => Move::BuildSettlement { coordinate },
            Action::City(coordinate) => Move::BuildCity { coordinate },
            Action::Tower(coordinate) => Move::BuildTower { coordinate },
            Action::Mortgage(coordinate) => Move::Mortgage { coordinate },
            Action::Offer { give, get, .. } => match CardTerms::split([give, get]) {
                (trade, dev_cards) if dev_cards.is_empty() => Move::ProposeTrade { trade },
                (trade, dev_cards) => Move::ProposeCardTrade { trade, dev_cards },
            },
            Action::Buy => Move::BuyDevCard,
            Action::Knight => Move::PlayKnight,
            Action::RoadBuilding => Move::PlayRoadBuilding,
            Action::Plenty(resources) => Move::PlayYearOfPlenty { resources },
            Action::Monopoly(resource) => Move::PlayMonopoly { resource },
            Action::Bank { give, get, amount } => {
                Move::TradeWithBank { to_give: give, to_get: get, amount }
            }
            Action::Accept => Move::ReviewTrade { trade_accepted: true },
            Action::Decline | Action::Counter { .. } => Move::ReviewTrade { trade_accepted: false },
            Action::TradeWith(seat) => {
                Move::TradeResponse { trade_accepted: true, tradee: Some(self.id_of(seat)) }
            }
            Action::Cancel => Move::TradeResponse { trade_accepted: false, tradee: None },
            Action::Discard(to_drop) => Move::DropCards { to_drop },
            Action::Robber(new_location) => Move::MoveRobber { new_location },
            Action::Steal(seat) => Move::TakeCard { take_from: self.id_of(seat) },
        })
    }
}

/// A client that asks for a free piece must not be charged for one, nor the other way round.
fn check_name(chosen: Move, phase: Phase) -> Result<(), Refusal> {
    let reason = match (chosen, phase) {
        (Move::PlaceSettlement { .. }, Phase::Main | Phase::SpecialBuild) => {
            "set-up is over; send buildSettlement"
        }
        (Move::PlaceRoad { .. }, Phase::Main | Phase::SpecialBuild) => {
            "no free road is due; send buildRoad"
        }
        (Move::BuildSettlement { .. }, Phase::SetupSettlement) => {
            "this settlement is free; send placeSettlement"
        }
        (Move::BuildRoad { .. }, Phase::SetupRoad | Phase::FreeRoad) => {
            "this road is free; send placeRoad"
        }
        (Move::PlaceShip { .. }, Phase::Main | Phase::SpecialBuild) => {
            "no free ship is due; send buildShip"
        }
        (Move::BuildShip { .. }, Phase::SetupRoad | Phase::FreeRoad) => {
            "this ship is free; send placeShip"
        }
        (Move::KnightOrDice { .. }, Phase::Main) => "you have rolled already",
        _ => return Ok(()),
    };
    Err(refusal!(WrongMoment, "{reason}"))
}
