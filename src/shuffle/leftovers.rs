//! The box of pieces for any number of land tiles. For 19 and 30 it is the official one.

use crate::balance::land::PackedTile;
use crate::board::{Resource, Trade};

/// What the holes of a template take, in the order in which the pieces are dealt.
pub(super) struct Leftovers {
    pub deserts: usize,
    pub terrain: Vec<u8>,
    pub numbers: Vec<u8>,
}

pub(super) fn for_land(written: &[PackedTile]) -> Leftovers {
    use Resource::{Brick, Lumber, Ore, Sheep, Wheat};
    let count = |is_counted: fn(&PackedTile) -> bool| {
        written.iter().filter(|piece| is_counted(piece)).count()
    };
    let deserts_in_set = (2 * written.len().saturating_sub(8) + 11) / 22;
    let deserts_left = deserts_in_set.saturating_sub(count(|&piece| piece == PackedTile::DESERT));
    let deserts = deserts_left.min(count(|&piece| piece == PackedTile::NONE));

    let terrain =
        [Lumber, Sheep, Wheat, Brick, Ore].map(|resource| resource as u8).into_iter().cycle();
    let terrain_holes = count(|piece| piece.terrain == PackedTile::NONE.terrain) - deserts;
    let tokens = [5, 9, 4, 10, 6, 8, 3, 11, 2, 12];
    let numbers = tokens.into_iter().take(8).chain(tokens.into_iter().cycle());
    let number_holes = count(|piece| piece.number == PackedTile::NONE.number) - deserts;
    Leftovers {
        deserts,
        terrain: left_over(terrain, written.iter().map(|piece| piece.terrain), terrain_holes),
        numbers: left_over(numbers, written.iter().map(|piece| piece.number), number_holes),
    }
}

pub(super) fn for_ports(written: &[Option<Trade>]) -> Vec<Trade> {
    use Resource::{Brick, Lumber, Ore, Sheep, Wheat};
    let (any, own) = (Trade::ANY, Trade::two_for_one);
    let order = [any, own(Sheep), any, own(Lumber), any, own(Brick), any, own(Ore), own(Wheat)];
    let holes = written.iter().filter(|trade| trade.is_none()).count();
    left_over(order.into_iter().cycle(), written.iter().flatten().copied(), holes)
}

/// The first `holes` pieces of an endless deal that the author has not placed already.
fn left_over<T: PartialEq>(
    deal: impl Iterator<Item = T>,
    written: impl Iterator<Item = T>,
    holes: usize,
) -> Vec<T> {
    let mut written: Vec<T> = written.collect();
    let is_unplaced = |piece: &T| {
        let placed = written.iter().position(|other| other == piece);
        placed.map(|at| written.swap_remove(at)).is_none()
    };
    deal.filter(is_unplaced).take(holes).collect()
}
