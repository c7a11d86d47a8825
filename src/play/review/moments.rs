//! The ends of a game's turns, and those at which it swung.

use super::report::{Moment, TurningPoint};
use super::words;
use crate::base::order::Order;
use crate::play::game::{Event, Game, Player, Record, RecordError, Rules};

const MOST_TURNING_POINTS: usize = 3;
/// A smaller change may be noise.
const SWING: f64 = 0.06;

/// A game's course. Its moments have no shares yet.
pub(super) struct Course {
    pub end: Game,
    pub moments: Vec<Moment>,
    pub events: Vec<Event>,
}

impl Course {
    pub fn of(record: &Record) -> Result<Self, RecordError> {
        let (mut moments, mut events, mut step) = (Vec::new(), Vec::new(), 0);
        let end = record.replay_by(|game, seat, action| {
            let turn = game.turn();
            game.apply_with(seat, action, |event| events.push(event))?;
            step += 1;
            let is_last = step == record.actions.len() && turn > 0;
            moments.extend((game.turn() > turn || is_last).then(|| Moment {
                step,
                turn,
                shares: Vec::new(),
            }));
            Ok(())
        })?;
        Ok(Self { end, moments, events })
    }

    /// The winning turn is none.
    pub fn turning_points(&self, rules: &Rules, players: &[Player]) -> Vec<TurningPoint> {
        let open =
            &self.moments[..self.moments.len().saturating_sub(self.end.outcome().is_some().into())];
        let swing = |(before, after): (&Moment, &Moment)| {
            let changes = after.shares.iter().zip(&before.shares).map(|(now, was)| now - was);
            // Between two, the gain and the loss are the same, and the gain is told of.
            let size = |change: f64| change.abs() + 1e-3 * change.signum();
            let (seat, change) =
                changes.enumerate().max_by(|a, b| size(a.1).total_cmp(&size(b.1)))?;
            let (step, turn, name) = (after.step, after.turn, &players[seat].name);
            let [from, to] = [before, after].map(|moment| 100.0 * moment.shares[seat]);
            let events =
                Vec::from_iter(self.events.iter().copied().filter(|event| event.turn == turn));
            let text = format!(
                "{}. {name} goes from {from:.0}% to {to:.0}%.",
                words::deeds(&events, seat, rules, players)
            );
            (change.abs() >= SWING).then_some(TurningPoint { step, turn, seat, change, text })
        };
        let mut points = Vec::from_iter(open.iter().zip(open.iter().skip(1)).filter_map(swing));
        points.order_by(|a, b| b.change.abs().total_cmp(&a.change.abs()));
        points.truncate(MOST_TURNING_POINTS);
        points.order_by_key(|point| point.turn);
        points
    }
}
