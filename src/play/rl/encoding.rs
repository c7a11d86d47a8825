//! Where each thing is in an observation, and what each action means.

use std::fmt::Display;

use super::actions::Actions;
use super::features::{self, At, Of, Place, Seen, Sink};
use super::grid::Grid;
use super::pending::Pending;
use crate::play::game::Game;

/// The layout of a task's observations and actions. It follows from the outline and the rules.
#[derive(Clone, Debug)]
pub struct Encoding {
    pub(super) grid: Grid,
    pub(super) actions: Actions,
    pub(super) starts: Starts,
    names: Names,
}

/// Where the parts of an observation start. The board is first.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Starts {
    pub robber: usize,
    pub pirate: usize,
    pub new_ships: usize,
    pub lifted: usize,
    /// Each seat has a run of `per_seat` from here, and the next three count from its start.
    pub pieces: usize,
    pub roads: usize,
    pub ships: usize,
    pub footholds: usize,
    pub per_seat: usize,
    pub players: usize,
    pub deal: usize,
}

#[derive(Clone, Debug, Default)]
struct Names {
    names: Vec<String>,
    most: Vec<f32>,
}

impl Sink for Names {
    fn put(&mut self, name: impl Display, most: u32, _: f32) {
        self.names.push(name.to_string());
        self.most.push(most.max(1) as f32);
    }
}

impl Names {
    /// Gives its start.
    fn plane(
        &mut self,
        name: impl Display,
        most: u32,
        places: impl Iterator<Item: Display>,
    ) -> usize {
        let start = self.names.len();
        places.for_each(|place| self.put(At(&name, place), most, 0.0));
        start
    }
}

impl Encoding {
    /// It goes up whenever an index changes its meaning, so keep it beside a trained model.
    pub const VERSION: u32 = 1;

    pub(super) fn new(game: &Game, most_turns: u32, most_offers: u32) -> Self {
        let (grid, rules, view) = (Grid::new(game), game.rules(), game.view(0));
        let (mut names, mut starts) = (Names::default(), Starts::default());
        let hexes = |count| grid.hexes.iter().take(count).copied().map(Place);
        let lanes = 0..if rules.has_ships() { grid.edges } else { 0 };
        features::board(view, &grid, &mut names);
        starts.robber = names.plane("robber", 1, hexes(grid.ashore));
        starts.pirate = names.plane("pirate", 1, hexes(if rules.pirate { usize::MAX } else { 0 }));
        starts.new_ships = names.plane("new_ship", 1, lanes.clone());
        starts.lifted = names.plane("lifted", 1, lanes.clone());
        starts.pieces = names.names.len();
        for after in 0..rules.players {
            let footholds = 0..if rules.has_bonus() { grid.corners } else { 0 };
            let start = names.plane(Of(after, "building"), 3, 0..grid.corners);
            starts.roads = names.plane(Of(after, "road"), 1, 0..grid.edges) - start;
            starts.ships = names.plane(Of(after, "ship"), 1, lanes.clone()) - start;
            starts.footholds = names.plane(Of(after, "foothold"), 1, footholds) - start;
            starts.per_seat = names.names.len() - start;
        }
        starts.players = names.names.len();
        let seen = Seen {
            view,
            pending: Pending::Nothing,
            moves: 0,
            offers_left: 0,
            most_offers,
            most_turns,
        };
        (0..rules.players).for_each(|seat| features::player(view, seat, seat, &mut names));
        features::table(&seen, &mut names);
        starts.deal = names.names.len();
        features::deal(&seen, &mut names);
        Self { actions: Actions::new(&grid, rules), grid, starts, names }
    }

    /// How many numbers an observation has.
    pub fn observation_size(&self) -> usize {
        self.names.names.len()
    }

    /// How many actions there are, legal or not.
    pub fn action_count(&self) -> usize {
        self.actions.all.len()
    }

    /// What each number of an observation is, such as `player[1].road[12]`.
    pub fn feature_names(&self) -> &[String] {
        &self.names.names
    }

    /// A bound on each. None is ever under 0.
    pub fn feature_bounds(&self) -> &[f32] {
        &self.names.most
    }

    /// What each action does, such as `settlement[12]`.
    pub fn action_names(&self) -> impl Iterator<Item = String> {
        self.actions.all.iter().map(ToString::to_string)
    }
}
