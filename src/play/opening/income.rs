//! What two settlements bring in, resource by resource.

use super::survey::Survey;
use crate::play::network::{Bounded, ByResource, each};

/// What a seat's settlements bring in.
pub(super) struct Income {
    pub pips: ByResource,
    pub port_gain: ByResource,
}

impl Income {
    #[inline]
    pub fn of(survey: &Survey, pair: [u16; 2]) -> Self {
        let [first, second] = pair.map(|corner| survey.spot(corner));
        Self {
            pips: each(|lane| first.pips[lane] + second.pips[lane]),
            port_gain: each(|lane| first.port_gain[lane].at_least(second.port_gain[lane])),
        }
    }
}
