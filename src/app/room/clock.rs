//! When time runs out. It follows from the times of the moves, so it outlasts a restart.

use serde::{Deserialize, Serialize};

use crate::base::refusal::require;
use crate::play::game::{Phase, Refusal, Seat, View};

/// Milliseconds since 1970.
pub type Time = u64;

pub(super) const SECOND: Time = 1_000;
/// What is left of a turn at least, after each move in it and after a restart.
const GRACE: Time = 10 * SECOND;
/// How far such grace can stretch a turn.
const OVERTIME: Time = 60 * SECOND;

/// The seconds for each kind of move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(super) struct Timer {
    /// A settlement or a road of set-up.
    pub setup: u32,
    pub roll: u32,
    /// From the roll to the end of the turn.
    pub turn: u32,
    /// A discard, the robber, an answer to an offer, a pick for gold or a special build.
    pub choice: u32,
}

impl Default for Timer {
    fn default() -> Self {
        Self { setup: 90, roll: 15, turn: 120, choice: 30 }
    }
}

impl Timer {
    pub fn check(self) -> Result<Self, Refusal> {
        for seconds in [self.setup, self.roll, self.turn, self.choice] {
            require!(
                (1..=3_600).contains(&seconds),
                OverLimit,
                "a timer takes 1 to 3600 seconds, not {seconds}"
            );
        }
        Ok(self)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clock {
    /// When the move that is due now runs out.
    pub ends: Time,
    /// How long there is for such a move.
    pub length: Time,
    /// A turn and whose it is, and when it runs out.
    turn: Option<((u32, Seat), Time)>,
}

impl Clock {
    /// Starts on the move that `view` waits for. `is_idle` if the last one was the timer's.
    pub fn wind(&mut self, timer: Timer, view: View<'_>, is_idle: bool, now: Time) {
        let is_own_turn = match view.phase() {
            Phase::Main | Phase::FreeRoad => true,
            Phase::Offer => view.waiting_for().eq([view.current()]),
            _ => false,
        };
        let seconds = match view.phase() {
            _ if is_own_turn => timer.turn,
            Phase::SetupSettlement | Phase::SetupRoad => timer.setup,
            Phase::Roll => timer.roll,
            _ => timer.choice,
        };
        self.length = Time::from(seconds) * SECOND;
        self.ends = now + self.length;
        if is_own_turn {
            let this_turn = (view.turn(), view.current());
            let running = self.turn.filter(|&(turn, _)| turn == this_turn);
            let ends = running.map_or(self.ends, |(_, ends)| ends);
            let grace = if is_idle { 0 } else { GRACE.min(self.length) };
            self.turn = Some((this_turn, ends));
            self.ends = ends.max((now + grace).min(ends + OVERTIME));
        }
    }

    /// Nobody loses a move to the time for which the table was not served.
    pub fn resume(&mut self, now: Time) {
        self.ends = self.ends.max(now + GRACE.min(self.length));
    }
}
