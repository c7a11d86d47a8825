//! Pieces, marks, heat and ids in an SVG picture.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::geometry::{centre_of, scaled};
use super::layer::Layer;
use super::overlay::{Heat, Piece};
use super::picture::Picture;
use crate::base::hex::{Edge, Hex};
use crate::base::text::printable;
use crate::map::board::{Colour, CornerId, EdgeId};

const DARK: &str = "#1c1c22";
const LIGHT: &str = "#fff";
const MARK: &str = "#d4006a";

pub(super) fn draw(picture: &Picture<'_>, layer: &mut Layer) {
    let corner = |id: CornerId| Some(scaled(picture.topology().corner(id)?.point()));
    let ends_of = |edge: Edge| edge.ends().map(|end| scaled(end.point()));
    let ends = |id: EdgeId| picture.topology().edge(id).map(ends_of);
    marks(picture, layer);
    for &(piece, colour) in &picture.pieces {
        let (kind, id, ends, draw): (_, _, _, fn(_, _, &mut Layer)) = match piece {
            Piece::Road(id) => ("road", id, ends(id), road),
            Piece::Ship(id) => {
                ("ship", id, picture.board.topology_at_sea().edge(id).map(ends_of), ship)
            }
            _ => continue,
        };
        let Some(ends) = ends else { continue };
        layer.group(
            format_args!(r#" class="piece {kind}" data-edge="{id}" data-colour="{colour}""#),
            |layer| draw(ends, colour, layer),
        );
    }
    for &(piece, colour) in &picture.pieces {
        let (kind, id, outline) = match piece {
            Piece::Settlement(id) => ("settlement", id, "m0-15 12 10v16h-24v-16z"),
            Piece::City(id) => ("city", id, "m-8-21 10 9v6h16v19h-36v-25z"),
            Piece::Tower(id) => {
                ("tower", id, "m-14-22h7v6h4v-6h6v6h4v-6h7v11l-4 4v21l4 7h-28l4-7v-20l-4-4z")
            }
            Piece::Road(_) | Piece::Ship(_) => continue,
        };
        let Some(at) = corner(id) else { continue };
        layer.group(
            format_args!(r#" class="piece {kind}" data-corner="{id}" data-colour="{colour}""#),
            |layer| building(at, outline, colour, layer),
        );
    }
    for [a, b] in picture.rings.iter().filter_map(|&[a, b]| Some([corner(a)?, corner(b)?])) {
        let [x, y] = [0, 1].map(|axis| (a[axis] + b[axis]) / 2);
        for (colour, width) in [(DARK, 10), (LIGHT, 5)] {
            let _ = writeln!(
                layer.svg,
                r#"<circle cx="{x}" cy="{y}" r="32" fill="none" stroke="{colour}" stroke-width="{width}"/>"#
            );
        }
    }
    for spot in &picture.heat {
        let (id, Some(at)) = (spot.corner, corner(spot.corner)) else { continue };
        layer.group(format_args!(r#" class="heat" data-corner="{id}""#), |layer| {
            heat(at, spot, layer)
        });
    }
    // Under a heat map, the ids move up out of its way.
    let lift = if picture.heat.is_empty() { 0 } else { 20 };
    for (id, [x, y]) in picture.corner_ids.iter().filter_map(|&id| Some((id, corner(id)?))) {
        badge([x, y - lift], &id.to_string(), [DARK, LIGHT], 9, layer);
    }
    for (id, [a, b]) in picture.edge_ids.iter().filter_map(|&id| Some((id, ends(id)?))) {
        badge([(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], &id.to_string(), [LIGHT, DARK], 3, layer);
    }
}

/// A colour's fill, and the ink that can be read on it.
pub(crate) fn paint(colour: Colour) -> [&'static str; 2] {
    match colour {
        Colour::Red => ["#d62828", LIGHT],
        Colour::Blue => ["#1f5fd0", LIGHT],
        Colour::Orange => ["#ff9420", DARK],
        Colour::White => ["#fafafa", DARK],
        Colour::Green => ["#17803a", LIGHT],
        Colour::Purple => ["#7a3cc0", LIGHT],
        Colour::Yellow => ["#ffe433", DARK],
        Colour::Cyan => ["#5ee3f0", DARK],
        Colour::Magenta => ["#f06ad0", DARK],
        Colour::Teal => ["#0b6e72", LIGHT],
    }
}

fn label([x, y]: [i64; 2], text: &str, size: i64, ink: &str, layer: &mut Layer) {
    let text = svg::node::Text::new(printable(text));
    let baseline = y + size * 3 / 8;
    let _ = writeln!(
        layer.svg,
        r#"<text x="{x}" y="{baseline}" font-size="{size}" fill="{ink}">{text}</text>"#
    );
}

fn badge([x, y]: [i64; 2], text: &str, [fill, ink]: [&str; 2], radius: i64, layer: &mut Layer) {
    let half = 5 + 7 * text.chars().count().max(1) as i64 / 2;
    let (left, top, width) = (x - half, y - 9, 2 * half);
    let _ = writeln!(
        layer.svg,
        r#"<rect x="{left}" y="{top}" width="{width}" height="18" rx="{radius}" fill="{fill}" stroke="{ink}"/>"#
    );
    label([x, y], text, 12, ink, layer);
}

/// Each marked tile, with the first few of its labels.
pub(super) fn labels_by_tile(picture: &Picture<'_>) -> BTreeMap<Hex, String> {
    let mut tiles: BTreeMap<Hex, Vec<&str>> = BTreeMap::new();
    for mark in &picture.marks {
        tiles
            .entry(mark.hex)
            .or_default()
            .extend(Some(mark.label.as_str()).filter(|label| !label.is_empty()));
    }
    tiles.into_iter().map(|(hex, labels)| (hex, labels[..labels.len().min(4)].join(","))).collect()
}

fn marks(picture: &Picture<'_>, layer: &mut Layer) {
    let tiles = labels_by_tile(picture);
    for [x, y] in tiles.keys().map(|&hex| centre_of(hex)) {
        for (colour, width) in [(LIGHT, 8), (MARK, 4)] {
            let _ = writeln!(
                layer.svg,
                r#"<path d="M{x} {y}m0-54 47 27v54l-47 27-47-27v-54z" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linejoin="round"/>"#
            );
        }
    }
    for (&hex, labels) in tiles.iter().filter(|(_, labels)| !labels.is_empty()) {
        let [x, y] = centre_of(hex);
        badge([x, y - 48], labels, [MARK, LIGHT], 9, layer);
    }
}

fn road([a, b]: [[i64; 2]; 2], colour: Colour, layer: &mut Layer) {
    let [fill, ink] = paint(colour);
    let part = |sixths: i64| [0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * sixths / 6);
    let ([x, y], [to_x, to_y]) = (part(1), part(5));
    for (stroke, width) in [(DARK, 13), (fill, 10)] {
        let _ = writeln!(
            layer.svg,
            r#"<path d="M{x} {y}L{to_x} {to_y}" stroke="{stroke}" stroke-width="{width}" stroke-linecap="round"/>"#
        );
    }
    label(part(3), &colour.initial().to_string(), 9, ink, layer);
}

/// Upright, on a thin line that shows its edge and joins it to the next.
fn ship([[x, y], [to_x, to_y]]: [[i64; 2]; 2], colour: Colour, layer: &mut Layer) {
    let [fill, ink] = paint(colour);
    for (stroke, width) in [(DARK, 5), (fill, 3)] {
        let _ = writeln!(
            layer.svg,
            r#"<path d="M{x} {y}L{to_x} {to_y}" stroke="{stroke}" stroke-width="{width}" stroke-linecap="round"/>"#
        );
    }
    let [x, y] = [(x + to_x) / 2, (y + to_y) / 2];
    let _ = writeln!(
        layer.svg,
        r#"<g transform="translate({x} {y})" stroke="{DARK}" stroke-width="1.6" stroke-linejoin="round"><path d="M-2 0v-21q13 7 15 18h-15M-2-17l-10 14h10" fill="{LIGHT}"/><path d="M-18 0h36q-3 13-11 13h-14q-8 0-11-13z" fill="{fill}"/></g>"#
    );
    label([x, y + 7], &colour.initial().to_string(), 10, ink, layer);
}

fn building([x, y]: [i64; 2], outline: &str, colour: Colour, layer: &mut Layer) {
    let [fill, ink] = paint(colour);
    let _ = writeln!(
        layer.svg,
        r#"<path d="M{x} {y}{outline}" fill="{fill}" stroke="{DARK}" stroke-width="2" stroke-linejoin="round"/>"#
    );
    label([x, y + 3], &colour.initial().to_string(), 14, ink, layer);
}

/// Hotter is both darker and larger, so that it reads without colour.
fn heat([x, y]: [i64; 2], spot: &Heat, layer: &mut Layer) {
    const RAMP: [&str; 7] =
        ["#ffffff", "#fff3c4", "#fed976", "#fd9d43", "#e0452a", "#ad1028", "#66001f"];
    let step = (spot.level * 6.0).round() as usize;
    let _ = writeln!(
        layer.svg,
        r#"<circle cx="{x}" cy="{y}" r="{}" fill="{}" stroke="{DARK}"/>"#,
        10 + step,
        RAMP[step]
    );
    label(
        [x, y],
        &spot.label,
        11 + step as i64 * 2 / 3,
        if step >= 4 { LIGHT } else { DARK },
        layer,
    );
}
