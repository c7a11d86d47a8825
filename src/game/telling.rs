//! Events as lines of a log.

use std::fmt;

use super::action::{Outcome, Seat};
use super::event::{Deed, Event};
use crate::board::{Board, Colour, Resource};
use crate::rules::{Purchase, Rules};

/// An event, with what it takes to tell it well.
struct Telling<'a> {
    event: Event,
    rules: &'a Rules,
    board: Option<&'a Board>,
}

impl Event {
    /// A line of the log in the words of a rule set, with a tile named as the board shows it.
    pub fn in_words(self, board: &Board, rules: &Rules) -> String {
        Telling { event: self, rules, board: Some(board) }.to_string()
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Telling { event: *self, rules: &Rules::default(), board: None }.fmt(f)
    }
}

impl fmt::Display for Telling<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Event { turn, seat, deed, .. } = self.event;
        write!(f, "{turn} / {}: ", Colour::of_seat(seat))?;
        let mut built =
            |building, id| write!(f, "Built {} at node {id}", self.rules.name_of(building));
        let party =
            |seat: Option<Seat>| seat.map_or("the bank", |seat| Colour::of_seat(seat).name());
        match deed {
            Deed::Rolled(sum) => write!(f, "Rolled {sum}"),
            Deed::Collected(cards) => write!(f, "Collected {cards}"),
            Deed::WentWithout(resource) => write!(f, "Went without {resource}: the bank is short"),
            Deed::BuiltRoad(edge, [a, b]) => {
                write!(f, "Built road at edge {edge}, from node {a} to node {b}")
            }
            Deed::BuiltSettlement(corner) => built(Purchase::Settlement, corner),
            Deed::BuiltCity(corner) => built(Purchase::City, corner),
            Deed::BuiltTower(corner) => built(Purchase::Tower, corner),
            Deed::Mortgaged(building, corner, paid) => {
                write!(f, "Mortgaged {} at node {corner} for {paid}", self.rules.name_of(building))
            }
            Deed::Bought(Some(card)) => write!(f, "Bought a development card: {}", card.title()),
            Deed::Bought(None) => write!(f, "Bought a development card"),
            Deed::Played(card) => write!(f, "Played {}", card.title()),
            Deed::Took(cards, from) => write!(f, "Took {cards} from {}", party(from)),
            Deed::Traded(give, get, with) => {
                write!(f, "Traded {give} for {get} with {}", party(with))
            }
            Deed::Offered(give, get) => write!(f, "Offered {give} for {get}"),
            Deed::OfferedGoods(give, get) => write!(f, "Offered {give} for {get}"),
            Deed::TradedGoods(give, get, with) => {
                write!(f, "Traded {give} for {get} with {}", party(Some(with)))
            }
            Deed::Answered(true) => write!(f, "Accepted"),
            Deed::Answered(false) => write!(f, "Declined"),
            Deed::Cancelled => write!(f, "Withdrew the offer"),
            Deed::Discarded(cards) => write!(f, "Discarded {cards}"),
            Deed::MovedRobber(hex) => {
                write!(f, "Moved the {} to ", self.rules.name_of_robber())?;
                let mut land = self.board.into_iter().flat_map(|board| board.land()).enumerate();
                match land.find(|&(_, (at, _))| at == hex) {
                    Some((id, (_, slot))) => write!(f, "tile {id}: {}", slot.in_words()),
                    None => write!(f, "{hex}"),
                }
            }
            Deed::Stole(victim, loot) => write!(
                f,
                "Stole 1 {} from {}",
                loot.map_or("card", Resource::name),
                party(Some(victim))
            ),
            Deed::Gained(award) => write!(f, "Gained the {award}"),
            Deed::Lost(award) => write!(f, "Lost the {award}"),
            Deed::BeganPairedTurn => write!(f, "Began the paired turn"),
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
