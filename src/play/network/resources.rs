//! A figure for each resource.

use crate::map::board::Resource;
use crate::play::game::Cards;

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
