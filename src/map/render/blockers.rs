//! Where the robber, the geese and the pirate stand on a tile.

use super::geometry::centre_of;
use super::layer::{Layer, OnHex};
use super::overlay::Blocker;
use super::picture::Picture;
use super::theme::Theme;
use super::{art, sea_art};
use crate::base::hex::Hex;
use crate::map::board::{Slot, Template};

/// How far to either side of a token the geese are.
const ROUND_A_TOKEN: i64 = 32;

fn has_token(board: &Template, hex: Hex) -> bool {
    board.get(hex).and_then(Slot::number).is_some()
}

/// Beside a token, so that the number can still be read.
fn robbers_stand(board: &Template, hex: Hex) -> [i64; 2] {
    let [x, y] = centre_of(hex);
    if has_token(board, hex) { [x - 30, y + 2] } else { [x + 2, y + 16] }
}

/// With its scale. It lies behind a port's sign, so that the trade can still be read.
fn pirates_stand(board: &Template, hex: Hex) -> ([i64; 2], f64) {
    let [x, y] = centre_of(hex);
    let port = board.get(hex).and_then(Slot::port_side).map(|side| centre_of(hex.step(side)));
    port.map_or(([x, y + 4], 1.1), |[to_x, to_y]| {
        ([x - (to_x - x) * 3 / 8, y - (to_y - y) * 3 / 8], 0.8)
    })
}

pub(super) fn draw(picture: &Picture<'_>, layer: &mut Layer) {
    let board = picture.board;
    match picture.blocker {
        Some((Blocker::Robber, hex)) => {
            let (stand, place) = (robbers_stand(board, hex), OnHex("robber", hex));
            layer.stamp_with("robber", stand, format_args!("{place}"));
        }
        Some((Blocker::Geese, hex)) => {
            let [x, y] = centre_of(hex);
            let (drop, reach) = if has_token(board, hex) { (0, ROUND_A_TOKEN) } else { (16, 19) };
            let geese = art::geese(layer.palette, [x, y + drop], reach);
            layer.group(format_args!("{}", OnHex("geese", hex)), |layer| layer.svg += &geese);
        }
        None => {}
    }
    if let Some(hex) = picture.pirate {
        let (stand, scale) = pirates_stand(board, hex);
        let pirate = sea_art::pirate(stand, scale);
        layer.group(format_args!("{}", OnHex("pirate", hex)), |layer| layer.svg += &pirate);
    }
}

/// For a page that moves them: an SVG with a `robber` and a `pirate`, which uses the picture's art.
pub(crate) fn loose_figures(theme: Theme, are_geese: bool) -> String {
    let robber = match are_geese {
        true => art::geese(theme.palette(), [0, 0], ROUND_A_TOKEN),
        false => format!(r##"<use href="#{theme}-robber"/>"##),
    };
    let pirate = sea_art::pirate([0, 0], 0.95);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg"><g id="robber">{robber}</g><g id="pirate">{pirate}</g></svg>"#
    )
}

/// Where such a figure goes on a tile.
pub(crate) fn stand_on(board: &Template, hex: Hex, are_geese: bool) -> [i64; 2] {
    match board.get(hex).is_some_and(Slot::is_land) {
        true if are_geese => centre_of(hex),
        true => robbers_stand(board, hex),
        false => pirates_stand(board, hex).0,
    }
}
