//! The order in which Catanatron lays its tiles, and so numbers their corners.

use crate::base::hex::Hex;
use crate::base::order::Order;
use crate::map::board::Template;

/// Every hex with its position from the centre of the land: the centre first, then each ring
/// clockwise from its eastern tile.
pub(super) fn from_the_centre(board: &Template) -> Vec<(Hex, Hex)> {
    let centre = board.centre();
    let mut hexes: Vec<(Hex, Hex)> =
        board.slots().map(|(hex, _)| (hex, hex.minus(centre))).collect();
    hexes.order_by_key(|&(_, at)| {
        let mut sectors = (0..6).map(|sector| (sector, at.turned(6 - sector)));
        (
            at.ring(),
            sectors
                .find(|(_, back)| back.q > 0 && back.r >= 0)
                .map(|(sector, back)| (sector, back.r)),
        )
    });
    hexes
}

/// Whether the land is a hexagon of 7 or 19 tiles. Catanatron knows which corners are neighbours
/// from its base map alone, and those two are numbered as that map is.
pub(super) fn fits_catanatron(board: &Template) -> bool {
    let centre = board.centre();
    let is_inner = |(hex, _): (Hex, _)| hex.minus(centre).ring() <= 1;
    board.is_base_hexagon() || board.land_count() == 7 && board.land().all(is_inner)
}
