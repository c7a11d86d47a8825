//! The rulebook's way to lay the number tokens: by the letters on their backs, in a spiral.

use super::outline::{BoxSet, Outline};
use crate::base::hex::Hex;
use crate::map::balance::land::Land;
use crate::map::board::{Number, Slot, Template};

const LETTERS: &str = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Za Zb Zc";

impl BoxSet {
    /// In the order of their letters.
    pub fn tokens(self) -> &'static [u8] {
        match self {
            Self::Base => &[5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11],
            Self::Extension => &[
                2, 5, 4, 6, 3, 9, 8, 11, 11, 10, 6, 3, 8, 4, 8, 10, 11, 12, 10, 5, 4, 9, 5, 9, 12,
                3, 2, 6,
            ],
        }
    }
}

/// The tiles of a board in the order in which they get their tokens.
#[derive(Clone, Debug)]
pub(crate) struct Spiral {
    /// With the deserts, which are passed over.
    pub path: Vec<Hex>,
    pub letters: Vec<(Hex, &'static str)>,
    pub is_clockwise: bool,
}

impl Spiral {
    /// The spiral that lays the numbers of `board`, if one does.
    pub fn on(board: &Template, outline: &Outline) -> Option<Self> {
        let (land, number) = (Land::of(board), |hex| board.get(hex).and_then(Slot::number));
        let one_way = |is_clockwise| spirals(&land, is_clockwise).map(move |it| (it, is_clockwise));
        [false, true].into_iter().flat_map(one_way).find_map(|(path, is_clockwise)| {
            let path: Vec<Hex> = path.into_iter().map(|tile| land.hexes[tile]).collect();
            let laid = path.iter().filter_map(|&hex| number(hex)).map(Number::get);
            laid.eq(outline.set.tokens().iter().copied()).then(|| {
                let numbered = path.iter().copied().filter(|&hex| number(hex).is_some());
                Self { letters: numbered.zip(LETTERS.split(' ')).collect(), path, is_clockwise }
            })
        })
    }
}

/// The spiral from each corner tile of an official outline.
pub(crate) fn spirals(land: &Land, is_clockwise: bool) -> impl Iterator<Item = Vec<usize>> + '_ {
    let corners = (0..land.len()).filter(|&tile| land.touching(tile).count() == 3);
    corners.map(move |corner| spiral(land, corner, if is_clockwise { 1 } else { 5 }))
}

/// From a corner tile inwards: straight on, and by `turn` sixths when the way is shut.
fn spiral(land: &Land, corner: usize, turn: usize) -> Vec<usize> {
    let is_sea = |side: usize| land.neighbours[corner][side % 6] == land.len();
    let mut heading = (0..6).find(|&side| !is_sea(side) && is_sea(side + 6 - turn)).unwrap_or(0);
    let mut path = vec![corner];
    while let Some(&here) = path.last() {
        let is_open = |&side: &usize| {
            let next = land.neighbours[here][side];
            next < land.len() && !path.contains(&next)
        };
        let Some(side) = (0..6).map(|turns| (heading + turns * turn) % 6).find(is_open) else {
            break;
        };
        heading = side;
        path.push(land.neighbours[here][side]);
    }
    path
}
