//! Where players start and earn a bonus, which Pioneers says by corner and by island, and we by zone.

use std::collections::{BTreeMap, BTreeSet};

use super::file::Line;
use super::findings::Findings;
use super::map;
use crate::base::hex::{Corner, Hex};
use crate::base::text::counted;
use crate::map::board::{Cell, Template, Zone};
use crate::map::formats::entry::Found;

/// The zone of the land where nobody starts.
const ABROAD: Option<Zone> = Zone::named('b');

/// The corners on land that `nosetup` closes, each with its line.
pub(super) struct Closed<'a>(BTreeMap<Corner, &'a str>);

impl<'a> Closed<'a> {
    pub fn read(lines: &[Line<'a>], found: &Found, findings: &mut Findings<'_>) -> Self {
        let mut corners = BTreeMap::new();
        for line in lines {
            let [(column, _), (row, _), (position, _)] = line.figures[..] else { continue };
            let hex = Some(map::hex_at(column, row)).filter(|hex| found.cells.contains_key(hex));
            match hex.and_then(|hex| map::corner_of(hex, position)) {
                Some(corner) if cells_at(corner, found).any(|cell| cell.slot().is_land()) => {
                    corners.insert(corner, line.text);
                }
                Some(_) => {}
                None => {
                    let help = "columns and rows count from 0, and a tile's corners from 0 to 5";
                    findings.doubt(
                        line.text,
                        "this corner is not on the map, so it is passed over",
                        help,
                    );
                }
            }
        }
        Self(corners)
    }

    /// Puts as much land abroad as can be without closing a corner that is open. Gives the first
    /// line that this heeds.
    pub fn mark(&self, found: &mut Found) -> Option<&'a str> {
        let is_closed = |corner: &Corner| self.0.contains_key(corner);
        let touched: BTreeSet<Hex> = self.0.keys().flat_map(|corner| corner.hexes()).collect();
        let is_abroad = |hex: Hex, cell: Cell| {
            let corners = hex.corners();
            let is_barren = |&&corner: &&Corner| {
                !cells_at(corner, found).any(|cell| cell.slot().is_productive())
            };
            // A desert abroad closes only the corners that touch no other land.
            let own: Vec<&Corner> = corners.iter().filter(is_barren).collect();
            let is_desert_shore =
                !own.is_empty() && own.into_iter().all(is_closed) && !cell.slot().is_productive();
            cell.slot().is_land() && (corners.iter().all(is_closed) || is_desert_shore)
        };
        let cell_at = |hex| found.cells.get(&hex).map(|&(cell, _)| cell);
        let abroad: Vec<Hex> = touched
            .into_iter()
            .filter(|&hex| cell_at(hex).is_some_and(|cell| is_abroad(hex, cell)))
            .collect();
        for hex in &abroad {
            let (cell, _) = found.cells.get_mut(hex)?;
            *cell = Cell::new(cell.slot(), ABROAD?)?;
        }
        abroad.first()?.corners().iter().find_map(|corner| self.0.get(corner).copied())
    }

    /// Warns of the corners that stay open on `board`, whose first tile the file has at `origin`.
    pub fn review(&self, board: &Template, origin: Hex, findings: &mut Findings<'_>) {
        let starts = board.topology().corners().map(|(_, corner)| corner);
        let starts = starts.filter(|&corner| board.is_at_home(corner));
        let open: Vec<&str> =
            starts.filter_map(|corner| self.0.get(&moved(corner, origin)?).copied()).collect();
        if let Some(first) = open.iter().min_by_key(|line| findings.span(line)) {
            let message = format!(
                "players may start on {} of the {} that `nosetup` closes",
                open.len(),
                counted(self.0.len(), "corner")
            );
            findings.loss(first, message, "a zone closes only whole tiles, with all six corners");
        }
    }
}

fn cells_at(corner: Corner, found: &Found) -> impl Iterator<Item = Cell> {
    corner.hexes().into_iter().filter_map(|hex| Some(found.cells.get(&hex)?.0))
}

fn moved(corner: Corner, by: Hex) -> Option<Corner> {
    let hexes = corner.hexes().map(|hex| hex.plus(by));
    hexes[0].corners().into_iter().find(|corner| corner.hexes() == hexes)
}

/// Warns unless each island is one region.
pub(super) fn review_bonus(board: &Template, line: &Line<'_>, findings: &mut Findings<'_>) {
    let firsts: BTreeSet<Hex> = board.regions().iter().map(|region| region[0]).collect();
    let is_odd = |island: &&Vec<Hex>| island.iter().filter(|hex| firsts.contains(hex)).count() != 1;
    let islands = board.islands();
    let odd = islands.iter().filter(is_odd).count();
    if odd > 0 {
        let message = format!(
            "mapkey's bonus is for regions, which differ from {odd} of this map's {}",
            counted(islands.len(), "island")
        );
        findings.loss(
            line.text,
            message,
            "a desert is in no region, and a zone's border parts two",
        );
    }
}
