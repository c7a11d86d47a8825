//! A figure for each resource.

use super::bounded::Bounded;
use crate::map::board::Resource;
use crate::play::game::{Cards, Purchase, Rules};

pub(crate) type ByResource = [f32; Resource::COUNT];

#[inline]
pub(crate) fn each(lane: impl FnMut(usize) -> f32) -> ByResource {
    std::array::from_fn(lane)
}

#[inline]
pub(crate) fn dot(a: &ByResource, b: &ByResource) -> f32 {
    each(|lane| a[lane] * b[lane]).iter().sum()
}

#[inline]
pub(crate) fn as_numbers(cards: Cards) -> ByResource {
    each(|lane| cards[Resource::ALL[lane]].as_f32())
}

/// Of a road, a settlement, a city and a card.
#[inline]
pub(crate) fn usual_prices(rules: &Rules) -> [ByResource; 4] {
    [Purchase::Road, Purchase::Settlement, Purchase::City, Purchase::Card]
        .map(|purchase| as_numbers(rules.price(purchase)))
}

/// The pips for each card of the scarcest part of `price`, up to `most`.
#[inline]
pub(crate) fn pace(pips: &ByResource, price: &ByResource, most: f32) -> f32 {
    let paces = each(|lane| if price[lane] > 0.0 { pips[lane] / price[lane] } else { most });
    paces.into_iter().fold(most, f32::at_most)
}
