//! Events as lines of a log.

use std::fmt;

use super::action::Outcome;
use super::event::{Deed, Event};
use super::seats::Seat;
use super::state::Game;
use crate::base::hex::Hex;
use crate::base::text::counted;
use crate::map::board::{Colour, Resource, Slot, Tile};
use crate::map::rules::{Purchase, Rules};

/// An event, with its game if that is at hand.
struct Telling<'a> {
    event: Event,
    game: Option<&'a Game>,
}

impl Event {
    /// A line of the log, in the colours and the words of its game, and with its ids of tiles.
    pub fn in_words(self, game: &Game) -> String {
        Telling { event: self, game: Some(game) }.to_string()
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Telling { event: *self, game: None }.fmt(f)
    }
}

impl Telling<'_> {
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

impl fmt::Display for Telling<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Event { turn, seat, deed, .. } = self.event;
        let rules = self.game.map_or_else(Rules::default, |game| *game.rules());
        let colour = |seat| self.game.map_or(Colour::of_seat(seat), |game| game.colour(seat));
        write!(f, "{turn} / {}: ", colour(seat))?;
        let mut built = |building, id| write!(f, "Built {} at node {id}", rules.name_of(building));
        let party = |seat: Option<Seat>| seat.map_or("the bank", |seat| colour(seat).name());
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
                write!(f, "Mortgaged {} at node {corner} for {paid}", rules.name_of(building))
            }
            Deed::Bought(Some(card)) => write!(f, "Bought a development card: {}", card.title()),
            Deed::Bought(None) => write!(f, "Bought a development card"),
            Deed::Played(card) => write!(f, "Played {}", card.title()),
            Deed::Took(cards, from) => write!(f, "Took {cards} from {}", party(from)),
            Deed::Traded(give, get, with) => {
                write!(f, "Traded {give} for {get} with {}", party(with))
            }
            Deed::Offered(give, get, None) => write!(f, "Offered {give} for {get}"),
            Deed::Offered(give, get, to) => write!(f, "Offered {} {give} for {get}", party(to)),
            Deed::Countered(give, get) => write!(f, "Would give {give} for {get}"),
            Deed::Answered(true) => write!(f, "Accepted"),
            Deed::Answered(false) => write!(f, "Declined"),
            Deed::Cancelled => write!(f, "Withdrew the offer"),
            Deed::Discarded(cards) => write!(f, "Discarded {cards}"),
            Deed::MovedRobber(hex) => {
                write!(f, "Moved the {} to {}", rules.name_of_robber(), self.tile(hex, None))
            }
            Deed::MovedPirate(hex) => write!(f, "Moved the pirate to {}", self.tile(hex, None)),
            Deed::BuiltShip(edge, [a, b]) => {
                write!(f, "Built ship at edge {edge}, from node {a} to node {b}")
            }
            Deed::MovedShip([(from, _), (to, _)]) => {
                write!(f, "Moved ship from edge {from} to edge {to}")
            }
            Deed::Picked(cards) => write!(f, "Picked {cards} for gold"),
            Deed::Found(hex, tile) => {
                write!(f, "Lifted the fog from {}", self.tile(hex, Some(tile)))
            }
            Deed::EarnedBonus(points) => {
                write!(f, "Earned {} for a new region", counted(points as usize, "point"))
            }
            Deed::Stole(victim, loot) => write!(
                f,
                "Stole 1 {} from {}",
                loot.map_or("card", Resource::name),
                party(Some(victim))
            ),
            Deed::StoleNothing(victim) => write!(f, "Stole nothing from {}", party(Some(victim))),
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
