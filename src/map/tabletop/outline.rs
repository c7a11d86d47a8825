//! The two outlines that a box builds, and their coasts.

use std::collections::BTreeMap;

use crate::base::hex::{Direction, Hex};
use crate::map::board::{Board, Slot, Template, Trade};
use crate::map::notation::Preset;

/// The base game's box, alone or with the 5–6 player extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoxSet {
    Base,
    Extension,
}

impl BoxSet {
    pub fn with_tiles(tiles: usize) -> Option<Self> {
        [Self::Base, Self::Extension].into_iter().find(|set| set.tiles() == tiles)
    }

    /// The smaller one, if it has so many tiles.
    pub fn for_tiles(tiles: usize) -> Self {
        if tiles <= Self::Base.tiles() { Self::Base } else { Self::Extension }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Base => "the box",
            Self::Extension => "the box with its extension",
        }
    }

    /// The most that it seats.
    pub fn players(self) -> usize {
        match self {
            Self::Base => 4,
            Self::Extension => 6,
        }
    }

    pub fn rows(self) -> &'static [usize] {
        match self {
            Self::Base => &[3, 4, 5, 4, 3],
            Self::Extension => &[3, 4, 5, 6, 5, 4, 3],
        }
    }

    pub fn tiles(self) -> usize {
        self.rows().iter().sum()
    }

    /// A board with all of its pieces.
    pub(super) fn contents(self) -> Board {
        match self {
            Self::Base => Preset::Base.board(),
            Self::Extension => Preset::Extension.board(),
        }
    }

    /// In reading order, from the origin.
    fn land(self) -> impl Iterator<Item = Hex> {
        let widest = self.rows().len() as i32 / 2;
        self.rows().iter().zip(0..).flat_map(move |(&length, r): (_, i32)| {
            (0..length as i32).map(move |tile| Hex::new(tile - r.min(widest), r))
        })
    }

    /// A board with this land in reading order, holes after it, and sea all round.
    pub fn board(self, land: impl Iterator<Item = Slot>) -> Option<Template> {
        let sea = self.land().flat_map(Hex::neighbours).map(|hex| (hex, Slot::SEA));
        let land = self.land().zip(land.chain(std::iter::repeat(Slot::AnyLand)));
        Template::from_slots(sea.chain(land)).ok()
    }
}

/// An edge of coast: a land tile, and its side that lies on the sea.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shore {
    pub land: Hex,
    pub side: Direction,
}

impl Shore {
    pub fn sea(self) -> Hex {
        self.land.step(self.side)
    }

    /// A port on it, or with no trade a hole for one.
    pub fn port(self, trade: Option<Trade>) -> Slot {
        Slot::port(self.side.turned(3), trade)
    }

    pub fn port_on(self, board: &Template) -> Option<Slot> {
        board.get(self.sea())?.ports().find(|slot| slot.port_side() == Some(self.side.turned(3)))
    }
}

/// The land of a board that has one of the two outlines, turned in any way, and room for the
/// frame round it.
#[derive(Clone, Debug)]
pub(crate) struct Outline {
    pub set: BoxSet,
    pub is_upright: bool,
    /// Clockwise, from the top left of the top row's first tile.
    pub coast: Vec<Shore>,
}

impl Outline {
    pub fn of(board: &Template) -> Option<Self> {
        let (set, (first, _)) = (BoxSet::with_tiles(board.land_count())?, board.land().next()?);
        let mut round = board.land().flat_map(|(hex, _)| hex.neighbours());
        if board.has_fog() || round.any(|hex| board.get(hex) == Some(Slot::GAP)) {
            return None;
        }
        (0..3).find_map(|sixths| {
            let turned = || set.land().map(|hex| hex.turned(sixths));
            let shift = first.minus(turned().min()?);
            let start = Shore { land: shift, side: Direction::TopLeft.turned(sixths) };
            let fits = turned().all(|hex| board.is_land(hex.plus(shift)));
            fits.then(|| Self { set, is_upright: sixths == 0, coast: coast_from(start, board) })
        })
    }

    /// `board`, which has sea all round, with these ports in place of its own.
    pub fn with_ports(board: &Template, ports: impl Iterator<Item = (Hex, Slot)>) -> Template {
        let ports: BTreeMap<Hex, Slot> = ports.collect();
        let slot = |(hex, slot): (Hex, Slot)| match slot.is_sea() {
            true => ports.get(&hex).copied().unwrap_or(Slot::SEA),
            false => slot,
        };
        board.refilled(board.slots().map(slot).collect())
    }
}

fn coast_from(start: Shore, board: &Template) -> Vec<Shore> {
    let next = |&Shore { land, side }: &Shore| {
        let (side, ahead) = (side.turned(1), land.step(side.turned(1)));
        let next = match board.is_land(ahead) {
            true => Shore { land: ahead, side: side.turned(4) },
            false => Shore { land, side },
        };
        (next != start).then_some(next)
    };
    std::iter::successors(Some(start), next).collect()
}
