//! The rim of a map, which grows and shrinks with it.

use std::collections::BTreeMap;

use crate::base::hex::Hex;
use crate::map::board::{Cell, Slot, Template};

/// What lies where the key writes nothing. Ships sail only the sea that is written.
pub(crate) fn unwritten(board: &Template) -> Slot {
    if board.settings().have_ships() { Slot::GAP } else { Slot::SEA }
}

/// The unwritten hexes that the map can grow into, some of them more than once.
pub(super) fn beyond(board: &Template) -> impl Iterator<Item = Hex> + '_ {
    let has_ships = board.settings().have_ships();
    let grows = move |slot: Slot| slot.is_land() || has_ships && slot != Slot::GAP;
    let tiles = board.slots().filter(move |&(_, slot)| grows(slot));
    tiles.flat_map(|(hex, _)| hex.neighbours()).filter(|&hex| board.get(hex).is_none())
}

/// Whether no land lies beside a gap, or at the end of the key.
pub(super) fn has_sea_all_round(board: &Template) -> bool {
    let mut coast = board.land().flat_map(|(hex, _)| hex.neighbours());
    coast.all(|hex| board.get(hex).is_some_and(|slot| slot != Slot::GAP))
}

/// Whether its rim is one that [`trimmed`] would have made.
pub(super) fn is_trim(board: &Template) -> bool {
    let has_a_rim = board.settings().have_ships() || board.open_coast().next().is_none();
    has_a_rim && trimmed(board).is_none()
}

/// The board without what it has to spare, and its new origin, if it has any: gaps with ships, and
/// otherwise the sea outside its first ring.
pub(super) fn trimmed(board: &Template) -> Option<(Template, Hex)> {
    let has_ships = board.settings().have_ships();
    let is_shore =
        |hex: Hex| board.get(hex).is_some_and(|slot| slot.is_land() || slot == Slot::FOG);
    let is_needed = |&(hex, cell): &(Hex, Cell)| match has_ships {
        true => cell.face() != Slot::GAP,
        false => cell.face() != Slot::SEA || hex.neighbours().into_iter().any(is_shore),
    };
    let is_ringed = board.land_count() > 0 && board.open_coast().next().is_none();
    let needed: BTreeMap<Hex, Cell> =
        (has_ships || is_ringed).then(|| board.cells().filter(is_needed).collect())?;
    let arranged = Template::arranged(&needed, board.settings().clone()).ok();
    arranged.filter(|(trimmed, _)| !needed.is_empty() && trimmed != board)
}
