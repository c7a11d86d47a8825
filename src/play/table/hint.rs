//! What the `expert` bot would do in a player's place, knowing only what they do.

use super::state::Table;
use crate::play::bots::{Bot, Expert, Variation, seed_of_seat};
use crate::play::game::{Action, Seat};

/// Advice on one move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The move that the `expert` bot would make.
    pub action: Action,
    /// The ways to go on that it weighed, best first. Before the roll there are none.
    pub lines: Vec<Variation>,
}

impl Table {
    /// Advice for `seat`, if a move is due from it. It rests on nothing that the seat can't see.
    pub fn hint(&self, seat: Seat) -> Option<Hint> {
        let view = Some(self.game.view(seat)).filter(|view| view.may_act())?;
        let mut expert = Expert::new(seed_of_seat(self.record.seed, seat));
        for (_, event) in self.events(Some(seat), 0) {
            expert.observe(event);
        }
        expert.recall(view, self.moves_of_this_turn(seat));
        let lines = expert.clone().lines(view);
        Some(Hint { action: expert.act(view), lines })
    }

    fn moves_of_this_turn(&self, seat: Seat) -> impl Iterator<Item = Action> {
        let this_turn =
            self.record.actions.iter().zip(&self.steps).filter(move |&(&(mover, _), step)| {
                mover == seat
                    && self
                        .events
                        .get(step.first_event)
                        .is_some_and(|event| event.turn == self.game.turn())
            });
        this_turn.map(|(&(_, action), _)| action)
    }
}
