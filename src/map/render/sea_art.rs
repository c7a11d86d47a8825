//! The artwork of Seafarers: fog, the sea that ships sail, zones and the pirate.
//!
//! A picture defines only what it shows of this, so that other boards' pictures don't grow.

use std::fmt::Write;

use super::geometry::{centre_of, hex_outline, scaled};
use super::layer::Layer;
use super::theme::{Palette, TerrainColours};
use crate::base::hex::Direction;
use crate::map::board::{Template, Terrain};

/// What lies over a tile of sea, to show its edges and that it is no gap.
pub(super) fn lane(palette: &Palette) -> String {
    let (Palette { wave, lane: [fill, line], .. }, outline) = (palette, hex_outline());
    format!(
        r#"<path d="{outline}" fill="{wave}" fill-opacity="{fill}" stroke="{wave}" stroke-opacity="{line}" stroke-width="1.5"/>"#
    )
}

/// Banks of cloud. It has no shore, since it may be sea.
pub(super) fn fog(palette: &Palette) -> String {
    const FACE: &str = "M0-58 50.5-29V29L0 58-50.5 29V-29Z";
    const CLOUD: &str =
        "M-22 10a9 9 0 0 1-1-18a11 11 0 0 1 15-7a13 13 0 0 1 24 6a9.5 9.5 0 0 1 5 19z";
    const WISPS: &str = "M-42 6h16M-20 6h5M24-6h18M-22 36h26M10 36h10M-9 44h18M-10-42h20";
    let TerrainColours { sky, far, main, shade, line, .. } = palette.of(Terrain::Fog);
    format!(
        r#"<g stroke="{line}" stroke-linejoin="round" stroke-linecap="round"><path d="{FACE}" fill="{sky}" stroke-width="1.3"/><path d="{WISPS}" stroke="{shade}" stroke-width="3"/><path d="{CLOUD}" transform="translate(-12 -16)" fill="{far}"/><path d="{CLOUD}" transform="translate(8 15)scale(-1.2 1.2)" fill="{main}"/></g>"#
    )
}

/// A black ship under a skull, with a pale rim so that it shows on dark water.
pub(super) fn pirate([x, y]: [i64; 2], scale: f64) -> String {
    const HULL: &str = "M-27 6h11l2 5h27l4-4h12q-5 18-19 18h-20q-14 0-17-19z";
    const SAIL: &str = "M-17-23q17-4 34 0q-5 14 1 28q-18-3-36 0q6-14 1-28z";
    const MAST: &str = "M-1 11V-35l15 3.5-13 3.5V11z";
    format!(
        r##"<g transform="translate({x} {y})scale({scale})" fill="#2c2d35" stroke-linejoin="round" stroke-linecap="round"><path d="{MAST}{SAIL}{HULL}" stroke="#f3efe6" stroke-width="3"/><path d="{MAST}"/><path d="{SAIL}"/><path d="{HULL}"/><path d="M-8-6 8-1M8-6-8-1M-9 17h.1M0 17h.1M9 17h.1" stroke="#f3efe6" stroke-width="2"/><path d="M-3-7v-2.5a6 6 0 1 1 6 0v2.5z" fill="#f3efe6"/><path d="M-2.3-14.5h.1M2.2-14.5h.1" stroke="#2c2d35" stroke-width="3"/></g>"##
    ) + "\n"
}

/// A small letter on each tile of a zone, and a dotted line where two zones meet on land.
pub(super) fn zones(board: &Template, layer: &mut Layer) {
    let Palette { token, token_rim, ink, text, .. } = layer.palette;
    let mut borders = String::new();
    for (hex, slot) in board.slots() {
        let zone = board.zone(hex);
        let Some(letter) = zone.letter() else { continue };
        let [x, y] = centre_of(hex);
        let (x, y) = (x + 34, y + 22);
        let _ = writeln!(
            layer.svg,
            r#"<circle class="zone" cx="{x}" cy="{y}" r="8" fill="{token}" fill-opacity=".85" stroke="{token_rim}" stroke-width=".8"/>"#
        );
        layer.figure(letter, [x, y + 4], &format!(r#" font-size="11" fill="{ink}""#));
        // Of two zones with letters, the later draws their border.
        let is_border = |&side: &Direction| {
            let next = hex.step(side);
            slot.is_land() && board.is_land(next) && board.zone(next).letter() < Some(letter)
        };
        for side in Direction::ALL.into_iter().filter(is_border) {
            let [[x, y], [to_x, to_y]] = hex.edge(side).ends().map(|end| scaled(end.point()));
            let _ = write!(borders, "M{x} {y}L{to_x} {to_y}");
        }
    }
    if !borders.is_empty() {
        let _ = writeln!(
            layer.svg,
            r#"<path class="border" d="{borders}" stroke="{text}" stroke-width="2.6" stroke-dasharray="0 6" stroke-linecap="round"/>"#
        );
    }
}
