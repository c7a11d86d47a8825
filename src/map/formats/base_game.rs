//! A board for a program that knows nothing of Seafarers.

use super::format::Format;
use super::written::{WriteError, WriteErrorKind};
use crate::base::text::{counted, listed};
use crate::map::board::{Board, Cell, Slot, Template, Terrain};

/// With no zones, and sea for its gaps. Gold and fog are refused, since any stand-in for them would
/// make it another board.
pub(super) fn lowered(
    board: &Board,
    format: Format,
    warnings: &mut Vec<String>,
) -> Result<Board, WriteError> {
    let board = &with_single_ports(board, format, warnings);
    if !board.has_seafarers_tiles() {
        return Ok(board.clone());
    }
    let count =
        |terrain| board.cells().filter(|(_, c)| c.face().terrain() == Some(terrain)).count();
    let lacking: Vec<_> =
        [Terrain::Gold, Terrain::Fog].into_iter().filter(|&t| count(t) > 0).collect();
    if !lacking.is_empty() {
        let message = format!(
            "the {format} format has no place for this board's {}; mapkey and json have",
            listed(lacking)
        );
        return Err(WriteError::new(WriteErrorKind::Tiles, message));
    }
    warnings.extend(lost_zones(board, format));
    let gaps = count(Terrain::Gap);
    if gaps > 0 && !matches!(format, Format::Visualizer | Format::Constructor) {
        let gaps = counted(gaps, "gap");
        warnings.push(format!("the {format} format has no gaps, so sea fills the board's {gaps}"));
    }
    let plain = |&slot: &Slot| Cell::from(if slot == Slot::GAP { Slot::SEA } else { slot });
    let cells: Vec<Cell> = board.slot_list().iter().map(plain).collect();
    Ok(Board::whole(Template::from_rows(board.rows().to_vec(), &cells, board.settings().clone())))
}

fn with_single_ports(board: &Board, format: Format, warnings: &mut Vec<String>) -> Board {
    let has_ports = !matches!(format, Format::Visualizer | Format::Constructor);
    let second = |(hex, slot): (_, Slot)| {
        Some(format!("the {} at {}", slot.ports().nth(1)?.in_words(), board.place(hex)))
    };
    let lost = Vec::from_iter(board.slots().filter_map(second).filter(|_| has_ports));
    if lost.is_empty() {
        return board.clone();
    }
    let lost = listed(lost);
    warnings
        .push(format!("the {format} format has one port to a sea tile, so it leaves out {lost}"));
    let first = |&slot: &Slot| slot.ports().next().unwrap_or(slot);
    Board::whole(board.refilled(board.slot_list().iter().map(first).collect()))
}

pub(super) fn lost_zones(board: &Board, format: Format) -> Option<String> {
    let marked = board.cells().filter(|(_, cell)| cell.zone().letter().is_some()).count();
    (marked > 0).then(|| {
        let tiles = counted(marked, "tile");
        format!("the {format} format has no zones, so it leaves out the marks of {tiles}")
    })
}
