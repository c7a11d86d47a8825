//! What each rule forbids. Everything that judges or searches boards asks here.

use std::ops::RangeInclusive;

use crate::base::names::named_enum;
use crate::map::board::{Number, Resource, Template, Terrain, Tile, Zone};

named_enum! {
    /// A balance rule. They are in order of importance: the shuffler gives up the last first.
    pub enum Rule as "balance rule" {
        /// No two 6s or 8s touch.
        AdjacentReds = "adjacent-reds",
        /// No two equal numbers touch.
        AdjacentSameNumber = "adjacent-same-number",
        /// No two 2s or 12s touch.
        AdjacentRares = "adjacent-rares",
        /// No two land tiles of one terrain touch.
        AdjacentSameTerrain = "adjacent-same-terrain",
        /// No corner is too rich, and no inland corner too poor.
        CornerPips = "corner-pips",
        /// The 6s and 8s are spread over the resources.
        StackedReds = "stacked-reds",
        /// Each number's copies are spread over the resources.
        RepeatedNumber = "repeated-number",
        /// Each resource has close to its share of the pips.
        ResourcePips = "resource-pips",
        /// No single-resource port touches its own resource on a 5, 6, 8 or 9.
        RichPort = "rich-port",
    }
}

impl Rule {
    /// Whether the rule keeps these two numbers from touching.
    pub(crate) fn parts(self, a: Number, b: Number) -> bool {
        match self {
            Self::AdjacentReds => a.is_red() && b.is_red(),
            Self::AdjacentSameNumber => a == b,
            Self::AdjacentRares => a.pips() == 1 && b.pips() == 1,
            _ => false,
        }
    }
}

/// Whether a number is too good to lie beside the port of its own resource.
pub(crate) fn is_rich(number: Number) -> bool {
    number.pips() >= 4
}

/// Whether a resource has so few of a board's pips that games wait on it.
pub(crate) fn is_scarce(pips: u32, all_pips: u32) -> bool {
    15 * pips < all_pips
}

/// The lettered zones whose land is all desert. They are walls, whose tiles are meant to touch.
pub(crate) fn barriers(board: &Template) -> Vec<Zone> {
    let is_barrier = |&zone: &Zone| {
        let mut land = board.land().filter(|&(hex, _)| board.zone(hex) == zone);
        zone.letter().is_some() && land.all(|(_, slot)| slot == Tile::Desert.into())
    };
    board.zones().into_iter().filter(is_barrier).collect()
}

/// The figures in the rules that can be set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bounds {
    /// The pips that a corner may have. The least applies only between three numbered tiles.
    pub corner_pips: RangeInclusive<u8>,
    /// How many pips a resource may be from its share.
    pub resource_slack: u8,
}

impl Default for Bounds {
    fn default() -> Self {
        Self { corner_pips: 5..=11, resource_slack: 2 }
    }
}

impl Bounds {
    /// By how many pips a corner misses the bounds, given those of its three tiles.
    pub(crate) fn corner_miss(&self, pips: [u8; 3]) -> u8 {
        let sum: u8 = pips.iter().sum();
        let shortfall =
            if pips.contains(&0) { 0 } else { self.corner_pips.start().saturating_sub(sum) };
        shortfall.max(sum.saturating_sub(*self.corner_pips.end()))
    }
}

/// How many tiles of each resource and tokens of each number a board has, wherever they lie.
#[derive(Clone, Debug, Default)]
pub(crate) struct Census {
    pub tiles: [usize; Resource::COUNT],
    /// Gold is no resource, but its tiles and tokens count towards the shares.
    pub gold: usize,
    pub tokens: [usize; 13],
}

impl Census {
    pub fn of(board: &Template) -> Self {
        let mut census = Self::default();
        for slot in board.slot_list() {
            slot.terrain().into_iter().for_each(|terrain| census.add_tile(terrain as u8));
            slot.number().into_iter().for_each(|number| census.add_token(number.get()));
        }
        census
    }

    /// Terrain that takes no token is not counted.
    pub fn add_tile(&mut self, terrain: u8) {
        self.tiles.get_mut(usize::from(terrain)).into_iter().for_each(|tiles| *tiles += 1);
        self.gold += usize::from(terrain == Terrain::Gold as u8);
    }

    pub fn add_token(&mut self, number: u8) {
        self.tokens[usize::from(number)] += usize::from(Number::new(number).is_some());
    }

    pub fn numbers(&self) -> impl Iterator<Item = (Number, usize)> + '_ {
        (0..).zip(self.tokens).filter_map(|(value, copies)| Some((Number::new(value)?, copies)))
    }

    pub fn pips(&self) -> usize {
        self.numbers().map(|(number, copies)| usize::from(number.pips()) * copies).sum()
    }

    pub fn reds(&self) -> usize {
        self.tokens[6] + self.tokens[8]
    }

    fn numbered(&self) -> usize {
        (self.tiles.iter().sum::<usize>() + self.gold).max(1)
    }

    /// The most of `copies` tokens that one resource may hold.
    pub fn quota(&self, copies: usize) -> usize {
        copies.div_ceil(self.tiles.iter().filter(|&&tiles| tiles > 0).count().max(1))
    }

    /// A resource's fair part of all the pips.
    pub fn share(&self, resource: Resource) -> f64 {
        (self.pips() * self.tiles[resource as usize]) as f64 / self.numbered() as f64
    }

    /// The pips that are within `slack` of a resource's share. It may be empty.
    pub fn pip_window(&self, resource: Resource, slack: u8) -> RangeInclusive<usize> {
        let scaled_share = self.pips() * self.tiles[resource as usize];
        let (floor, ceiling) =
            (scaled_share / self.numbered(), scaled_share.div_ceil(self.numbered()));
        ceiling.saturating_sub(slack.into())..=floor + usize::from(slack)
    }
}
