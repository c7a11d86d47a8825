//! What two settlements bring in, resource by resource.

use super::spot::ByResource;
use super::survey::Survey;
use crate::play::network::Bounded;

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

#[inline]
pub(super) fn each(lane: impl FnMut(usize) -> f32) -> ByResource {
    std::array::from_fn(lane)
}

#[inline]
pub(super) fn dot(a: &ByResource, b: &ByResource) -> f32 {
    each(|lane| a[lane] * b[lane]).iter().sum()
}
