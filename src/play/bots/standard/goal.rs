//! Something that a bot could save for.

use crate::play::game::{Action, Cards, Way};

#[derive(Clone, Copy, Debug)]
pub(super) enum Step {
    Known(Action),
    /// Worked out only when it can be paid for, since that is slow.
    LongerRoad(Way),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Goal {
    /// In points, counting those that more income will bring.
    pub worth: f32,
    /// Of all its steps.
    pub price: Cards,
    /// The first step, and its price.
    pub step: Step,
    pub first_price: Cards,
}

impl Goal {
    pub fn in_one_step(worth: f32, price: Cards, action: Action) -> Self {
        Self { worth, price, step: Step::Known(action), first_price: price }
    }
}
