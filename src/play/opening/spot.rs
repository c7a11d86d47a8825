//! What a draft needs to know of one corner.

use arrayvec::ArrayVec;

use super::overseas::harbour_worth;
use crate::map::board::Resource;
use crate::play::game::{Cards, Layout, Rules};
use crate::play::network::ByResource;

/// A corner, as a place to settle.
pub(super) struct Spot {
    pub pips: ByResource,
    /// How much more a card of each resource buys here than without a port.
    pub port_gain: ByResource,
    pub has_port: bool,
    /// Itself and the corners beside it, some more than once.
    pub closes: [u16; 4],
    /// The corners two roads away, by the link that leads to them.
    pub near: ArrayVec<ArrayVec<u16, 2>, 3>,
    /// Those three roads away.
    pub far: ArrayVec<u16, 12>,
    /// What it is worth as a harbour, in pips.
    pub harbour_worth: f32,
    /// Its place in the survey's ranking, if it is in it.
    pub rank: usize,
}

impl Spot {
    pub fn new(layout: &Layout, rules: &Rules, corner: usize) -> Self {
        let facts = &layout.corners[corner];
        let onward = |from: u16, back: u16| {
            let links = layout.corners[usize::from(from)].links.iter();
            links.map(|link| link.to).filter(move |&to| to != back)
        };
        let near: ArrayVec<ArrayVec<u16, 2>, 3> =
            facts.links.iter().map(|link| onward(link.to, corner as u16).collect()).collect();
        let mut far = ArrayVec::new();
        for (link, near) in facts.links.iter().zip(&near) {
            for beyond in near.iter().flat_map(|&near| onward(near, link.to)) {
                if !far.contains(&beyond) {
                    far.push(beyond);
                }
            }
        }
        let bought = |rates: Cards, lane: usize| 1.0 / rates[Resource::ALL[lane]].as_f32();
        let port_gain =
            std::array::from_fn(|lane| bought(facts.rates, lane) - bought(layout.bank_rates, lane));
        Self {
            pips: facts.yields(),
            port_gain,
            has_port: facts.rates != layout.bank_rates,
            closes: std::array::from_fn(|at| {
                facts.beside.get(at).copied().unwrap_or(corner as u16)
            }),
            near,
            far,
            harbour_worth: harbour_worth(facts, rules),
            rank: usize::MAX,
        }
    }

    /// Each corner, and whether it is only two away.
    #[inline]
    pub fn within_three_roads(&self) -> impl Iterator<Item = (&u16, bool)> {
        let near = self.near.iter().flatten().map(|corner| (corner, true));
        near.chain(self.far.iter().map(|corner| (corner, false)))
    }
}
