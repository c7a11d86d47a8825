//! The host's eye on work that takes long.

use std::ops::ControlFlow;

use crate::playtest::{PlaytestError, Progress};

pub(super) type Watcher<'a> = &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync);

/// Lets the watcher stop work between steps that play no games.
pub(super) fn check_in(watcher: Watcher<'_>) -> Result<(), PlaytestError> {
    match watcher(Progress { games: 0, planned: 0 }) {
        ControlFlow::Continue(()) => Ok(()),
        ControlFlow::Break(()) => Err(PlaytestError::Cancelled),
    }
}
