//! What drafts need to know of a board, worked out once.

use std::sync::OnceLock;

use arrayvec::ArrayVec;

use super::economy::Economy;
use super::glance::{SIDE_BY_SIDE, Shelf};
use super::style::Style;
use crate::board::Resource;
use crate::game::{Cards, CornerFacts, Game, Layout, Rules};

pub(super) type ByResource = [f32; Resource::COUNT];

/// A corner, as a place to settle.
pub(super) struct Spot {
    pub pips: ByResource,
    /// How much more a card of each resource buys here than without a port.
    pub port_gain: ByResource,
    /// The corners two roads away, by the link that leads to them.
    pub near: ArrayVec<ArrayVec<u16, 2>, 3>,
    /// Those three roads away.
    pub far: ArrayVec<u16, 12>,
    /// Its place in [`Survey::ranking`].
    pub rank: usize,
}

/// A board and its rules, ready for any number of drafts on any threads.
pub(crate) struct Survey {
    /// Before its first move.
    pub game: Game,
    pub(super) spots: Vec<Spot>,
    /// Every corner, the best first at a glance. Drafts look only at the first that are open.
    pub(super) ranking: Vec<u16>,
    /// The same corners.
    pub(super) shelves: Vec<Shelf>,
    /// For a first settlement on each corner, the score with a second on each of the best.
    pub(super) pair_scores: Vec<OnceLock<Vec<f32>>>,
    /// The score that a first settlement on each corner is likely to come to.
    pub(super) first_scores: Vec<OnceLock<f32>>,
}

impl Survey {
    pub fn new(game: Game) -> Self {
        let layout = game.table().layout();
        let mut economy = Economy::default();
        economy.reckon(std::iter::empty(), layout.bank_rates, &Style::PLAIN);
        let worths: Vec<f32> = layout.corners.iter().map(|facts| economy.worth(facts)).collect();
        let mut ranking: Vec<u16> = (0..worths.len() as u16).collect();
        ranking.sort_by(|&a, &b| worths[usize::from(b)].total_cmp(&worths[usize::from(a)]));
        let mut spots: Vec<Spot> =
            (0..worths.len()).map(|corner| Spot::new(layout, corner)).collect();
        (0..).zip(&ranking).for_each(|(rank, &corner)| spots[usize::from(corner)].rank = rank);
        let (pair_scores, first_scores) =
            spots.iter().map(|_| (OnceLock::new(), OnceLock::new())).unzip();
        let shelves =
            ranking.chunks(SIDE_BY_SIDE).map(|corners| Shelf::of(corners, &spots)).collect();
        Self { spots, ranking, shelves, pair_scores, first_scores, game }
    }

    pub fn rules(&self) -> &Rules {
        self.game.rules()
    }

    #[inline]
    pub(super) fn layout(&self) -> &Layout {
        self.game.table().layout()
    }

    #[inline]
    pub(super) fn facts(&self, corner: u16) -> &CornerFacts {
        &self.layout().corners[usize::from(corner)]
    }

    #[inline]
    pub(super) fn spot(&self, corner: u16) -> &Spot {
        &self.spots[usize::from(corner)]
    }
}

impl Spot {
    fn new(layout: &Layout, corner: usize) -> Self {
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
        Self { pips: facts.pips.map(f32::from), port_gain, near, far, rank: 0 }
    }
}
