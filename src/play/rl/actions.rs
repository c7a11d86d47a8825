//! A number for each thing that a learner can choose.

use std::fmt;

use super::grid::Grid;
use super::pending::Good;
use crate::map::board::{CornerId, EdgeId, Resource};
use crate::map::rules::{Amount, Cards, Rules};
use crate::play::game::{Action, Game, Seat};

/// One step. A seat in it counts from the one that acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Choice {
    Move(Action),
    /// One card to discard, or to take for gold.
    Pick(Resource),
    /// The ship to move. `Action::Ship` then says where.
    Lift(EdgeId),
    /// Begins an offer, and then makes it.
    Offer,
    Give(Good),
    Get(Good),
}

/// The choices in order, and where each run of them starts.
#[derive(Clone, Debug, Default)]
pub(super) struct Actions {
    pub all: Vec<Choice>,
    pub loaded_rolls: u32,
    pub picks: u32,
    pub lifts: u32,
    pub ships: u32,
    pub gives: u32,
    pub gets: u32,
    monopolies: u32,
    plenties: u32,
    trades: u32,
    steals: u32,
    closings: u32,
    settlements: u32,
    cities: u32,
    towers: u32,
    mortgages: u32,
    roads: u32,
    robbers: u32,
    pirates: u32,
}

impl Actions {
    /// The first choices are alike in every game.
    const PLAIN: [Action; 8] = {
        use Action::*;
        [End, Roll, Buy, Knight, RoadBuilding, Accept, Decline, Cancel]
    };
    pub const CANCEL: u32 = 7;
    pub const OFFER: u32 = 8;

    pub fn new(grid: &Grid, rules: &Rules) -> Self {
        let mut all = Vec::from_iter(Self::PLAIN.map(Choice::Move));
        all.push(Choice::Offer);
        let mut run = |exists: bool, choices: &mut dyn Iterator<Item = Choice>| {
            let start = all.len() as u32;
            all.extend(choices.filter(|_| exists));
            start
        };
        let resources = || Resource::ALL.iter().copied();
        let pairs = || resources().flat_map(|first| resources().map(move |other| (first, other)));
        let plenty = |(first, other)| Action::Plenty(Cards::of(first, 1) + Cards::of(other, 1));
        let trade = |(give, get)| Action::Bank { give, get, amount: Amount::ONE };
        let corners = |action: fn(CornerId) -> Action| {
            (0..grid.corners as u32).map(CornerId).map(action).map(Choice::Move)
        };
        let edges = || (0..grid.edges as u32).map(EdgeId);
        let (land, hexes) = (&grid.hexes[..grid.ashore], &grid.hexes);
        let (rivals, has_ships) = (1..rules.players, rules.has_ships());
        Self {
            picks: run(true, &mut resources().map(Choice::Pick)),
            monopolies: run(true, &mut resources().map(Action::Monopoly).map(Choice::Move)),
            plenties: run(true, &mut pairs().filter(|(a, b)| a <= b).map(plenty).map(Choice::Move)),
            trades: run(true, &mut pairs().filter(|(a, b)| a != b).map(trade).map(Choice::Move)),
            gives: run(true, &mut Good::all(rules).map(Choice::Give)),
            gets: run(true, &mut Good::all(rules).map(Choice::Get)),
            closings: run(true, &mut rivals.clone().map(Action::TradeWith).map(Choice::Move)),
            steals: run(true, &mut rivals.map(Action::Steal).map(Choice::Move)),
            settlements: run(true, &mut corners(Action::Settlement)),
            cities: run(true, &mut corners(Action::City)),
            roads: run(true, &mut edges().map(Action::Road).map(Choice::Move)),
            robbers: run(true, &mut land.iter().map(|&hex| Choice::Move(Action::Robber(hex)))),
            ships: run(has_ships, &mut edges().map(Action::Ship).map(Choice::Move)),
            lifts: run(has_ships, &mut edges().map(Choice::Lift)),
            pirates: run(
                rules.pirate,
                &mut hexes.iter().map(|&it| Choice::Move(Action::Pirate(it))),
            ),
            towers: run(rules.towers > 0, &mut corners(Action::Tower)),
            mortgages: run(rules.mortgages, &mut corners(Action::Mortgage)),
            loaded_rolls: run(
                rules.loaded_dice,
                &mut (2..=12).map(Action::LoadedRoll).map(Choice::Move),
            ),
            all,
        }
    }

    /// Of a move by `seat` that takes one step.
    #[inline(always)]
    pub fn number(&self, action: Action, seat: Seat, game: &Game, grid: &Grid) -> u32 {
        let players = game.rules().players;
        let rival = |other: Seat| ((other + players - seat) % players - 1) as u32;
        let search = |start: u32| {
            let later = &self.all[start as usize..];
            start + later.iter().position(|&it| it == Choice::Move(action)).unwrap_or(0) as u32
        };
        match action {
            Action::End => 0,
            Action::Roll => 1,
            Action::Road(edge) => self.roads + edge.0,
            Action::Ship(edge) => self.ships + edge.0,
            Action::Settlement(corner) => self.settlements + corner.0,
            Action::City(corner) => self.cities + corner.0,
            Action::Tower(corner) => self.towers + corner.0,
            Action::Mortgage(corner) => self.mortgages + corner.0,
            Action::Robber(hex) => self.robbers + grid.place(game, hex) as u32,
            Action::Pirate(hex) => self.pirates + grid.place(game, hex) as u32,
            Action::Bank { give, get, .. } => {
                self.trades + 4 * give as u32 + get as u32 - u32::from(get > give)
            }
            Action::Monopoly(resource) => self.monopolies + resource as u32,
            Action::Steal(victim) => self.steals + rival(victim),
            Action::TradeWith(other) => self.closings + rival(other),
            Action::Plenty(_) => search(self.plenties),
            _ => search(0),
        }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let action = match *self {
            Self::Move(action) => action,
            Self::Pick(resource) => return write!(f, "pick[{resource}]"),
            Self::Lift(edge) => return write!(f, "lift[{edge}]"),
            Self::Offer => return write!(f, "offer"),
            Self::Give(good) => return write!(f, "give[{good}]"),
            Self::Get(good) => return write!(f, "get[{good}]"),
        };
        let target = match action {
            Action::Robber(hex) | Action::Pirate(hex) => format!("{},{}", hex.q, hex.r),
            Action::Bank { give, get, .. } => format!("{give},{get}"),
            Action::Plenty(cards) => {
                let each =
                    |(it, amount): (Resource, Amount)| vec![it.name(); amount.floor() as usize];
                Vec::from_iter(cards.iter().flat_map(each)).join(",")
            }
            _ => action.parts().1.to_string().replace('"', ""),
        };
        match (action.parts().0, &*target) {
            (kind, "null") => write!(f, "{kind}"),
            (kind, _) => write!(f, "{kind}[{target}]"),
        }
    }
}
