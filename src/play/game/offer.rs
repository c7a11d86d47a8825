//! A trade that is on the table, and the answers to it.

use serde::Serialize;

use super::seats::{Seat, Seats};
use crate::map::rules::Goods;

/// A trade that is on the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// What the proposer gives.
    pub give: Goods,
    /// What the proposer gets.
    pub get: Goods,
    pub(super) to: Seats,
    pub(super) accepted: Seats,
    /// In the order that they came.
    pub(super) counters: Vec<Counter>,
}

/// The other terms that somebody would trade on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Counter {
    /// Who would.
    pub seat: Seat,
    /// What that player gives.
    pub give: Goods,
    /// What that player gets.
    pub get: Goods,
}

impl Offer {
    /// How often one player may counter one offer.
    pub(super) const MOST_COUNTERS: usize = 3;

    /// Those to whom it is made.
    pub fn asked(&self) -> impl Iterator<Item = Seat> + use<> {
        self.to.iter()
    }

    /// Those who have agreed to it so far.
    pub fn takers(&self) -> impl Iterator<Item = Seat> + use<> {
        self.accepted.iter()
    }

    #[inline]
    pub(crate) fn is_accepted_by(&self, seat: Seat) -> bool {
        self.accepted.contains(seat)
    }

    /// Each player's last counter-offer.
    pub fn counters(&self) -> impl Iterator<Item = Counter> {
        self.to.iter().filter_map(|seat| self.counter_of(seat))
    }

    fn counter_of(&self, seat: Seat) -> Option<Counter> {
        self.counters.iter().rfind(|counter| counter.seat == seat).copied()
    }

    /// What the proposer would give and get in a trade with `seat`, if that player would trade.
    pub(crate) fn terms_with(&self, seat: Seat) -> Option<[Goods; 2]> {
        match self.accepted.contains(seat) {
            true => Some([self.give, self.get]),
            false => self.counter_of(seat).map(|counter| [counter.get, counter.give]),
        }
    }
}
