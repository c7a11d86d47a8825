//! What drafts need to know of a board, worked out once.

use std::sync::OnceLock;

use super::economy::Economy;
use super::glance::{SIDE_BY_SIDE, Shelf};
use super::reach::Reach;
use super::spot::Spot;
use super::style::Style;
use crate::play::game::{CornerFacts, Game, Layout, Rules};
use crate::play::network::Begun;

/// Of each network that judges openings.
pub(crate) const UNITS: usize = 32;
/// How many of the best corners a [`ByRank`] has room for.
const KEPT_RANKS: usize = 64;

/// What is worked out at most once for each of the best corners.
pub(super) struct ByRank<T>([OnceLock<Box<T>>; KEPT_RANKS]);

impl<T> Default for ByRank<T> {
    fn default() -> Self {
        Self([const { OnceLock::new() }; KEPT_RANKS])
    }
}

impl<T> ByRank<T> {
    /// `None` for a rank that it has no room for.
    #[inline]
    pub fn get_or(&self, rank: usize, make: impl FnOnce() -> T) -> Option<&T> {
        Some(self.0.get(rank)?.get_or_init(|| Box::new(make())))
    }
}

/// A board and its rules, ready for any number of drafts on any threads.
pub(crate) struct Survey {
    /// Before its first move.
    pub game: Game,
    pub(super) spots: Vec<Spot>,
    /// Every starting corner, the best first at a glance. Drafts look only at the first that are open.
    pub(super) ranking: Vec<u16>,
    /// The same corners.
    pub(super) shelves: Vec<Shelf>,
    /// For a first settlement on each corner, the score with a second on each of the best.
    pub(super) pair_scores: Vec<OnceLock<Vec<f32>>>,
    /// By the ranks of a pair's corners: its reach, and the seats' network's work on its features.
    pub(super) pairs: ByRank<ByRank<(Reach, Begun<UNITS>)>>,
    /// The score that a first settlement on each corner is likely to come to.
    pub(super) first_scores: Vec<OnceLock<f32>>,
    /// What the seats' network's scores are over the pairs'.
    pub(super) shift: OnceLock<f32>,
}

impl Survey {
    pub fn new(game: Game) -> Self {
        let (layout, rules) = (game.public_view().layout(), game.rules());
        let mut economy = Economy::default();
        economy.reckon(std::iter::empty(), rules, &Style::PLAIN);
        let worths: Vec<f32> =
            layout.corners.iter().map(|facts| economy.worth(facts, rules)).collect();
        let mut ranking: Vec<u16> = (0..worths.len() as u16)
            .filter(|&corner| layout.corners[usize::from(corner)].is_start)
            .collect();
        ranking.sort_by(|&a, &b| worths[usize::from(b)].total_cmp(&worths[usize::from(a)]));
        let mut spots: Vec<Spot> =
            (0..worths.len()).map(|corner| Spot::new(layout, rules, corner)).collect();
        (0..).zip(&ranking).for_each(|(rank, &corner)| spots[usize::from(corner)].rank = rank);
        let (pair_scores, first_scores) =
            spots.iter().map(|_| (OnceLock::new(), OnceLock::new())).unzip();
        let shelves =
            ranking.chunks(SIDE_BY_SIDE).map(|corners| Shelf::of(corners, &spots)).collect();
        let (pairs, shift) = Default::default();
        Self { spots, ranking, shelves, pair_scores, first_scores, pairs, shift, game }
    }

    pub fn rules(&self) -> &Rules {
        self.game.rules()
    }

    #[inline]
    pub(super) fn layout(&self) -> &Layout {
        self.game.public_view().layout()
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
