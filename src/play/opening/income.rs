//! What two settlements bring in, resource by resource.

use super::spot::Spot;
use crate::play::network::{Bounded, ByResource, dot, each};

/// What a seat's settlements bring in.
pub(super) struct Income {
    pub pips: ByResource,
    pub port_gain: ByResource,
}

impl Income {
    #[inline]
    pub fn of([first, second]: [&Spot; 2]) -> Self {
        Self {
            pips: each(|lane| first.pips[lane] + second.pips[lane]),
            port_gain: each(|lane| first.port_gain[lane].at_least(second.port_gain[lane])),
        }
    }

    /// What the port at `spot` would add, in pips.
    #[inline]
    pub fn by_port(&self, spot: &Spot) -> f32 {
        if !spot.has_port {
            return 0.0;
        }
        dot(
            &each(|lane| self.pips[lane] + spot.pips[lane]),
            &each(|lane| (spot.port_gain[lane] - self.port_gain[lane]).at_least(0.0)),
        )
    }
}
