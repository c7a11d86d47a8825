//! Whether a board meets a want.

use std::fmt;

use serde::Serialize;

use super::counter::{Counter, code_of_port, code_of_tile};
use super::geography::Geography;
use super::sentence::Want;
use super::tally::Tally;
use crate::base::hex::Hex;
use crate::base::order::Order;
use crate::map::balance::land::PackedTile;
use crate::map::balance::{Bounds, Rule};
use crate::map::board::{Board, Slot, Tile};

/// What a want counts on a board. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Judgement {
    /// The want.
    pub want: Want,
    /// How many the board has of its things. For `A on B`, those are the tiles of A that are not in B.
    pub count: usize,
    /// Whether that is the amount that it asks for.
    pub is_met: bool,
    /// The tiles and the ports that were counted.
    #[serde(skip)]
    pub tiles: Vec<Hex>,
}

impl fmt::Display for Judgement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = if self.is_met { "is met" } else { "is not met" };
        write!(f, "`{}` {verdict}: the board has {}", self.want, self.want.counted(self.count))
    }
}

impl Want {
    /// The want that says what `rule` does, or for `corner-pips`, what its upper bound does.
    pub(crate) fn of_rule(rule: Rule, bounds: &Bounds) -> Option<Self> {
        let text = match rule {
            Rule::AdjacentReds => "no red next to red",
            Rule::AdjacentSameNumber => "no land next to same number",
            Rule::AdjacentRares => "no rare next to rare",
            Rule::AdjacentSameTerrain => "no land next to same terrain",
            Rule::CornerPips => &format!("no corner with over {} pips", bounds.corner_pips.end()),
            Rule::StackedReds | Rule::RepeatedNumber | Rule::ResourcePips | Rule::RichPort => {
                return None;
            }
        };
        text.parse().ok()
    }

    /// Counts its things on a board.
    pub fn judge(&self, board: &Board) -> Judgement {
        self.judge_on(board, &Geography::of_board(board))
    }

    pub(crate) fn judge_on(&self, board: &Board, geography: &Geography) -> Judgement {
        let (counter, land) = (Counter::new(self, geography), &geography.land);
        let (mut tally, slots) = (Tally::new(&counter, geography), board.slot_list());
        for (tile, &slot) in land.slots.iter().enumerate() {
            tally.lay(tile, code_of_tile(PackedTile::of(slots[slot])));
        }
        for (index, site) in land.sites.iter().enumerate() {
            tally.lay(geography.place_of_site(index), code_of_port(site.port(slots).trade()));
        }
        let sites = land.sites.iter().enumerate();
        let places = sites.map(|(index, site)| (geography.place_of_site(index), site.hex));
        let places = places.chain(land.hexes.iter().copied().enumerate());
        let mut tiles = Vec::from_iter(places.filter(|it| tally.involves(it.0)).map(|it| it.1));
        tiles.order();
        tiles.dedup();
        Judgement {
            want: self.clone(),
            count: tally.count as usize,
            is_met: tally.miss() == 0,
            tiles,
        }
    }
}

/// Judges a board by its own wants, and then by `more`.
pub fn judge_all(board: &Board, more: &[Want]) -> Vec<Judgement> {
    let wants = board.settings().wants_and(more);
    if wants.is_empty() {
        return Vec::new();
    }
    let geography = Geography::of_board(board);
    wants.iter().map(|want| want.judge_on(board, &geography)).collect()
}

impl Geography {
    pub(crate) fn of_board(board: &Board) -> Self {
        let deserts = || board.land().filter(|&(_, slot)| slot == Slot::Tile(Tile::Desert));
        Self::new(board, |zone| deserts().filter(|&(hex, _)| board.zone(hex) == zone).count())
    }
}
