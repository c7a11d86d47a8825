//! The SVG document: sea, shore, tiles, tokens and ports, with a heading and a foot.
//!
//! What there is one of is built with the svg crate. What there may be 50,000 of is written
//! straight into text, since a tree of that many elements takes several times the memory.

use std::fmt::Write;

use svg::node::Blob;
use svg::node::element::{Definitions, Description, Group, Rectangle, Text, Title, Use};
use svg::{Document, Node};

use super::art::{self, TOKEN_DROP};
use super::geometry::{Area, centre_of, scaled};
use super::layer::{Data, Layer, OnHex};
use super::picture::Picture;
use super::theme::Palette;
use super::{blockers, chart, describe, laying_art, overlay_art, sea_art};
use crate::base::hex::{Direction, Hex};
use crate::base::text::printable;
use crate::map::board::{Colour, PortPair, Slot, Template, Terrain, Trade};

const FONTS: &str = "'Noto Sans', 'Segoe UI', Helvetica, Arial, sans-serif";
/// The width that headings and feet are laid out for. They scale with the picture.
pub(super) const PAGE_WIDTH: i64 = 744;
const HEADING_HEIGHT: i64 = 68;
const NOTE_HEIGHT: i64 = 23;

impl Picture<'_> {
    /// A self-contained SVG file.
    pub fn svg(&self) -> String {
        document(self).to_string() + "\n"
    }

    /// For one page: an SVG whose art has this `id`, and a short one that shows that art again.
    pub(super) fn svg_and_copy(&self, id: &str) -> [String; 2] {
        let mut whole = document(self);
        // The title and the description come first.
        let parts = whole.get_children_mut().map(|parts| parts.split_off(2)).unwrap_or_default();
        let art = parts.into_iter().fold(Group::new().set("id", id), Group::add);
        let copy = whole.clone().add(Use::new().set("href", format!("#{id}")));
        [whole.add(art), copy].map(|document| document.to_string() + "\n")
    }
}

fn document(picture: &Picture<'_>) -> Document {
    let (theme, palette) = (picture.theme, picture.theme.palette());
    let has_foot =
        !(picture.charts.is_empty() && picture.legend.is_empty() && picture.notes.is_empty());
    let sea = Area::of(picture.board, picture.is_at_sea).widened_to(if has_foot { 520 } else { 0 });
    let scale = sea.width as f64 / PAGE_WIDTH as f64;
    let on_page = |group: Group, top: i64| {
        group.set("transform", format!("translate({} {top})scale({scale:.4})", sea.left))
    };
    let (foot, foot_height) = foot(picture, palette);
    let [above, below] = [if picture.title.is_some() { HEADING_HEIGHT } else { 0 }, foot_height]
        .map(|height| (height * sea.width + PAGE_WIDTH - 1) / PAGE_WIDTH);
    let whole = Area { top: sea.top - above, height: sea.height + above + below, ..sea };

    let title = printable(picture.title.as_deref().unwrap_or("Catan board"));
    let mut document = Document::new()
        .set("viewBox", format!("{} {} {} {}", whole.left, whole.top, whole.width, whole.height))
        .set("role", "img")
        .set("font-family", FONTS)
        .set("font-weight", "bold")
        .set("text-anchor", "middle")
        .add(Title::new(title.as_ref()))
        .add(Description::new().add(svg::node::Text::new(describe::description(picture))))
        .add(Definitions::new().add(Blob::new(art::definitions(picture))));
    if above + below > 0 {
        document.append(rectangle(whole).set("fill", palette.paper));
    }
    document.append(rectangle(sea).set("fill", format!("url(#{theme}-deep)")));
    document.append(Blob::new(board(picture)));
    if picture.title.is_some() {
        let size = (1_150 / title.chars().count().max(1)).clamp(9, 30);
        let heading = Text::new(title).set("x", PAGE_WIDTH / 2).set("y", 45).set("font-size", size);
        document.append(on_page(Group::new().set("fill", palette.text).add(heading), whole.top));
    }
    if has_foot {
        document.append(on_page(foot, sea.top + sea.height));
    }
    document
}

fn rectangle(area: Area) -> Rectangle {
    Rectangle::new()
        .set("x", area.left)
        .set("y", area.top)
        .set("width", area.width)
        .set("height", area.height)
}

/// The charts, the legend and the notes, and their height.
fn foot(picture: &Picture<'_>, palette: &Palette) -> (Group, i64) {
    const LONGEST_LINE: usize = 86;
    let mut foot = Group::new()
        .set("fill", palette.text)
        .set("font-size", 15)
        .set("font-weight", "normal")
        .set("text-anchor", "start");
    let mut height = chart::draw(&picture.charts, palette, &mut foot);
    height += legend(&picture.legend, height, palette, &mut foot);
    let mut lines: Vec<String> = Vec::new();
    for note in &picture.notes {
        lines.push(String::new());
        for word in printable(note).split_inclusive(' ') {
            match lines.last_mut() {
                Some(line) if line.len() + word.len() <= LONGEST_LINE => line.push_str(word),
                _ => lines.push(word.to_owned()),
            }
        }
    }
    height += if lines.is_empty() { 0 } else { 10 };
    for line in lines {
        height += NOTE_HEIGHT;
        foot.append(Text::new(line).set("x", 32).set("y", height));
    }
    (foot, if height > 0 { height + 22 } else { 0 })
}

/// Draws it in two columns below `top`, and gives its height.
fn legend(players: &[(Colour, String)], top: i64, palette: &Palette, foot: &mut Group) -> i64 {
    const ROW_HEIGHT: i64 = 28;
    for ((colour, label), at) in players.iter().zip(0..) {
        let (left, top) = (32 + at % 2 * (PAGE_WIDTH / 2 - 24), top + 18 + at / 2 * ROW_HEIGHT);
        let swatch = rectangle(Area { left, top, width: 18, height: 18 }).set("rx", 4);
        foot.append(swatch.set("fill", overlay_art::paint(*colour)[0]).set("stroke", palette.text));
        let size = (540 / label.chars().count().max(1)).clamp(6, 15);
        let label = Text::new(printable(label)).set("font-size", size);
        foot.append(label.set("x", left + 28).set("y", top + 14));
    }
    players.len().div_ceil(2) as i64 * ROW_HEIGHT + if players.is_empty() { 0 } else { 4 }
}

fn board(picture: &Picture<'_>) -> String {
    let (board, mut layer) = (picture.board, Layer::new(picture.theme));
    for (hex, slot) in board.slots().filter(|(_, slot)| slot.is_sea()) {
        if board.is_frame(hex) {
            continue;
        }
        if picture.is_at_sea {
            layer.stamp("lane", centre_of(hex));
        }
        tile(if slot.port_side().is_some() { "harbour" } else { "sea" }, hex, slot, &mut layer);
    }
    shore(board, &mut layer);
    for (hex, _) in board.slots().filter(|&(_, slot)| slot == Slot::FOG) {
        tile("fog", hex, Slot::FOG, &mut layer);
    }
    laying_art::joints(&picture.joints, &mut layer);
    for (hex, slot) in board.land() {
        tile(slot.terrain().map_or("hole", Terrain::name), hex, slot, &mut layer);
    }
    // A click on a token or a letter goes through to its tile.
    layer.svg += "<g pointer-events=\"none\">";
    let _ = writeln!(layer.svg, r#"<g font-size="23" fill="{}">"#, layer.palette.ink);
    let red = format!(r#" fill="{}" font-size="25""#, layer.palette.red);
    for (hex, slot) in board.slots() {
        match (slot.port_side(), slot.pair()) {
            (_, Some(pair)) => two_ports(hex, pair, &mut layer),
            (Some(side), _) => port(hex, side, slot.trade(), &mut layer, |layer| {
                sign(centre_of(hex), slot.trade(), layer);
            }),
            _ => token(hex, slot, &red, &mut layer),
        }
    }
    layer.svg += "</g>\n";
    if board.has_zones() {
        sea_art::zones(board, &mut layer);
    }
    picture.spiral.iter().for_each(|spiral| laying_art::letters(spiral, &mut layer));
    layer.svg += "</g>\n";
    blockers::draw(picture, &mut layer);
    overlay_art::draw(picture, &mut layer);
    layer.svg
}

fn tile(art: &str, hex: Hex, slot: Slot, layer: &mut Layer) {
    let terrain = Data("terrain", slot.terrain().map(Terrain::name));
    let (place, number) = (OnHex("tile", hex), Data("number", slot.number()));
    layer.stamp_with(art, centre_of(hex), format_args!("{place}{terrain}{number}"));
}

/// Its piers, and the sign that `draw` adds.
fn port(
    hex: Hex,
    side: Direction,
    trade: Option<Trade>,
    layer: &mut Layer,
    draw: impl FnOnce(&mut Layer),
) {
    let (place, facing) = (OnHex("port", hex), Data("side", Some(side.code())));
    let resource = Data("resource", trade.and_then(Trade::resource));
    let ratio = Data("ratio", trade.map(Trade::ratio));
    layer.group(
        format_args!(r#"{place}{facing}{resource}{ratio} pointer-events="auto""#),
        |layer| {
            piers(hex, side, layer);
            draw(layer);
        },
    );
}

fn shore(board: &Template, layer: &mut Layer) {
    let mut path = String::new();
    for (hex, _) in board.land() {
        for side in Direction::ALL.into_iter().filter(|&side| !board.is_land(hex.step(side))) {
            let [[x, y], [to_x, to_y]] = hex.edge(side).ends().map(|end| scaled(end.point()));
            let _ = write!(path, "M{x} {y}l{} {}", to_x - x, to_y - y);
        }
    }
    // Named after its shape, so that boards of different outlines can share a page.
    let id = path.bytes().fold(0_u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
    let _ = writeln!(
        layer.svg,
        r#"<defs><path id="coast{id:x}" d="{path}" stroke-linecap="round"/></defs>"#
    );
    for (colour, width, opacity) in layer.palette.shore {
        let _ = writeln!(
            layer.svg,
            r##"<use href="#coast{id:x}" stroke="{colour}" stroke-width="{width}" stroke-opacity="{opacity}"/>"##
        );
    }
}

fn token(hex: Hex, slot: Slot, red: &str, layer: &mut Layer) {
    let [x, y] = centre_of(hex);
    if slot == Slot::AnyLand {
        let ink = layer.palette.of(Terrain::Sea).line;
        layer.figure('?', [x, y + 14], &format!(r#" font-size="40" fill="{ink}""#));
    } else if let Some(choices) = slot.choices() {
        let ink = layer.palette.of(Terrain::Sea).line;
        let words = choices.in_words();
        let lines = Vec::from_iter(words.split(" or "));
        let size = 17.min(76 / lines.len() as i64);
        for (line, at) in lines.iter().zip(0..) {
            let drop = size * (2 * at + 2 - lines.len() as i64) / 2 - size / 5;
            let line = if at > 0 { format!("or {line}") } else { (*line).into() };
            layer.figure(line, [x, y + drop], &format!(r#" font-size="{size}" fill="{ink}""#));
        }
    } else if let Some(number) = slot.number() {
        layer.stamp(format_args!("token{}", number.pips()), [x, y + TOKEN_DROP]);
        layer.figure(number, [x, y + TOKEN_DROP + 5], if number.is_red() { red } else { "" });
    } else if slot.is_productive() {
        layer.stamp("token0", [x, y + TOKEN_DROP]);
        layer.figure('?', [x, y + TOKEN_DROP + 8], "");
    }
}

/// Each sign is smaller, and moves away from the other.
fn two_ports(hex: Hex, pair: PortPair, layer: &mut Layer) {
    let (sites, [x, y]) = (pair.sites(), centre_of(hex));
    for [(side, trade), (other, _)] in [sites, [sites[1], sites[0]]] {
        let [own, other] = [side, other].map(|side| centre_of(hex.step(side)));
        let apart = [0, 1].map(|axis| (own[axis] - other[axis]) as f64);
        let [dx, dy] = apart.map(|part| (23.0 * part / apart[0].hypot(apart[1])).round() as i64);
        let (x, y) = (x + dx, y + dy);
        port(hex, side, trade, layer, |layer| {
            layer.group(format_args!(r#" transform="translate({x} {y})scale(.76)""#), |layer| {
                sign([0, 0], trade, layer)
            });
        });
    }
}

fn piers(hex: Hex, side: Direction, layer: &mut Layer) {
    let ([x, y], theme) = (centre_of(hex), layer.theme);
    let angle = 60 * side as i32 - 60;
    let _ = writeln!(
        layer.svg,
        r##"<use href="#{theme}-piers" transform="translate({x} {y})rotate({angle})"/>"##
    );
}

fn sign([x, y]: [i64; 2], trade: Option<Trade>, layer: &mut Layer) {
    let theme = layer.theme;
    layer.stamp("sign", [x, y]);
    let Some(trade) = trade else { return layer.figure('?', [x, y + 8], "") };
    let ratio = format!("{}:1", trade.ratio());
    match trade.resource() {
        Some(resource) => {
            let _ = writeln!(
                layer.svg,
                r##"<use href="#{theme}-{resource}" transform="translate({x} {})scale(.72)"/>"##,
                y - 9
            );
            layer.figure(ratio, [x, y + 20], r#" font-size="15""#);
        }
        None => layer.figure(ratio, [x, y + 8], r#" font-size="22""#),
    }
}
