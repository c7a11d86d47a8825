//! One game of a playtest, as a row of results.

use crate::base::rng::Seed;
use crate::map::board::{Board, CornerId};
use crate::play::game::{Outcome, Record, Seat};

/// One game of a playtest. See [`Playtest::each`](super::Playtest::each).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// Its place among the games, from 0.
    pub number: usize,
    /// The seed of its dice and its bots, and of its board if that was filled afresh.
    pub seed: Seed,
    /// Its board.
    pub board: Board,
    /// How it ended, unless the turns ran out or a bot was at fault.
    pub outcome: Option<Outcome>,
    /// How many turns it took.
    pub turns: u32,
    /// How each seat fared, in the order of play.
    pub seats: Vec<SeatResult>,
    /// Every move, if records were asked for.
    pub record: Option<Record>,
    /// Whether a bot was at fault. Then this game is the last, and the playtest fails.
    pub is_broken_off: bool,
}

/// How one seat fared in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeatResult {
    /// Which of the bots sat there. Unless they rotate, it is the seat's own number.
    pub bot: usize,
    /// Its set-up settlements, in order.
    pub opening: Vec<CornerId>,
    /// Its points at the end, hidden ones too.
    pub points: u32,
}

impl Played {
    /// Who won, if anyone did.
    pub fn winner(&self) -> Option<Seat> {
        match self.outcome? {
            Outcome::Won(seat) => Some(seat),
            _ => None,
        }
    }
}
