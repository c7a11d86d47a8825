//! What the `expert` bot would do in a player's place, knowing only what they do.

use super::state::Table;
use crate::base::refusal::{Refusal, refusal};
use crate::play::bots::{Bot, Expert, Variation, reason, seed_of_seat};
use crate::play::game::{Action, Seat};

/// Advice on one move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The move that the `expert` bot would make, if it could not trade with the others.
    pub action: Action,
    /// The ways to go on that it weighed, best first. Before the roll there are none.
    pub lines: Vec<Variation>,
    /// An offer that beats them all, and that somebody would likely take.
    pub trade: Option<Variation>,
}

impl Table {
    /// Advice for `seat`, if a move is due from it. It rests on nothing that the seat can't see.
    pub fn hint(&self, seat: Seat) -> Option<Hint> {
        let (view, mut expert) =
            (Some(self.game.view(seat)).filter(|it| it.may_act())?, self.adviser(seat));
        let lines = distinct(expert.lines(view));
        let best = lines.first().and_then(|line| line.actions.first().copied());
        let trade = view.may_offer().then(|| expert.likely_trade(view)).flatten();
        Some(Hint { action: best.unwrap_or_else(|| expert.act(view)), lines, trade })
    }

    /// The best way to go on that begins with `actions`, to set beside a hint's.
    pub fn price(&self, seat: Seat, actions: &[Action]) -> Result<Variation, Refusal> {
        let (view, mut expert) = (self.game.view(seat), self.adviser(seat));
        actions.iter().take(1).try_for_each(|&action| view.check(action))?;
        let lines = if view.may_act() { expert.lines(view) } else { Vec::new() };
        let line = expert.price(view, &lines, actions);
        line.ok_or_else(|| refusal!(WrongMoment, "those moves can't all be made"))
    }

    /// What `actions` would do for `seat`, such as "gains 1 point and 9 pips".
    pub fn reason(&self, seat: Seat, actions: &[Action]) -> String {
        let game = self.adviser(seat).imagine(self.game.view(seat));
        reason(&game, seat, actions, |seat| game.colour(seat).to_string())
    }

    fn adviser(&self, seat: Seat) -> Expert {
        let mut expert = Expert::new(seed_of_seat(self.record.seed, seat));
        self.events(Some(seat), 0).for_each(|(_, event)| expert.observe(event));
        expert.recall(self.game.view(seat), self.moves_of_this_turn(seat));
        expert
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

/// Without those that only repeat a better one's moves, in whatever order.
fn distinct(lines: Vec<Variation>) -> Vec<Variation> {
    let mut kept: Vec<Variation> = Vec::new();
    for line in lines {
        let times = |of: &Variation, action| of.actions.iter().filter(|&&it| it == action).count();
        let is_alike = |other: &Variation| {
            other.actions.len() == line.actions.len()
                && line.actions.iter().all(|&action| times(other, action) == times(&line, action))
        };
        if !kept.iter().any(is_alike) {
            kept.push(line);
        }
    }
    kept
}
