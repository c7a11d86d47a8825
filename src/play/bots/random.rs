//! The bot that plays at random.

use super::bot::Bot;
use crate::base::rng::{Rng, Seed};
use crate::play::game::{Action, Phase, View};

#[derive(Clone, Debug)]
pub(crate) struct Random(Rng);

impl Random {
    pub fn new(seed: Seed) -> Self {
        Self(Rng::new(seed))
    }
}

impl Bot for Random {
    #[inline(always)]
    fn act(&mut self, view: View<'_>) -> Action {
        if !view.may_act() {
            Action::End
        } else if view.phase() == Phase::Offer && view.seat() != view.current() {
            Action::Decline
        } else {
            view.random_action_but_mortgages(&mut self.0)
        }
    }
}
