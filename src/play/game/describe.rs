//! Events as lines of a log.

use std::fmt;

use super::action::Outcome;
use super::event::{Event, EventKind};
use super::seats::Seat;
use super::state::Game;
use crate::base::hex::Hex;
use crate::base::text::counted;
use crate::map::board::{Colour, Resource, Slot, Tile};
use crate::map::rules::{Purchase, Rules};

/// An event, with its game if that is at hand.
struct Description<'a> {
    event: Event,
    game: Option<&'a Game>,
}

impl Event {
    /// A line of the log, in the colours and the words of its game, and with its ids of tiles.
    pub fn in_words(self, game: &Game) -> String {
        Description { event: self, game: Some(game) }.to_string()
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Description { event: *self, game: None }.fmt(f)
    }
}

impl Description<'_> {
    /// By its id if there is a board, with what it is if that is known.
    fn tile(&self, hex: Hex, found: Option<Tile>) -> String {
        let board = self.game.map(Game::board);
        let id = board.and_then(|board| board.numbered_tiles().position(|at| at == hex));
        let place = id.map_or(hex.to_string(), |id| format!("tile {id}"));
        match found.or_else(|| board?.tile(hex)) {
            Some(tile) => format!("{place}: {}", Slot::from(tile).in_words()),
            None => place,
        }
    }
}

impl fmt::Display for Description<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Event { turn, seat, kind, .. } = self.event;
        let rules = self.game.map_or_else(Rules::default, |game| *game.rules());
        let colour = |seat| self.game.map_or(Colour::of_seat(seat), |game| game.colour(seat));
        write!(f, "{turn} / {}: ", colour(seat))?;
        let mut built = |building, id| write!(f, "Built {} at node {id}", rules.name_of(building));
        let party = |seat: Option<Seat>| seat.map_or("the bank", |seat| colour(seat).name());
        match kind {
            EventKind::Rolled(sum) => write!(f, "Rolled {sum}"),
            EventKind::Collected(cards) => write!(f, "Collected {cards}"),
            EventKind::WentWithout(resource) => {
                write!(f, "Went without {resource}: the bank is short")
            }
            EventKind::BuiltRoad(edge, [a, b]) => {
                write!(f, "Built road at edge {edge}, from node {a} to node {b}")
            }
            EventKind::BuiltSettlement(corner) => built(Purchase::Settlement, corner),
            EventKind::BuiltCity(corner) => built(Purchase::City, corner),
            EventKind::BuiltTower(corner) => built(Purchase::Tower, corner),
            EventKind::Mortgaged(building, corner, paid) => {
                write!(f, "Mortgaged {} at node {corner} for {paid}", rules.name_of(building))
            }
            EventKind::Bought(Some(card)) => {
                write!(f, "Bought a development card: {}", card.title())
            }
            EventKind::Bought(None) => write!(f, "Bought a development card"),
            EventKind::Played(card) => write!(f, "Played {}", card.title()),
            EventKind::Took(cards, from) => write!(f, "Took {cards} from {}", party(from)),
            EventKind::Traded(give, get, with) => {
                write!(f, "Traded {give} for {get} with {}", party(with))
            }
            EventKind::Offered(give, get, None) => write!(f, "Offered {give} for {get}"),
            EventKind::Offered(give, get, to) => {
                write!(f, "Offered {} {give} for {get}", party(to))
            }
            EventKind::Countered(give, get) => write!(f, "Would give {give} for {get}"),
            EventKind::Answered(true) => write!(f, "Accepted"),
            EventKind::Answered(false) => write!(f, "Declined"),
            EventKind::Cancelled => write!(f, "Withdrew the offer"),
            EventKind::Discarded(cards) => write!(f, "Discarded {cards}"),
            EventKind::MovedRobber(hex) => {
                write!(f, "Moved the {} to {}", rules.name_of_robber(), self.tile(hex, None))
            }
            EventKind::MovedPirate(hex) => {
                write!(f, "Moved the pirate to {}", self.tile(hex, None))
            }
            EventKind::BuiltShip(edge, [a, b]) => {
                write!(f, "Built ship at edge {edge}, from node {a} to node {b}")
            }
            EventKind::MovedShip([(from, _), (to, _)]) => {
                write!(f, "Moved ship from edge {from} to edge {to}")
            }
            EventKind::Picked(cards) => write!(f, "Picked {cards} for gold"),
            EventKind::Found(hex, tile) => {
                write!(f, "Lifted the fog from {}", self.tile(hex, Some(tile)))
            }
            EventKind::EarnedBonus(points) => {
                write!(f, "Earned {} for a new region", counted(points as usize, "point"))
            }
            EventKind::Stole(victim, loot) => write!(
                f,
                "Stole 1 {} from {}",
                loot.map_or("card", Resource::name),
                party(Some(victim))
            ),
            EventKind::StoleNothing(victim) => {
                write!(f, "Stole nothing from {}", party(Some(victim)))
            }
            EventKind::Gained(award) => write!(f, "Gained the {award}"),
            EventKind::Lost(award) => write!(f, "Lost the {award}"),
            EventKind::BeganPairedTurn => write!(f, "Began the paired turn"),
            EventKind::EndedTurn => write!(f, "Ended the turn"),
            EventKind::Finished(Outcome::Won(_)) => write!(f, "Won the game"),
            EventKind::Finished(Outcome::NoRoom) => {
                write!(f, "Found no corner left: the board is too small")
            }
            EventKind::Finished(Outcome::Stalemate) => {
                write!(f, "Stopped: nobody can reach the points any more")
            }
        }
    }
}
