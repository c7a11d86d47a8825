//! Pieces for a tile whose author has not said which.

use crate::base::hex::Hex;
use crate::map::balance::Rule;
use crate::map::board::{Number, Resource, Slot, Template, Terrain, Zone};

fn neighbours(board: &Template, at: Hex) -> impl Iterator<Item = Slot> {
    at.neighbours().into_iter().filter_map(|hex| board.get(hex))
}

/// The rarest that no neighbour has.
pub(super) fn resource(board: &Template, at: Hex) -> Resource {
    let cost = |&resource: &Resource| {
        let is_it = |slot: Slot| slot.resource() == Some(resource);
        (neighbours(board, at).any(is_it), board.land().filter(|&(_, slot)| is_it(slot)).count())
    };
    Resource::ALL.iter().copied().min_by_key(cost).unwrap_or(Resource::Lumber)
}

/// The rarest that may touch its neighbours. A set has half as many 2s and 12s as the rest.
/// Gold is rich enough without a red one.
pub(super) fn number(board: &Template, at: Hex, terrain: Terrain) -> Option<Number> {
    let cost = |&number: &Number| {
        let clashes = |other: Number| Rule::ALL.iter().any(|rule| rule.parts(number, other));
        let copies = board.land().filter(|(_, slot)| slot.number() == Some(number)).count();
        let plenty = if number.pips() == 1 { 2 * copies } else { copies };
        (
            neighbours(board, at).filter_map(Slot::number).any(clashes),
            plenty,
            number.pips().abs_diff(3),
        )
    };
    let suits = |number: &Number| terrain != Terrain::Gold || !number.is_red();
    (2..=12).filter_map(Number::new).filter(suits).min_by_key(cost)
}

/// That of the land beside it, if that is all in one.
pub(super) fn zone(board: &Template, at: Hex) -> Zone {
    let land = at.neighbours().into_iter().filter(|&hex| board.is_land(hex));
    let mut zones = land.map(|hex| board.zone(hex));
    zones.next().filter(|&first| zones.all(|zone| zone == first)).unwrap_or(Zone::HOME)
}
