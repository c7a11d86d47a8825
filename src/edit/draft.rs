//! A board as loose hexes, while it is being changed.

use std::collections::BTreeMap;

use super::change::{Change, EditError};
use super::choice;
use crate::board::{Slot, Template, Terrain, Tile, Trade};
use crate::hex::{Direction, Hex};

pub(super) struct Draft<'a> {
    old: &'a Template,
    slots: BTreeMap<Hex, Slot>,
}

impl<'a> Draft<'a> {
    pub fn new(old: &'a Template) -> Self {
        Self { old, slots: old.slots().collect() }
    }

    pub fn make(&mut self, change: Change) -> Result<(), EditError> {
        match change {
            Change::Terrain { at, terrain } => {
                let old = self.get(at)?;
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
            Change::Number { at, number } => match self.get(at)? {
                slot if slot.resource().is_some() || slot.terrain().is_none() => {
                    self.put(at, Slot::producer(slot.resource(), Some(number)));
                }
                _ => {
                    return Err(EditError::new(
                        "sea and desert take no number; paint the tile first",
                    ));
                }
            },
            Change::Swap { at, with } => {
                let (first, second) = (self.get(at)?, self.get(with)?);
                self.put(at, second);
                self.put(with, first);
                for hex in
                    [at, with].into_iter().filter(|hex| self.slots[hex].port_side().is_some())
                {
                    self.side_for_port(hex, 0)?;
                }
            }
            Change::Port { at, resource } => {
                let trade = resource.map_or(Trade::ANY, Trade::two_for_one);
                self.get(at)?;
                self.put(at, Slot::port(self.side_for_port(at, 0)?, Some(trade)));
            }
            Change::TurnPort { at } => {
                let port = self.get(at)?;
                port.port_side().ok_or_else(|| EditError::new("there is no port there to turn"))?;
                self.put(at, Slot::port(self.side_for_port(at, 1)?, port.trade()));
            }
        }
        Ok(())
    }

    /// The board, and the old position of its first tile.
    pub fn finish(mut self) -> Result<(Template, Hex), EditError> {
        let changed = self.slots.iter().filter(|&(&hex, &slot)| self.old.get(hex) != Some(slot));
        let changed: Vec<Hex> = changed.map(|(&hex, _)| hex).collect();
        let has_sea_all_round = self.old.open_coast().next().is_none();
        for &hex in &changed {
            if has_sea_all_round && self.is_land(hex) {
                for sea in hex.neighbours() {
                    self.slots.entry(sea).or_insert(Slot::SEA);
                }
            }
            hex.neighbours().into_iter().chain([hex]).for_each(|near| self.mend_port(near));
        }
        Template::arranged(&self.slots, self.old.settings().clone()).map_err(EditError::new)
    }

    fn get(&self, hex: Hex) -> Result<Slot, EditError> {
        let beside_land = || self.old.open_coast().find(|&sea| sea == hex).map(|_| Slot::SEA);
        self.old
            .get(hex)
            .or_else(beside_land)
            .ok_or_else(|| EditError::new(format!("{hex} is off the board")))
    }

    fn put(&mut self, hex: Hex, slot: Slot) {
        self.slots.insert(hex, slot);
    }

    fn is_land(&self, hex: Hex) -> bool {
        self.slots.get(&hex).is_some_and(|slot| slot.is_land())
    }

    fn painted(&self, at: Hex, old: Slot, terrain: Terrain) -> Slot {
        match terrain.resource() {
            None if terrain == Terrain::Desert => Tile::Desert.into(),
            None => Slot::SEA,
            // In a template the shuffler picks the number.
            resource if self.old.has_holes() => Slot::producer(resource, old.number()),
            resource => {
                Slot::producer(resource, old.number().or_else(|| choice::number(self.old, at)))
            }
        }
    }

    /// The first side with land, from so many turns past the one that the port has.
    fn side_for_port(&self, at: Hex, turns: usize) -> Result<Direction, EditError> {
        if self.is_land(at) {
            return Err(EditError::new("a port goes on sea, beside land"));
        }
        let side =
            self.slots.get(&at).and_then(|slot| slot.port_side()).unwrap_or(Direction::ALL[0]);
        let mut sides = (turns..turns + 6).map(|sixths| side.turned(sixths));
        sides
            .find(|&side| self.is_land(at.step(side)))
            .ok_or_else(|| EditError::new("a port must lie beside land"))
    }

    /// Sees to a port that the change has moved, or has taken the land from.
    fn mend_port(&mut self, at: Hex) {
        let Some((port, side)) =
            self.slots.get(&at).and_then(|&slot| Some((slot, slot.port_side()?)))
        else {
            return;
        };
        let was_adrift = self.old.get(at) == Some(port) && !self.old.is_land(at.step(side));
        if !was_adrift {
            self.put(
                at,
                self.side_for_port(at, 0).map_or(Slot::SEA, |side| Slot::port(side, port.trade())),
            );
        }
    }
}
