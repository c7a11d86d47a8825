//! What the sea adds to a corner.

use crate::play::game::{CornerFacts, Rules};

/// What a tile under fog is taken to be worth to a settlement, in pips.
pub(crate) const PIPS_OF_FOG: f32 = 2.8;
/// A settlement of set-up takes a ship instead of a road if it is within so many of land or fog.
const SHORT_CROSSING: u8 = 5;

/// What a building here is worth as a harbour to sail from, in pips.
#[inline]
pub(super) fn harbour_worth(facts: &CornerFacts, rules: &Rules) -> f32 {
    facts.crossing.map_or(0.0, |crossing| {
        let prize = 2.0 + rules.bonus.after(0) as f32;
        (2..crossing.ships).fold(prize, |prize, _| prize * 0.7)
    })
}

/// The edge for a ship of set-up, if one does better than a road here.
pub(crate) fn opening_ship(facts: &CornerFacts) -> Option<usize> {
    facts
        .crossing
        .filter(|crossing| crossing.ships <= SHORT_CROSSING)
        .map(|crossing| crossing.edge.into())
}
