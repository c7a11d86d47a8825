//! A board as people say it, for whoever lays it on a table.

use std::fmt;

use super::frame::Frame;
use super::outline::{Outline, Shore};
use super::spiral::Spiral;
use crate::base::hex::{Direction, Hex};
use crate::map::board::{Slot, Template, Trade};

/// The first words of a list that can't be read back, since rows alone don't give its shape.
pub(crate) const OWN_SHAPE: &str = "Shape: its own";

/// It displays as the `words` format.
pub(crate) struct Instructions {
    /// From the top, each from the left.
    pub rows: Vec<String>,
    pub port_list: PortList,
    pub ports: Vec<String>,
    /// How to lay them by their letters, if that gives this board.
    pub tokens: Option<String>,
    pub has_own_shape: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum PortList {
    /// The frame's pieces, clockwise.
    Frame,
    /// Clockwise, in the places of the rulebook's.
    Clockwise,
    /// Each with its place.
    Placed,
}

impl PortList {
    pub fn is_in_order(self) -> bool {
        self != Self::Placed
    }

    pub fn heading(self) -> &'static str {
        match self {
            Self::Frame => "Frame pieces, clockwise from the top left",
            Self::Clockwise => "Port tokens, clockwise from the top left",
            Self::Placed => "Port tokens",
        }
    }
}

impl Instructions {
    /// Unless they would fill it.
    pub fn for_a_sheet(board: &Template) -> Option<Self> {
        const MOST_TILES: usize = 60;
        (1..=MOST_TILES).contains(&board.land_count()).then(|| Self::of(board))
    }

    pub fn of(board: &Template) -> Self {
        let (outline, land) = (Outline::of(board), land_and_fog(board));
        let rows = Rows(land.chunk_by(|a, b| a.r == b.r).collect());
        let (port_list, ports) = outline
            .as_ref()
            .and_then(|outline| ports_in_order(board, outline))
            .unwrap_or_else(|| (PortList::Placed, rows.placed_ports(board)));
        let tokens =
            outline.as_ref().and_then(|outline| Spiral::on(board, outline)).map(|spiral| {
                let way = if spiral.is_clockwise { "clockwise" } else { "anticlockwise" };
                format!(
                    "Start at the tile with the arrow, and lay them in the order of their letters, \
                 {way} and inwards. A desert gets none."
                )
            });
        let in_words = |row: &&[Hex]| {
            let slot = |q| board.get(Hex::new(q, row[0].r)).filter(|slot| !slot.is_sea());
            let tiles = (row[0].q..=row[row.len() - 1].q).map(|q| slot(q).unwrap_or(Slot::SEA));
            tiles.map(Slot::in_words).collect::<Vec<_>>().join(", ")
        };
        Self {
            rows: rows.0.iter().map(in_words).collect(),
            port_list,
            ports,
            tokens,
            has_own_shape: !outline.is_some_and(|outline| outline.is_upright),
        }
    }
}

fn ports_in_order(board: &Template, outline: &Outline) -> Option<(PortList, Vec<String>)> {
    if let Some(frame) = Frame::on(board, outline) {
        return Some((PortList::Frame, frame.0.iter().map(ToString::to_string).collect()));
    }
    let frame = Frame::of_the_rulebook(outline.set);
    let port = |(shore, _): (Shore, Trade)| shore.port_on(board).map(port_name);
    let ports: Vec<String> = frame.sites(outline).map(port).collect::<Option<_>>()?;
    (board.ports().count() == ports.len()).then_some((PortList::Clockwise, ports))
}

fn port_name(port: Slot) -> String {
    match port.trade().map(|trade| (trade, trade.resource())) {
        None => "open port".into(),
        Some((Trade::ANY, _)) => "3:1".into(),
        Some((trade, Some(resource))) if trade.ratio() == 2 => resource.to_string(),
        Some((trade, _)) => trade.to_string(),
    }
}

fn land_and_fog(board: &Template) -> Vec<Hex> {
    let tiles = board.slots().filter(|&(_, slot)| slot.is_land() || slot == Slot::FOG);
    tiles.map(|(hex, _)| hex).collect()
}

/// The land and the fog of each row that has any.
struct Rows<'a>(Vec<&'a [Hex]>);

impl Rows<'_> {
    /// As the list counts, which has none of the sea round the land.
    fn place(&self, hex: Hex) -> Option<String> {
        let row = self.0.binary_search_by_key(&hex.r, |row| row[0].r).ok()?;
        self.0[row].binary_search(&hex).ok()?;
        Some(format!("row {} tile {}", row + 1, hex.q - self.0[row][0].q + 1))
    }

    fn placed_ports(&self, board: &Template) -> Vec<String> {
        let placed = |(sea, port): (Hex, Slot)| {
            let facing = port.port_side()?;
            let (place, side) = (self.place(sea.step(facing))?, facing.turned(3));
            Some(format!("{} at {place} {}", port_name(port), side_name(side)))
        };
        board.ports().filter_map(placed).collect()
    }
}

fn side_name(side: Direction) -> &'static str {
    ["top right", "right", "bottom right", "bottom left", "left", "top left"][side as usize]
}

impl fmt::Display for Instructions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.has_own_shape {
            writeln!(f, "{OWN_SHAPE}, which only its key or its picture gives")?;
        }
        for (row, number) in self.rows.iter().zip(1..) {
            writeln!(f, "Row {number}: {row}")?;
        }
        let heading = if self.port_list == PortList::Frame { "Frame" } else { "Ports" };
        let ports = if self.ports.is_empty() { "none".into() } else { self.ports.join(", ") };
        write!(f, "{heading}: {ports}")
    }
}
