//! A board as loose hexes, while it is being changed.

use std::collections::BTreeMap;

use super::change::{Change, EditError};
use super::{choice, rim};
use crate::base::hex::{Direction, Hex};
use crate::map::board::{Cell, Slot, Template, Terrain, Tile, Trade, Zone};

pub(super) struct Draft<'a> {
    old: &'a Template,
    cells: BTreeMap<Hex, Cell>,
}

impl<'a> Draft<'a> {
    pub fn new(old: &'a Template) -> Self {
        Self { old, cells: old.cells().collect() }
    }

    pub fn make(&mut self, change: Change) -> Result<(), EditError> {
        match change {
            Change::Terrain { at, terrain: Terrain::Fog }
            | Change::Zone { at, zone: Zone::FOG } => {
                let tile = Some(self.cell(at)?.slot()).filter(|slot| slot.is_land());
                // The fog is dealt anywhere, so no choice can hold there.
                let tile = tile.map(|slot| slot.choices().map_or(slot, |_| Slot::AnyLand));
                self.put_in(at, tile.unwrap_or(Slot::SEA), Zone::FOG);
            }
            Change::Terrain { at, terrain } => {
                let old = self.cell(at)?.slot();
                self.put(at, self.painted(at, old, terrain));
            }
            Change::AddLand { at } if self.get(at)?.is_land() => {
                return Err(EditError::new("that is land already"));
            }
            Change::AddLand { at } if self.old.has_holes() => self.put(at, Slot::AnyLand),
            Change::AddLand { at } => {
                let terrain = choice::resource(self.old, at).terrain();
                self.put(at, self.painted(at, Slot::SEA, terrain));
            }
            Change::Number { at, number } => match self.get(at)?.terrain() {
                None => self.put(at, Slot::AnyResource(number)),
                Some(terrain) if terrain.is_productive() => {
                    self.put(at, Slot::numbered(terrain, Some(number)));
                }
                Some(Terrain::Fog) => {
                    return Err(EditError::new("that tile is under fog; lift the fog first"));
                }
                Some(_) => {
                    return Err(EditError::new(
                        "sea and desert take no number; paint the tile first",
                    ));
                }
            },
            Change::Swap { at, with } => self.swap(at, with)?,
            Change::Port { at, resource } => {
                let trade = resource.map_or(Trade::ANY, Trade::two_for_one);
                self.get(at)?;
                self.put_first_port(at, Slot::port(self.side_for_port(at, 0)?, Some(trade)));
            }
            Change::TurnPort { at } => {
                let port = self.get(at)?;
                port.port_side().ok_or_else(|| EditError::new("there is no port there to turn"))?;
                self.put_first_port(at, Slot::port(self.side_for_port(at, 1)?, port.trade()));
            }
            Change::Zone { at, zone } => match self.cell(at)? {
                cell if is_piece(cell.slot()) => self.put_in(at, cell.slot(), zone),
                cell if zone == Zone::HOME || cell.zone() == Zone::FOG => self.put(at, cell.slot()),
                _ => return Err(EditError::new("only land and ports go in a zone")),
            },
        }
        Ok(())
    }

    fn swap(&mut self, at: Hex, with: Hex) -> Result<(), EditError> {
        let (first, second) = (self.cell(at)?, self.cell(with)?);
        let [one, other] = [first, second].map(Cell::face);
        let zones_stay = is_piece(one) && is_piece(other) && one.is_land() == other.is_land();
        for (hex, old, new) in [(at, first, second), (with, second, first)] {
            self.cells.insert(hex, if zones_stay { old.with_slot(new.slot()) } else { new });
        }
        for hex in [at, with].into_iter().filter(|&hex| self.face(hex).port_side().is_some()) {
            self.side_for_port(hex, 0)?;
        }
        Ok(())
    }

    /// The board, and the old position of its first tile.
    pub fn finish(mut self) -> Result<(Template, Hex), EditError> {
        let changed = self.cells.iter().filter(|&(&hex, &cell)| self.old.cell(hex) != Some(cell));
        let changed: Vec<Hex> = changed.map(|(&hex, _)| hex).collect();
        let has_sea_all_round = rim::has_sea_all_round(self.old);
        for &hex in &changed {
            if has_sea_all_round && self.is_land(hex) {
                for sea in hex.neighbours() {
                    let is_bare = |cell: &Cell| cell.slot() == Slot::GAP && !changed.contains(&sea);
                    if self.cells.get(&sea).is_none_or(is_bare) {
                        self.put(sea, Slot::SEA);
                    }
                }
            }
            hex.neighbours().into_iter().chain([hex]).for_each(|near| self.mend_port(near));
        }
        Template::arranged(&self.cells, self.old.settings().clone()).map_err(EditError::new)
    }

    /// What was at `hex` before the change.
    fn cell(&self, hex: Hex) -> Result<Cell, EditError> {
        let beyond = || rim::beyond(self.old).any(|place| place == hex);
        self.old
            .cell(hex)
            .or_else(|| beyond().then(|| rim::unwritten(self.old).into()))
            .ok_or_else(|| EditError::new(format!("{hex} is off the board")))
    }

    fn get(&self, hex: Hex) -> Result<Slot, EditError> {
        self.cell(hex).map(Cell::face)
    }

    /// Face up. Land for land, or a port for a port, stays in its zone.
    fn put(&mut self, hex: Hex, slot: Slot) {
        let old = self.face(hex);
        let zone = match self.cells.get(&hex) {
            _ if !is_piece(slot) => Zone::HOME,
            Some(cell) if is_piece(old) && old.is_land() == slot.is_land() => cell.zone(),
            _ if slot.is_land() => choice::zone(self.old, hex),
            _ => Zone::HOME,
        };
        self.put_in(hex, slot, zone);
    }

    fn put_in(&mut self, hex: Hex, slot: Slot, zone: Zone) {
        self.cells.insert(hex, Cell::new(slot, zone).unwrap_or(slot.into()));
    }

    /// What shows at `hex` now.
    fn face(&self, hex: Hex) -> Slot {
        self.cells.get(&hex).map_or(Slot::GAP, |cell| cell.face())
    }

    fn is_land(&self, hex: Hex) -> bool {
        self.face(hex).is_land()
    }

    fn painted(&self, at: Hex, old: Slot, terrain: Terrain) -> Slot {
        match terrain {
            Terrain::Desert => Tile::Desert.into(),
            Terrain::Gap => Slot::GAP,
            _ if !terrain.is_productive() => Slot::SEA,
            // In a template the shuffler picks the number.
            _ if self.old.has_holes() => Slot::numbered(terrain, old.number()),
            _ => Slot::numbered(
                terrain,
                old.number().or_else(|| choice::number(self.old, at, terrain)),
            ),
        }
    }

    /// The first side with land, from so many turns past the one that the port has.
    fn side_for_port(&self, at: Hex, turns: usize) -> Result<Direction, EditError> {
        if self.is_land(at) {
            return Err(EditError::new("a port goes on sea, beside land"));
        }
        let side = self.face(at).port_side().unwrap_or(Direction::ALL[0]);
        let taken = self.face(at).ports().nth(1).and_then(Slot::port_side);
        let mut sides = (turns..turns + 6).map(|sixths| side.turned(sixths));
        sides
            .find(|&side| self.is_land(at.step(side)) && Some(side) != taken)
            .ok_or_else(|| EditError::new("a port must lie beside land"))
    }

    /// Any second port there stays.
    fn put_first_port(&mut self, at: Hex, port: Slot) {
        self.put(at, Slot::of_ports([port].into_iter().chain(self.face(at).ports().skip(1))));
    }

    /// Sees to a port that the change has moved, or has taken the land from.
    fn mend_port(&mut self, at: Hex) {
        let sea = self.face(at);
        let may_stay = |port: &Slot| {
            let faced = at.step(port.port_side().unwrap_or(Direction::ALL[0]));
            self.is_land(faced) || self.old.get(at) == Some(sea) && !self.old.is_land(faced)
        };
        let (mut ports, adrift): (Vec<Slot>, Vec<Slot>) = sea.ports().partition(may_stay);
        for port in &adrift {
            let is_free = |&side: &Direction| {
                self.is_land(at.step(side)) && ports.iter().all(|it| it.port_side() != Some(side))
            };
            let side =
                (0..6).filter_map(|sixths| Some(port.port_side()?.turned(sixths))).find(is_free);
            ports.extend(side.map(|side| Slot::port(side, port.trade())));
        }
        if !adrift.is_empty() {
            self.put(at, Slot::of_ports(ports));
        }
    }
}

/// Whether a shuffle moves it, so that its zone matters.
fn is_piece(slot: Slot) -> bool {
    slot.is_land() || slot.port_side().is_some()
}
