//! Everything that formulas can say about a board.

use std::cmp::Reverse;

use serde::Serialize;

use super::cibi::Cibi;
use super::land::Land;
use super::rule::{Bounds, Census, Rule};
use super::skew::Skew;
use super::sums::ScoreSums;
use super::violation::broken_rules;
use crate::base::order::Order;
use crate::map::board::{Board, CornerId, Resource, Slot, Template};
use crate::map::want::{Judgement, judge_all};

/// How balanced a board is, by formula.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Score {
    /// The rules that it breaks at the default bounds.
    pub broken_rules: Vec<Rule>,
    /// Each resource's pips against its share.
    pub resources: Vec<ResourceYield>,
    /// The five corners with the most pips, best first.
    pub best_corners: Vec<CornerYield>,
    /// Defined for the 19-tile hexagon alone.
    pub cibi: Option<Cibi>,
    /// Defined for every outline.
    pub skew: Skew,
    /// How it stands by its own wants.
    pub wants: Vec<Judgement>,
}

/// What a board yields of one resource.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ResourceYield {
    /// The resource.
    pub resource: Resource,
    /// How many tiles yield it.
    pub tiles: usize,
    /// The pips on those tiles.
    pub pips: usize,
    /// The pips that they would have if every numbered tile had as many.
    pub share: f64,
}

/// What one corner yields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CornerYield {
    /// The corner.
    pub corner: CornerId,
    /// The pips of the tiles round it.
    pub pips: u8,
    /// Those tiles, as a key writes them.
    pub tiles: Vec<String>,
}

impl Score {
    /// Scores a board.
    pub fn of(board: &Board) -> Self {
        let (land, census) = (Land::of(board), Census::of(board));
        let sums = ScoreSums::new(board, &land);
        let resource_yield = |&resource: &Resource| ResourceYield {
            resource,
            tiles: census.tiles[resource as usize],
            pips: sums.pips[resource as usize] as usize,
            share: census.share(resource),
        };
        let mut corners: Vec<(CornerId, u8)> = corner_pips(board).collect();
        corners.order_by_key(|&(_, pips)| Reverse(pips));
        let corner_yield = |&(corner, pips): &(CornerId, u8)| {
            let around =
                board.topology().corner(corner).into_iter().flat_map(|corner| corner.hexes());
            let tiles = around.filter_map(|hex| board.get(hex)).filter(|slot| slot.pips() > 0);
            CornerYield { corner, pips, tiles: tiles.map(|slot| slot.to_string()).collect() }
        };
        Self {
            broken_rules: broken_rules(board, &Bounds::default()),
            resources: Resource::ALL.iter().map(resource_yield).collect(),
            best_corners: corners.iter().take(5).map(corner_yield).collect(),
            cibi: sums.cibi(),
            skew: sums.skew(),
            wants: judge_all(board, &[]),
        }
    }
}

impl ScoreSums<'_> {
    /// The score that optimizing lowers: CIBI where it is defined, and skew elsewhere.
    pub(crate) fn objective(&self) -> f64 {
        self.cibi().map_or_else(|| self.skew().index, |cibi| cibi.index)
    }
}

/// The pips round each corner, in id order.
///
/// ```
/// let most = mapkey::balance::corner_pips(&mapkey::Board::base()).map(|(_, pips)| pips).max();
/// assert_eq!(most, Some(11));
/// ```
pub fn corner_pips(board: &Template) -> impl Iterator<Item = (CornerId, u8)> + '_ {
    let pips = |hex| board.get(hex).map_or(0, Slot::pips);
    board.topology().corners().map(move |(id, corner)| (id, corner.hexes().map(pips).iter().sum()))
}
