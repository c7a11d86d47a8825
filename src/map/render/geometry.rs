//! Where things are in an SVG picture. A hex is 104 wide and 120 tall, so all is in whole numbers.

use crate::base::hex::{Hex, Point};
use crate::map::board::{Slot, Template};

pub(super) const HALF_WIDTH: i64 = 52;
pub(super) const QUARTER_HEIGHT: i64 = 30;

pub(crate) fn scaled(point: Point) -> [i64; 2] {
    [point.x * HALF_WIDTH, point.y * QUARTER_HEIGHT]
}

/// The x and y of a hex's centre in the SVG's own coordinates, for drawing more over it.
///
/// ```
/// assert_eq!(mapkey::render::centre_of(mapkey::Hex::new(0, 0)), [0, 0]);
/// ```
pub fn centre_of(hex: Hex) -> [i64; 2] {
    scaled(hex.point())
}

/// The SVG path of the hex whose centre is the origin.
pub const fn hex_outline() -> &'static str {
    "M0-60 52-30V30L0 60-52 30V-30Z"
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Area {
    pub left: i64,
    pub top: i64,
    pub width: i64,
    pub height: i64,
}

impl Area {
    /// Round every tile, with room for the shallows beside the land, and for ships on the rim.
    pub fn of(board: &Template, is_at_sea: bool) -> Self {
        let sea = if is_at_sea || board.has_fog() { [74, 76] } else { [60, 62] };
        let (mut low, mut high) = ([i64::MAX; 2], [i64::MIN; 2]);
        let is_all_gaps = board.slot_list().iter().all(|&slot| slot == Slot::GAP);
        for (hex, slot) in board.slots().filter(|&(_, slot)| slot != Slot::GAP || is_all_gaps) {
            let reach = if slot.is_land() { [112, 116] } else { sea };
            for (axis, centre) in centre_of(hex).into_iter().enumerate() {
                low[axis] = low[axis].min(centre - reach[axis]);
                high[axis] = high[axis].max(centre + reach[axis]);
            }
        }
        Self { left: low[0], top: low[1], width: high[0] - low[0], height: high[1] - low[1] }
    }

    pub fn widened_to(self, width: i64) -> Self {
        let more = (width - self.width).max(0);
        Self { left: self.left - more / 2, width: self.width + more, ..self }
    }
}
