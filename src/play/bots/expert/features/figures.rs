//! What the features are written on, and with.

use crate::play::game::{Seat, View};
use crate::play::network;

pub(crate) const FEATURES: usize = 102;
pub(super) type Sheet = network::Sheet<FEATURES>;

#[inline]
pub(super) fn best_rival(view: View<'_>, figure: impl Fn(Seat) -> u32) -> u32 {
    (0..view.rules().players).filter(|&seat| seat != view.seat()).map(figure).max().unwrap_or(0)
}

#[inline]
pub(super) fn capped(count: u32, cap: u32) -> f32 {
    count.min(cap) as f32 / cap as f32
}

/// By how much `own` is over `other`, from -1 to 1.
#[inline]
pub(super) fn lead(own: u32, other: u32, cap: u32) -> f32 {
    capped(own.saturating_sub(other), cap) - capped(other.saturating_sub(own), cap)
}
