//! How far a playtest has come, and why it stopped.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::board::Colour;
use crate::game::{Refusal, Seat};

/// How far a playtest or a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The games played so far. A search counts its other work as so many games too.
    pub games: usize,
    /// The games that are planned in all.
    pub planned: usize,
}

/// Why there is no report.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlaytestError {
    /// No game can be set up with this board and these rules.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The bot in this seat broke the rules, or never ended a turn.
    #[error("the bot that plays {colour} is at fault: {1}", colour = Colour::of_seat(*.0))]
    Bot(Seat, Refusal),
    /// The search has no board on which games finish.
    #[error("{0}")]
    Unplayable(String),
    /// The watcher asked to stop.
    #[error("it was cancelled")]
    Cancelled,
}

pub(super) type Watcher<'a> = dyn Fn(Progress) -> ControlFlow<()> + Sync + 'a;

/// Counts the games of all threads for the watcher.
pub(super) struct GameCounter<'a> {
    games: AtomicUsize,
    planned: AtomicUsize,
    watcher: &'a Watcher<'a>,
}

impl<'a> GameCounter<'a> {
    pub fn new(planned: usize, watcher: &'a Watcher<'a>) -> Self {
        Self { games: AtomicUsize::new(0), planned: AtomicUsize::new(planned), watcher }
    }

    /// Expects so many more games than have been played.
    pub fn plan(&self, more: usize) {
        self.planned.store(self.games.load(Ordering::Relaxed) + more, Ordering::Relaxed);
    }

    #[cfg(feature = "crew")]
    pub fn games(&self) -> usize {
        self.games.load(Ordering::Relaxed)
    }

    /// Counts games that the watcher has heard of already.
    #[cfg(feature = "crew")]
    pub fn skip(&self, games: usize) {
        self.games.fetch_add(games, Ordering::Relaxed);
    }

    pub fn advance(&self, more: usize) -> Result<(), PlaytestError> {
        let games = self.games.fetch_add(more, Ordering::Relaxed) + more;
        match (self.watcher)(Progress {
            games,
            planned: self.planned.load(Ordering::Relaxed).max(games),
        }) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(PlaytestError::Cancelled),
        }
    }
}
