//! Rows of slots: the storage behind both templates and boards.

use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::cell::{Cell, Zone};
use super::settings::Settings;
use super::slot::Slot;
use super::tile::{Port, Tile};
use super::topology::Topology;
use crate::base::hex::{Corner, Hex};

/// One row of a key.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Row {
    /// The `q` of its first tile: that of the row above, or one less.
    pub start: i32,
    /// Its tiles' positions in reading order. Never empty.
    pub tiles: Range<usize>,
}

/// What shuffles of one board have in common, shared between them.
#[derive(Debug)]
struct Grid {
    rows: Vec<Row>,
    settings: Settings,
    /// One for each slot, or none if all are at home.
    zones: Vec<Zone>,
    topology: OnceLock<Topology>,
    topology_at_sea: OnceLock<Topology>,
}

impl Grid {
    fn shared(rows: Vec<Row>, zones: Vec<Zone>, settings: Settings) -> Arc<Self> {
        let (topology, topology_at_sea) = Default::default();
        Arc::new(Self { rows, settings, zones, topology, topology_at_sea })
    }
}

/// A board that may have holes for [`Shuffler`](crate::shuffle::Shuffler) to fill.
///
/// It displays as a key with its settings and each row on a line, or with `{:#}` all on one.
///
/// ```
/// use mapkey::{Hex, Slot, Template};
///
/// let template: Template = "M?.? + ?8".parse()?;
/// assert_eq!(template.get(Hex::new(1, 0)), Some(Slot::AnyLand));
/// assert!(template.to_board().is_none());
/// assert_eq!(format!("{template:#}"), "M?.?+?8");
/// # Ok::<(), mapkey::ParseError>(())
/// ```
#[derive(Clone)]
pub struct Template {
    grid: Arc<Grid>,
    /// As players see them, so that no picture or score can tell what the fog hides.
    slots: Vec<Slot>,
    /// What the key writes under each fog, with its position in `slots`.
    hidden: Vec<(usize, Slot)>,
}

impl Template {
    pub(crate) fn from_rows(rows: Vec<Row>, cells: &[Cell], settings: Settings) -> Self {
        let (mut zones, mut hidden) = (Vec::new(), Vec::new());
        if cells.iter().any(|cell| cell.zone != Zone::HOME) {
            zones.extend(cells.iter().map(|cell| cell.zone));
            let fogged = cells.iter().enumerate().filter(|(_, cell)| cell.zone == Zone::FOG);
            hidden.extend(fogged.map(|(index, cell)| (index, cell.slot)));
        }
        let slots = cells.iter().map(|cell| cell.face()).collect();
        Self { grid: Grid::shared(rows, zones, settings), slots, hidden }
    }

    /// What the map states about the game on it.
    pub fn settings(&self) -> &Settings {
        &self.grid.settings
    }

    /// The same tiles, with these settings in place of its own.
    #[must_use]
    pub fn with_settings(self, settings: Settings) -> Self {
        if settings.iter().eq(self.settings().iter()) {
            return self;
        }
        Self { grid: Grid::shared(self.rows().to_vec(), self.grid.zones.clone(), settings), ..self }
    }

    pub(crate) fn without_settings(&self) -> Self {
        self.clone().with_settings(Settings::default())
    }

    /// The same outline with other slots, which must have land where these do.
    pub(crate) fn refilled(&self, slots: Vec<Slot>) -> Self {
        debug_assert!(slots.iter().map(|s| s.is_land()).eq(self.slots.iter().map(|s| s.is_land())));
        Self { grid: Arc::clone(&self.grid), slots, hidden: self.hidden.clone() }
    }

    /// The same outline with these written in its cells, under fog too.
    pub(crate) fn with_slots(&self, mut slots: Vec<Slot>) -> Self {
        let hide = |&(at, _): &(usize, Slot)| (at, std::mem::replace(&mut slots[at], Slot::FOG));
        let hidden = self.hidden.iter().map(hide).collect();
        Self { grid: Arc::clone(&self.grid), slots, hidden }
    }

    /// With these under the fog, in reading order. Each must be land, or sea with no port.
    pub(crate) fn restacked(mut self, stack: impl IntoIterator<Item = Slot>) -> Self {
        self.hidden.iter_mut().zip(stack).for_each(|((_, hidden), slot)| *hidden = slot);
        self
    }

    /// Turns the fog at `hex` up as `found`, and leaves the `rest` under the other fog. Corners and
    /// edges keep their ids, and the tile its zone.
    pub(super) fn lift_fog(&mut self, hex: Hex, found: Slot, rest: Vec<Slot>) -> Option<()> {
        let index = self.index_of(hex)?;
        self.hidden.remove(self.hidden.iter().position(|&(at, _)| at == index)?);
        self.hidden.iter_mut().zip(rest).for_each(|((_, hidden), slot)| *hidden = slot);
        self.slots[index] = found;
        Some(())
    }

    pub(super) fn hidden(&self) -> &[(usize, Slot)] {
        &self.hidden
    }

    pub(super) fn zone_list(&self) -> &[Zone] {
        &self.grid.zones
    }

    /// The zone of the slot with this position in reading order.
    #[inline]
    pub(crate) fn zone_at(&self, index: usize) -> Zone {
        self.grid.zones.get(index).copied().unwrap_or_default()
    }

    pub(crate) fn rows(&self) -> &[Row] {
        &self.grid.rows
    }

    pub(crate) fn slot_list(&self) -> &[Slot] {
        &self.slots
    }

    /// The position of `hex` in reading order.
    #[inline]
    pub(crate) fn index_of(&self, hex: Hex) -> Option<usize> {
        let row = self.rows().get(usize::try_from(hex.r).ok()?)?;
        let column = usize::try_from(hex.q.checked_sub(row.start)?).ok()?;
        (column < row.tiles.len()).then(|| row.tiles.start + column)
    }

    /// The slot at `hex`, if the key has one there. Under fog it is [`Slot::FOG`].
    #[inline]
    pub fn get(&self, hex: Hex) -> Option<Slot> {
        self.index_of(hex).map(|index| self.slots[index])
    }

    /// Whether there is land at `hex`.
    #[inline]
    pub fn is_land(&self, hex: Hex) -> bool {
        self.get(hex).is_some_and(Slot::is_land)
    }

    /// Whether `hex` is a part of the box's frame, along which no ship sails. On a map that says
    /// `@frame`, that is the sea at its rim.
    pub fn is_frame(&self, hex: Hex) -> bool {
        let is_off_the_map = |hex| self.get(hex).is_none_or(|slot| slot == Slot::GAP);
        self.get(hex).is_some_and(Slot::is_sea)
            && self.settings().is_on(Settings::FRAME)
            && self.zone(hex) != Zone::FOG
            && hex.neighbours().into_iter().any(is_off_the_map)
    }

    /// Whether `hex` has something that a shuffle could move: land, fog or a port.
    pub fn has_piece(&self, hex: Hex) -> bool {
        self.get(hex).is_some_and(|slot| slot != Slot::SEA && slot != Slot::GAP)
    }

    /// Every slot, in reading order.
    pub fn slots(&self) -> impl Iterator<Item = (Hex, Slot)> + '_ {
        // Nested iterators take twice as long, and every lint rule comes here.
        let (rows, mut r) = (self.rows(), 0);
        self.slots.iter().enumerate().map(move |(index, &slot)| {
            r += usize::from(index == rows[r].tiles.end);
            (Hex::new(rows[r].start + (index - rows[r].tiles.start) as i32, r as i32), slot)
        })
    }

    /// The slots that are land, in reading order.
    pub fn land(&self) -> impl Iterator<Item = (Hex, Slot)> + '_ {
        self.slots().filter(|(_, slot)| slot.is_land())
    }

    /// How many slots are land.
    pub fn land_count(&self) -> usize {
        self.slots.iter().filter(|slot| slot.is_land()).count()
    }

    /// Where the robber starts: the last desert in reading order, or with none and
    /// `@robber_on_twelve`, the last 12.
    pub fn robber(&self) -> Option<Hex> {
        self.robbers_start(self.settings().is_on("robber_on_twelve"))
    }

    pub(crate) fn robbers_start(&self, may_be_a_twelve: bool) -> Option<Hex> {
        let desert = self.slots().filter(|&(_, slot)| slot == Tile::Desert.into()).last();
        let is_twelve =
            |(_, slot): &(Hex, Slot)| slot.number().is_some_and(|number| number.get() == 12);
        let twelve = || may_be_a_twelve.then(|| self.slots().filter(is_twelve).last())?;
        desert.or_else(twelve).map(|(hex, _)| hex)
    }

    /// The ports that serve a corner, in reading order. A template's open ports are left out.
    pub fn ports_at(&self, corner: Corner) -> impl Iterator<Item = Port> + '_ {
        corner.hexes().into_iter().flat_map(move |hex| {
            let ports =
                self.get(hex).unwrap_or(Slot::SEA).ports().filter_map(|it| it.tile()?.port());
            ports.filter(move |port| hex.edge(port.side).ends().contains(&corner))
        })
    }

    /// Every port in reading order, each as sea with that port alone.
    pub fn ports(&self) -> impl Iterator<Item = (Hex, Slot)> + '_ {
        let (mut slots, mut second) = (self.slots(), None);
        std::iter::from_fn(move || {
            second.take().or_else(|| {
                let (hex, sea) = slots.find(|(_, slot)| slot.port_side().is_some())?;
                let Some(pair) = sea.pair() else { return Some((hex, sea)) };
                let [first, other] =
                    pair.sites().map(|(side, trade)| (hex, Slot::port(side, trade)));
                second = Some(other);
                Some(first)
            })
        })
    }

    /// The corners and edges that touch land or fog. They are worked out once for each outline.
    pub fn topology(&self) -> &Topology {
        self.grid.topology.get_or_init(|| {
            let slots = self.slots().enumerate();
            let numbered = slots
                .filter(|&(index, (_, slot))| slot.is_land() || self.zone_at(index) == Zone::FOG);
            Topology::new(numbered.map(|(_, (hex, _))| hex))
        })
    }

    /// Those of [`Template::topology`] with the same ids, and after them those of the open sea.
    pub fn topology_at_sea(&self) -> &Topology {
        self.grid.topology_at_sea.get_or_init(|| {
            let sea = self.slots().filter(|(_, slot)| slot.is_sea());
            self.topology().with_sea(sea.map(|(hex, _)| hex))
        })
    }

    /// Whether anything is left for the shuffler to fill.
    pub fn has_holes(&self) -> bool {
        let hidden = self.hidden.iter().map(|(_, slot)| slot);
        self.slots.iter().chain(hidden).any(|slot| slot.tile().is_none())
    }

    /// Where `hex` is in the key, such as "row 2, tile 3". Every message names a tile so.
    pub fn place(&self, hex: Hex) -> String {
        match self.row_and_tile(hex) {
            Some([row, tile]) => format!("row {row}, tile {tile}"),
            None => format!("{hex}, off the board"),
        }
    }

    /// Both count from 1, and count the sea.
    pub(crate) fn row_and_tile(&self, hex: Hex) -> Option<[usize; 2]> {
        let (index, row) = (self.index_of(hex)?, hex.r as usize);
        Some([row + 1, index - self.rows()[row].tiles.start + 1])
    }

    /// The hex that [`Template::place`] gives this row and tile.
    pub fn hex_at(&self, row: usize, tile: usize) -> Option<Hex> {
        let (r, column) = (row.checked_sub(1)?, tile.checked_sub(1)?);
        let row = self.rows().get(r).filter(|row| column < row.tiles.len())?;
        Some(Hex::new(row.start + column as i32, r as i32))
    }

    /// The sign that starts row `index`, which is not the first.
    pub(crate) fn sign(&self, index: usize) -> char {
        if self.rows()[index].start < self.rows()[index - 1].start { '-' } else { '+' }
    }
}

impl PartialEq for Template {
    fn eq(&self, other: &Self) -> bool {
        self.slots == other.slots
            && self.hidden == other.hidden
            && self.grid.zones == other.grid.zones
            && self.rows() == other.rows()
            && self.settings() == other.settings()
    }
}

impl Eq for Template {}

impl Hash for Template {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.slots, &self.hidden, self.rows()).hash(state);
    }
}
