//! A board in words, for screen readers.

use super::overlay::{Blocker, Piece};
use super::picture::Picture;
use crate::board::Slot;
use crate::text::counted;

/// Past this many land tiles, nobody would listen to them all.
const MOST_TILES_READ: usize = 120;

pub(super) fn description(picture: &Picture<'_>) -> String {
    let board = picture.board;
    let ports: Vec<Slot> =
        board.slots().map(|(_, slot)| slot).filter(|slot| slot.port_side().is_some()).collect();
    let mut words = format!(
        "{} and {}.",
        counted(board.land_count(), "land tile"),
        counted(ports.len(), "port")
    );
    if board.land_count() <= MOST_TILES_READ {
        for (index, row) in board.rows().iter().enumerate() {
            let names: Vec<String> = board.slot_list()[row.tiles.clone()]
                .iter()
                .filter_map(|&slot| name(slot))
                .collect();
            if !names.is_empty() {
                words += &format!(" Row {}: {}.", index + 1, names.join(", "));
            }
        }
    }
    if let Some((blocker, hex)) = picture.blocker {
        let subject = match blocker {
            Blocker::Robber => "The robber is",
            Blocker::Geese => "The geese are",
        };
        words += &format!(" {subject} at {}.", board.place(hex));
    }
    for &(piece, colour) in &picture.pieces {
        if let Piece::Tower(id) = piece
            && board.topology().corner(id).is_some()
        {
            words += &format!(" {colour} has a tower by {}.", board.corner_in_words(id));
        }
    }
    words
}

fn name(slot: Slot) -> Option<String> {
    let article = match (slot.port_side(), slot.trade()) {
        (None, _) => slot.is_land().then_some("")?,
        (_, None) => "an ",
        (_, Some(_)) => "a ",
    };
    Some(format!("{article}{}", slot.in_words()))
}
