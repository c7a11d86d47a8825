//! Going through a record. Each batch replays it afresh, which is cheap, and keeps memory small.

use std::ops::Range;

use crate::play::bots::CardCount;
use crate::play::game::{Action, Event, Game, Record, Seat};

/// A move that is about to be made.
#[derive(Clone, Copy)]
pub(super) struct Step<'a> {
    pub number: usize,
    pub game: &'a Game,
    pub seat: Seat,
    pub action: Action,
    /// What that seat has counted of the others' cards.
    pub count: &'a CardCount,
}

/// Visits the `steps` of a record that is known to replay, and gives the game after them.
pub(super) fn walk(
    record: &Record,
    steps: Range<usize>,
    mut visit: impl FnMut(Step<'_>),
) -> Option<Game> {
    let (mut counts, mut number) = (vec![CardCount::default(); record.rules.players], 0);
    let end = record.until_step(steps.end).replay_by(|game, seat, action| {
        if let Some(count) = counts.get(seat).filter(|_| number >= steps.start) {
            visit(Step { number, game, seat, action, count });
        }
        number += 1;
        game.apply_with(seat, action, |event: Event| {
            for (seat, count) in counts.iter_mut().enumerate() {
                count.count(event.seen_by(Some(seat)), &record.rules);
            }
        })
    });
    end.ok()
}

/// What `look` makes of one step.
pub(super) fn at<T>(
    record: &Record,
    step: usize,
    mut look: impl FnMut(Step<'_>) -> T,
) -> Option<T> {
    let mut seen = None;
    walk(record, step..step + 1, |step| seen = Some(look(step)));
    seen
}
