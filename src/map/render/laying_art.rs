//! What helps to lay a board from its box: the frame's joints, and the tokens' letters.

use std::fmt::Write;

use super::art::TOKEN_DROP;
use super::geometry::{centre_of, scaled};
use super::layer::Layer;
use super::theme::Palette;
use crate::map::tabletop::{Shore, Spiral};

/// A line with a tab in it, from the coast to the rim, and the number of the piece that follows.
pub(super) fn joints(starts: &[Shore], layer: &mut Layer) {
    let ink = layer.palette.wave;
    for (shore, number) in starts.iter().zip(1..) {
        let side = shore.side as usize;
        let [x, y] = scaled(shore.land.corners()[side].point());
        let _ = writeln!(
            layer.svg,
            r#"<g class="joint" transform="translate({x} {y})rotate({})" fill="none" stroke="{ink}" stroke-width="2.2"><path d="M0-13V-30h-3a7 7 0 1 1 0-7h3V-62" stroke-linecap="round" stroke-linejoin="round"/><circle cx="17" cy="-67" r="10.5" stroke-width="1.4"/><text transform="translate(17 -67)rotate(-{0})" y="5" font-size="14" fill="{ink}" stroke="none">{number}</text></g>"#,
            60 * side
        );
    }
}

/// Each token's letter, and an arrow from the tile on which the spiral starts.
pub(super) fn letters(spiral: &Spiral, layer: &mut Layer) {
    let Palette { token, ink, .. } = layer.palette;
    for (index, &(hex, letter)) in spiral.letters.iter().enumerate() {
        let [x, y] = centre_of(hex);
        let (x, y) = (x + 30, y + TOKEN_DROP - 9);
        let [fill, text] = if index == 0 { [ink, token] } else { [token, ink] };
        let _ = writeln!(
            layer.svg,
            r#"<circle cx="{x}" cy="{y}" r="11" fill="{fill}" stroke="{text}"/>"#
        );
        layer.figure(letter, [x, y + 5], &format!(r#" font-size="14" fill="{text}""#));
    }
    let [from, to] = [spiral.path[0], spiral.path[1]];
    let side = from.neighbours().iter().position(|&next| next == to).unwrap_or(0);
    let ([x, y], [to_x, to_y]) = (centre_of(from), centre_of(to));
    let _ = writeln!(
        layer.svg,
        r#"<path class="start" transform="translate({} {})rotate({})" d="M-4 12V-1h-7L0-15 11-1H4V12z" fill="{ink}" stroke="{token}" stroke-width="1.6" stroke-linejoin="round"/>"#,
        (x + to_x) / 2,
        (y + to_y) / 2,
        60 * side + 30
    );
}
