//! The board as text. Colour only adds to it: everything can be read without.
//!
//! ```text
//!        o
//!     .'   '.       o    a corner, or @ with a port
//!   o   ore  (R)    (R)  Red's settlement, [R] a city, or #R# a tower
//!   |    8    r     r    Red's road
//!   o  *****  o     <r>  Red's ship
//!     '.   .'
//!        o
//! ```

use super::canvas::{Canvas, Ink};
use super::overlay::{Blocker, Piece};
use super::overlay_art::labels_by_tile;
use super::picture::{Picture, RenderError};
use crate::base::hex::{Corner, Direction, Edge, Hex};
use crate::base::text::printable;
use crate::map::board::{Colour, Slot, Terrain, Zone};

const MOST_CHARACTERS: i64 = 8_000_000;
const BLACK: u8 = 16;
const WHITE: u8 = 231;
const LINES: Ink = Ink { front: 244, back: 0, is_bold: false };
const WATER: Ink = Ink { front: 31, back: 0, is_bold: false };
const PORT: Ink = Ink::bold(38, 0);
const ID: Ink = Ink::bold(BLACK, 159);

fn centre(hex: Hex) -> [i64; 2] {
    [5 * hex.point().x, 4 * i64::from(hex.r)]
}

fn corner_place(corner: Corner) -> [i64; 2] {
    let point = corner.point();
    [5 * point.x, 4 * point.y.div_euclid(3) + 2 * point.y.rem_euclid(3) - 1]
}

/// Where an edge is, and how it is drawn.
fn edge_place(edge: Edge) -> ([i64; 2], &'static str) {
    let [[x, y], [to_x, to_y]] = edge.ends().map(corner_place);
    let stroke = match to_x - x {
        0 => "|",
        ..0 => ".'",
        _ => "'.",
    };
    ([(x + to_x).div_euclid(2), (y + to_y) / 2], stroke)
}

impl Picture<'_> {
    /// The board for a terminal: plain ASCII, or with `colour` the same in ANSI colours.
    ///
    /// ```
    /// let board: mapkey::Board = "M8".parse()?;
    /// assert!(mapkey::render::Picture::new(&board).text(false)?.contains("ore"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn text(&self, colour: bool) -> Result<String, RenderError> {
        text(self, colour)
    }
}

fn text(picture: &Picture<'_>, colour: bool) -> Result<String, RenderError> {
    let board = picture.board;
    let is_tile = |slot: Slot| slot.is_land() || slot == Slot::FOG;
    let has_ships = picture.pieces.iter().any(|(piece, _)| matches!(piece, Piece::Ship(_)));
    let shows_sea = picture.is_at_sea || has_ships || picture.pirate.is_some();
    let is_water = |slot: Slot| shows_sea && slot.is_sea();
    let is_shown = |slot: Slot| is_tile(slot) || slot.port_side().is_some() || is_water(slot);
    let shown = || board.slots().filter(|&(_, slot)| is_shown(slot));
    let [(left, right), (top, bottom)] = [0, 1].map(|axis| {
        let places = || shown().map(|(hex, _)| centre(hex)[axis]);
        (places().min().unwrap_or(0), places().max().unwrap_or(0))
    });
    let (width, height) = (right - left + 17, bottom - top + 7);
    if width * height > MOST_CHARACTERS {
        return Err(RenderError(format!(
            "as text the board would be {width} by {height} characters; draw it as SVG"
        )));
    }
    let mut canvas = Canvas::new([left - 8, top - 3], width as usize, height as usize);
    for (hex, slot) in board.slots().filter(|&(hex, slot)| is_water(slot) && !board.is_frame(hex)) {
        water(&mut canvas, hex, slot);
    }
    for (hex, slot) in board.slots().filter(|&(_, slot)| is_tile(slot)) {
        let blocker = picture.blocker.filter(|&(_, at)| at == hex).map(|(blocker, _)| blocker);
        tile(&mut canvas, hex, slot, board.zone(hex), blocker);
    }
    for (hex, slot) in shown() {
        ports(&mut canvas, hex, slot);
    }
    if let Some(hex) = picture.pirate {
        let place = free_line(hex, board.get(hex).unwrap_or(Slot::SEA));
        canvas.write(place, "PIRATE", Ink::bold(WHITE, BLACK));
    }
    for &(hex, letter) in picture.spiral.iter().flat_map(|spiral| &spiral.letters) {
        let [x, y] = centre(hex);
        canvas.write([x + 3, y], letter, ID);
    }
    overlays(&mut canvas, picture);

    let title = picture.title.iter().map(|title| format!("{}\n\n", printable(title)));
    let legend = picture.legend.iter().map(|(_, label)| label);
    let notes = legend.chain(&picture.notes).map(|note| format!("{}\n", printable(note)));
    Ok(title.chain([canvas.finish(colour)]).chain(notes).collect())
}

/// In dots, so that the coast stands out without colour too.
fn water(canvas: &mut Canvas, hex: Hex, slot: Slot) {
    if slot == Slot::SEA {
        canvas.write(centre(hex), "~", WATER);
    }
    for (side, corner) in Direction::ALL.into_iter().zip(hex.corners()) {
        canvas.write(edge_place(hex.edge(side)).0, ".", WATER);
        canvas.write(corner_place(corner), ".", WATER);
    }
}

fn tile(canvas: &mut Canvas, hex: Hex, slot: Slot, zone: Zone, blocker: Option<Blocker>) {
    let (front, back) = match slot.terrain() {
        Some(Terrain::Jungle) => (WHITE, 28),
        Some(Terrain::Clay) => (WHITE, 130),
        Some(Terrain::Grassland) => (BLACK, 149),
        Some(Terrain::Fields) => (BLACK, 221),
        Some(Terrain::Mountain) => (BLACK, 248),
        Some(Terrain::Desert) => (BLACK, 223),
        Some(Terrain::Gold) => (220, 53),
        Some(Terrain::Fog) => (WHITE, 60),
        Some(Terrain::Sea | Terrain::Gap) | None => (BLACK, 254),
    };
    let (ground, [x, y]) = (Ink { front, back, is_bold: false }, centre(hex));
    for (line, width) in [(-2, 3), (-1, 9), (0, 9), (1, 9), (2, 3)] {
        canvas.write([x, y + line], &" ".repeat(width), ground);
    }
    let name = slot.terrain().map_or("?", Terrain::common_name);
    let letters = slot.choices().map(|choices| choices.to_string().replace('|', "/"));
    canvas.write([x, y - 1], letters.as_deref().filter(|it| it.len() < 10).unwrap_or(name), ground);
    match slot.number() {
        Some(number) if number.is_red() => {
            canvas.write([x, y], &format!(" {number} "), Ink::bold(160, WHITE))
        }
        Some(number) => canvas.write([x, y], &number.to_string(), Ink::bold(front, back)),
        None if slot.is_productive() => canvas.write([x, y], "?", ground),
        None if slot == Slot::FOG => {
            [0, 1].into_iter().for_each(|line| canvas.write([x, y + line], ":::::", ground))
        }
        None => {}
    }
    if let Some(letter) = zone.letter() {
        canvas.write([x - 2, y], &letter.to_string(), ground);
    }
    canvas.write([x, y + 1], &"*".repeat(slot.pips().into()), ground);
    if let Some(blocker) = blocker {
        let name = match blocker {
            Blocker::Robber => "ROBBER",
            Blocker::Geese => "GEESE",
        };
        canvas.write([x, y + 1], name, Ink::bold(WHITE, BLACK));
    }
    for (side, corner) in Direction::ALL.into_iter().zip(hex.corners()) {
        let (place, stroke) = edge_place(hex.edge(side));
        canvas.write(place, stroke, LINES);
        canvas.write(corner_place(corner), "o", LINES);
    }
}

/// The place on a tile of sea that its port leaves free.
fn free_line(hex: Hex, sea: Slot) -> [i64; 2] {
    let [x, y] = centre(hex);
    match sea.pair() {
        Some(_) => [x, y],
        None => [x, if sea.port_side().is_some_and(faces_down) { y - 1 } else { y + 1 }],
    }
}

fn faces_down(side: Direction) -> bool {
    matches!(side, Direction::BottomLeft | Direction::BottomRight)
}

fn ports(canvas: &mut Canvas, hex: Hex, sea: Slot) {
    let [x, y] = centre(hex);
    let mut sites =
        Vec::from_iter(sea.ports().filter_map(|it| Some((it.port_side()?, it.trade()))));
    sites.sort_by_key(|&(side, _)| hex.step(side));
    for (&(side, trade), line) in sites.iter().zip([y - 1, y + 1]) {
        let ratio = trade.map_or("?".into(), |trade| format!("{}:1", trade.ratio()));
        let goods = trade.map_or("port", |trade| trade.resource_name());
        if sites.len() > 1 {
            canvas.write([x, line], &format!("{ratio} {goods}"), PORT);
        } else {
            let top = if faces_down(side) { y } else { y - 1 };
            canvas.write([x, top], &ratio, PORT);
            canvas.write([x, top + 1], goods, PORT);
        }
        hex.edge(side)
            .ends()
            .into_iter()
            .for_each(|end| canvas.write(corner_place(end), "@", PORT));
    }
}

fn player_ink(colour: Colour) -> Ink {
    match colour {
        Colour::Red => Ink::bold(WHITE, 160),
        Colour::Blue => Ink::bold(WHITE, 26),
        Colour::Orange => Ink::bold(BLACK, 208),
        Colour::White => Ink::bold(BLACK, WHITE),
        Colour::Green => Ink::bold(BLACK, 40),
        Colour::Purple => Ink::bold(WHITE, 92),
        Colour::Yellow => Ink::bold(BLACK, 226),
        Colour::Cyan => Ink::bold(BLACK, 51),
        Colour::Magenta => Ink::bold(BLACK, 207),
        Colour::Teal => Ink::bold(WHITE, 30),
    }
}

fn overlays(canvas: &mut Canvas, picture: &Picture<'_>) {
    let corner = |id| picture.topology().corner(id).map(corner_place);
    let edge = |id| picture.topology().edge(id).map(edge_place);
    let mut write = |place: Option<[i64; 2]>, text: String, ink| {
        place.into_iter().for_each(|at| canvas.write(at, &text, ink))
    };
    for &(piece, colour) in &picture.pieces {
        let initial = colour.initial();
        let (place, text) = match piece {
            Piece::Settlement(id) => (corner(id), format!("({initial})")),
            Piece::City(id) => (corner(id), format!("[{initial}]")),
            Piece::Tower(id) => (corner(id), format!("#{initial}#")),
            Piece::Ship(id) => (
                picture.board.topology_at_sea().edge(id).map(|edge| edge_place(edge).0),
                format!("<{}>", initial.to_ascii_lowercase()),
            ),
            Piece::Road(id) => {
                let length = edge(id).map_or(0, |(_, stroke)| stroke.len());
                (
                    edge(id).map(|(place, _)| place),
                    initial.to_ascii_lowercase().to_string().repeat(length),
                )
            }
        };
        write(place, text, player_ink(colour));
    }
    // After the pieces, since a ship reaches into the place of a label on land.
    for (hex, label) in labels_by_tile(picture) {
        let sea = picture.board.get(hex).filter(|slot| slot.is_sea());
        let [x, y] = centre(hex);
        let place = sea.map_or([x, y - 2], |sea| free_line(hex, sea));
        write(Some(place), format!("!{label}"), Ink::bold(WHITE, 162));
    }
    for spot in &picture.heat {
        let ink =
            Ink::bold(BLACK, [231, 230, 222, 215, 209, 203][(spot.level * 5.0).round() as usize]);
        write(corner(spot.corner), spot.label.clone(), ink);
    }
    picture.corner_ids.iter().for_each(|&id| write(corner(id), id.to_string(), ID));
    picture.edge_ids.iter().for_each(|&id| {
        write(edge(id).map(|(place, _)| place), id.to_string(), Ink::bold(BLACK, 225))
    });
}
