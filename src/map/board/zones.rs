//! A map's zones, its fog and its regions.

use std::collections::BTreeSet;

use super::cell::{Cell, Zone};
use super::slot::Slot;
use super::template::Template;
use super::tile::Terrain;
use crate::base::hex::{Corner, Hex};
use crate::base::limits::{LimitError, check_land};

impl Template {
    /// The zone of `hex`: home, unless the key marks it.
    #[inline]
    pub fn zone(&self, hex: Hex) -> Zone {
        self.index_of(hex).map_or(Zone::HOME, |index| self.zone_at(index))
    }

    /// Whether any tile has a zone's letter, or lies under fog.
    pub fn has_zones(&self) -> bool {
        !self.zone_list().is_empty()
    }

    /// Home, then the letters that the key uses, then any fog.
    pub(crate) fn zones(&self) -> Vec<Zone> {
        let marked =
            BTreeSet::from_iter(self.zone_list().iter().filter(|&&zone| zone != Zone::HOME));
        [Zone::HOME].into_iter().chain(marked.into_iter().copied()).collect()
    }

    /// Whether it is small enough to shuffle. Fog counts as land.
    pub(crate) fn check_land(&self) -> Result<(), LimitError> {
        check_land(self.land_count() + self.hidden().len())
    }

    /// The tiles that the fog hides, which each game deals anew among its places.
    ///
    /// ```
    /// use mapkey::{Hex, Slot, Template};
    ///
    /// let template: Template = "M8.~S.~G4".parse()?;
    /// assert_eq!(template.get(Hex::new(2, 0)), Some(Slot::FOG));
    /// assert_eq!(template.stack().map(Slot::in_words).collect::<Vec<_>>(), ["sea", "sheep 4"]);
    /// # Ok::<(), mapkey::ParseError>(())
    /// ```
    pub fn stack(&self) -> impl ExactSizeIterator<Item = Slot> + '_ {
        self.hidden().iter().map(|&(_, slot)| slot)
    }

    /// Whether any tile lies face down.
    pub fn has_fog(&self) -> bool {
        !self.hidden().is_empty()
    }

    /// Whether a desert lies face up.
    pub(crate) fn has_desert(&self) -> bool {
        self.slot_list().iter().any(|slot| slot.terrain() == Some(Terrain::Desert))
    }

    /// Whether it has gold, a gap, fog or a zone, none of which the original game knows.
    pub(crate) fn has_seafarers_tiles(&self) -> bool {
        let is_new = |slot: &Slot| matches!(slot.terrain(), Some(Terrain::Gold | Terrain::Gap));
        self.has_zones() || self.slot_list().iter().any(is_new)
    }

    /// Whether it has such tiles, or ships.
    pub(crate) fn is_of_seafarers(&self) -> bool {
        self.settings().have_ships() || self.has_seafarers_tiles()
    }

    /// What the key writes at `hex`, if anything.
    pub fn cell(&self, hex: Hex) -> Option<Cell> {
        self.index_of(hex).map(|index| self.cell_at(index))
    }

    /// What the key writes at each hex, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Hex, Cell)> + '_ {
        self.slots().enumerate().map(|(index, (hex, _))| (hex, self.cell_at(index)))
    }

    pub(crate) fn cell_at(&self, index: usize) -> Cell {
        let (face, zone, hidden) = (self.slot_list()[index], self.zone_at(index), self.hidden());
        if zone != Zone::FOG {
            return Cell { slot: face, zone };
        }
        match hidden.binary_search_by_key(&index, |&(place, _)| place) {
            Ok(at) => Cell { slot: hidden[at].1, zone },
            // A game has lifted this fog.
            Err(_) => face.into(),
        }
    }

    /// Whether a starting settlement may go on `corner` under `@start(home)`: it touches land at
    /// home, and no token of a zone with a letter.
    pub(crate) fn is_at_home(&self, corner: Corner) -> bool {
        let slots = corner.hexes().map(|hex| (self.get(hex).unwrap_or(Slot::GAP), self.zone(hex)));
        slots.iter().any(|&(slot, zone)| slot.is_land() && zone == Zone::HOME)
            && !slots.iter().any(|&(slot, zone)| may_produce(slot) && zone.letter().is_some())
    }

    /// The connected runs of producing tiles of one zone, each starting with its first tile in
    /// reading order. Fog is in none, and `?` counts as producing.
    pub(crate) fn regions(&self) -> Vec<Vec<Hex>> {
        let mut is_unplaced: Vec<bool> =
            self.slot_list().iter().copied().map(may_produce).collect();
        let mut take = |hex: Hex, zone: Zone| {
            self.index_of(hex).is_some_and(|index| {
                self.zone_at(index) == zone && std::mem::take(&mut is_unplaced[index])
            })
        };
        let mut regions = Vec::new();
        for (first, _) in self.land() {
            let zone = self.zone(first);
            if !take(first, zone) {
                continue;
            }
            let (mut region, mut next) = (vec![first], 0);
            while let Some(hex) = region.get(next) {
                region.extend(hex.neighbours().into_iter().filter(|&hex| take(hex, zone)));
                next += 1;
            }
            regions.push(region);
        }
        regions
    }
}

fn may_produce(slot: Slot) -> bool {
    slot.is_land() && slot.terrain() != Some(Terrain::Desert)
}
