//! An offer that stands: out of turn, or for any card. The rules know only the trade that comes of it.

use serde::{Deserialize, Serialize};

use crate::map::board::Resource;
use crate::play::game::{Cards, Goods, Seat};

/// It lasts until it is taken or withdrawn, or its player's turn begins or ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Wish {
    /// Whose it is.
    pub(super) seat: Seat,
    pub(super) give: Goods,
    /// If it is empty, any one resource that is not given will do.
    pub(super) get: Goods,
    /// To whom, if not to all.
    pub(super) to: Option<Seat>,
    /// Who has said no.
    #[serde(default)]
    pub(super) declined: Vec<Seat>,
}

impl Wish {
    /// What a taker may pay.
    pub(super) fn prices(&self) -> Vec<Goods> {
        let others = self.give.resources().iter().filter(|(_, given)| given.hundredths() == 0);
        let one_of = |(resource, _): (Resource, _)| Cards::of(resource, 1).into();
        if self.get.is_empty() { others.map(one_of).collect() } else { vec![self.get] }
    }

    /// Trades are made with the player whose turn it is.
    pub(super) fn is_open_to(&self, seat: Seat, current: Seat) -> bool {
        let is_asked = self.to.is_none_or(|to| to == seat) && !self.declined.contains(&seat);
        seat != self.seat && is_asked && [seat, self.seat].contains(&current)
    }
}
