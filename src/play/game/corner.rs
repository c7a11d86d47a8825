//! What the engine and the bots know of one corner, and of the edges that leave it.

use arrayvec::ArrayVec;

use super::action::Action;
use crate::map::board::{EdgeId, Resource};
use crate::map::rules::{Cards, Purchase};

/// A piece that goes on an edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Way {
    #[default]
    Road,
    Ship,
}

impl Way {
    pub const BOTH: [Self; 2] = [Self::Road, Self::Ship];

    #[inline]
    pub const fn purchase(self) -> Purchase {
        match self {
            Self::Road => Purchase::Road,
            Self::Ship => Purchase::Ship,
        }
    }

    /// The move that puts one on `edge`.
    #[inline]
    pub const fn on(self, edge: usize) -> Action {
        match self {
            Self::Road => Action::Road(EdgeId(edge as u32)),
            Self::Ship => Action::Ship(EdgeId(edge as u32)),
        }
    }
}

/// An edge, and the corner at its far end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Link {
    pub edge: u16,
    pub to: u16,
}

/// A way by sea to another region, or to fog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Crossing {
    pub ships: u8,
    /// The edge of the first.
    pub edge: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CornerFacts {
    pub tiles: ArrayVec<u16, 3>,
    /// The edges that can hold a road.
    pub links: ArrayVec<Link, 3>,
    /// Those that can hold a ship.
    pub lanes: ArrayVec<Link, 3>,
    /// The corners that the distance rule reaches, across water too.
    pub beside: ArrayVec<u16, 3>,
    pub pips: [u8; Resource::COUNT],
    pub gold_pips: u8,
    /// For [`CornerFacts::yields`].
    pub(super) quarter_pips: [u8; Resource::COUNT],
    /// How many of its tiles lie face down.
    pub fog: u8,
    /// Whether a settlement of set-up may go here.
    pub is_start: bool,
    /// Those that it touches, where there are ships or a bonus.
    pub regions: ArrayVec<u16, 3>,
    /// The shortest way overseas, as the game began.
    pub crossing: Option<Crossing>,
    /// What the bank asks of someone who has built here.
    pub rates: Cards,
}

impl CornerFacts {
    #[inline]
    pub fn ways(&self, way: Way) -> &[Link] {
        match way {
            Way::Road => &self.links,
            Way::Ship => &self.lanes,
        }
    }

    /// Its pips by resource, with a pip of gold as a quarter of each.
    #[inline]
    pub fn yields(&self) -> [f32; Resource::COUNT] {
        self.quarter_pips.map(|quarters| 0.25 * f32::from(quarters))
    }

    /// Gold's too.
    #[inline]
    pub fn all_pips(&self) -> u8 {
        self.pips.iter().sum::<u8>() + self.gold_pips
    }
}
