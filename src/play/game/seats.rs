//! Places in the order of play.

use std::ops::{BitAnd, Sub};

use super::bits::{nth_one, ones};

/// A player's place in the order of play, from 0. See [`Game::colour`](super::Game::colour).
pub type Seat = usize;

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Seats(u16);

impl Seats {
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn only(seat: Seat) -> Self {
        Self(1 << seat)
    }

    /// With `seat` too, if it `is_in`. It has no branch to guess wrong.
    #[inline]
    pub fn with(self, seat: Seat, is_in: bool) -> Self {
        Self(self.0 | u16::from(is_in) << seat)
    }

    #[inline]
    pub fn contains(self, seat: Seat) -> bool {
        seat < u16::BITS as usize && self.0 >> seat & 1 == 1
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Seat> + use<> {
        ones(self.0.into())
    }

    #[inline]
    pub fn nth(self, n: usize) -> Seat {
        nth_one(self.0.into(), n)
    }

    /// The first in the order of play, from `start` round.
    #[inline]
    pub fn first_from(self, start: Seat) -> Option<Seat> {
        let later = self.0 >> start << start;
        let seats = if later == 0 { self.0 } else { later };
        (seats != 0).then(|| seats.trailing_zeros() as Seat)
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::NONE, |all, seat| all.with(seat, true))
    }
}

impl BitAnd for Seats {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Seats {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
