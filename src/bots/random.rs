//! The bot that plays at random.

use super::Bot;
use crate::game::{Action, Phase, View};
use crate::rng::{Rng, Seed};

pub(super) struct Random(Rng);

impl Random {
    pub fn new(seed: Seed) -> Self {
        Self(Rng::new(seed))
    }
}

impl Bot for Random {
    fn act(&mut self, view: View<'_>) -> Action {
        if view.phase() == Phase::Offer && view.seat() != view.current() {
            return Action::Decline;
        }
        view.random_action(&mut self.0).unwrap_or(Action::End)
    }
}
