//! A board in words, for screen readers.

use super::overlay::{Blocker, Piece};
use super::picture::Picture;
use crate::base::text::counted;
use crate::map::board::{Colour, Slot, Zone};

/// Past this many land tiles, nobody would listen to them all.
const MOST_TILES_READ: usize = 120;

pub(super) fn description(picture: &Picture<'_>) -> String {
    let board = picture.board;
    let mut words = format!(
        "{} and {}.",
        counted(board.land_count(), "land tile"),
        counted(board.ports().count(), "port")
    );
    let fog = board.stack().len();
    if fog > 0 {
        words += &format!(" Fog hides {}.", counted(fog, "more tile"));
    }
    if board.land_count() + fog <= MOST_TILES_READ {
        for (index, row) in board.rows().iter().enumerate() {
            let names: Vec<String> = row
                .tiles
                .clone()
                .filter_map(|at| name(board.slot_list()[at], board.zone_at(at)))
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
    if let Some(hex) = picture.pirate {
        words += &format!(" The pirate is at {}.", board.place(hex));
    }
    for &colour in Colour::ALL {
        let is_own_ship = |&&(piece, owner): &&(Piece, Colour)| {
            owner == colour
                && matches!(piece, Piece::Ship(id) if board.topology_at_sea().edge(id).is_some())
        };
        match picture.pieces.iter().filter(is_own_ship).count() {
            0 => {}
            ships => words += &format!(" {colour} has {}.", counted(ships, "ship")),
        }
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

fn name(slot: Slot, zone: Zone) -> Option<String> {
    let article = match (slot.port_side(), slot.trade()) {
        (None, _) => (slot.is_land() || slot == Slot::FOG).then_some("")?,
        (_, None) => "an ",
        (_, Some(_)) => "a ",
    };
    let zone = zone.letter().map(|letter| format!(" in zone {letter}")).unwrap_or_default();
    Some(format!("{article}{}{zone}", slot.in_words()))
}
