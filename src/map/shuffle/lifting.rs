//! Taking the pieces that may move off a whole board.

use std::collections::BTreeSet;

use super::options::{Options, Part};
use crate::base::hex::Hex;
use crate::map::board::{Cell, Pieces, Setting, Settings, Slot, Template, Zone};

/// A template whose fillings are the shuffles of a whole `board`. `None` if no box is so large.
pub(crate) fn as_template(board: &Template, locked: &[Hex]) -> Option<Template> {
    let options = Options { locked: locked.to_vec(), ..Options::default() };
    let mut settings = board.settings().clone();
    let cells = Vec::from_iter(board.cells().map(|(_, cell)| cell));
    settings.insert(Settings::BOX, Setting::Pieces(Pieces::of_cells(&cells, board.zones())?));
    Some(with_holes(board, &options).with_settings(settings))
}

/// A whole board, with holes for those pieces.
pub(super) fn with_holes(board: &Template, options: &Options) -> Template {
    let locked: BTreeSet<Hex> = options.locked.iter().copied().collect();
    let unlocked = || board.cells().filter(|(hex, _)| !locked.contains(hex)).map(|(_, cell)| cell);
    // Where a zone's pieces are all alike they are as good as pinned, and get the same excuses.
    let is_varied = |zone: Zone, differ: fn(Slot, Slot) -> bool| {
        let mut tiles = unlocked().filter(|cell| cell.zone() == zone && is_tile(*cell));
        !board.has_zones()
            || tiles.next().is_some_and(|first| tiles.any(|cell| differ(first.slot(), cell.slot())))
    };
    let moving = |zone| {
        let tiles =
            options.moves(Part::Tiles) && is_varied(zone, |a, b| a.terrain() != b.terrain());
        let numbers =
            options.moves(Part::Numbers) && is_varied(zone, |a, b| a.number() != b.number());
        (zone, [tiles, numbers])
    };
    let moving: Vec<(Zone, [bool; 2])> = board.zones().into_iter().map(moving).collect();
    let ports = options.moves(Part::Ports);
    let lift = |(hex, cell): (Hex, Cell)| {
        let in_zone = moving.iter().find(|(zone, _)| *zone == cell.zone());
        let ([tiles, numbers], slot) = (in_zone.map_or([false; 2], |found| found.1), cell.slot());
        match (slot.port_side(), slot.terrain().zip(slot.number())) {
            _ if locked.contains(&hex) => slot,
            (Some(_), _) if ports => slot.with_open_ports(),
            _ if is_tile(cell) && tiles && numbers => Slot::AnyLand,
            (_, Some((_, number))) if tiles => Slot::AnyResource(number),
            (_, Some((terrain, _))) if numbers => Slot::numbered(terrain, None),
            _ => slot,
        }
    };
    board.with_slots(board.cells().map(lift).collect())
}

/// Sea moves only under fog.
fn is_tile(cell: Cell) -> bool {
    cell.slot().is_land() || cell.zone() == Zone::FOG
}
