//! Laying loose hexes out as the rows of a key, and the transforms that need it.

use std::collections::BTreeMap;

use super::cell::Cell;
use super::settings::Settings;
use super::slot::Slot;
use super::template::{Row, Template};
use crate::base::hex::{Direction, Hex};
use crate::base::limits::{LimitError, MAX_TILES};

impl Template {
    /// Lays out slots given by position, padding with sea where a key can't have a gap or an
    /// offset. The first tile becomes the origin. Of two slots on one hex the later counts, and
    /// no slots at all give one tile of sea.
    ///
    /// ```
    /// use mapkey::{Hex, Slot, Template};
    ///
    /// let slots = [(Hex::new(5, 5), Slot::AnyLand), (Hex::new(7, 5), Slot::AnyLand)];
    /// assert_eq!(Template::from_slots(slots)?.to_string(), "?.S.?");
    /// # Ok::<(), mapkey::limits::LimitError>(())
    /// ```
    pub fn from_slots(slots: impl IntoIterator<Item = (Hex, Slot)>) -> Result<Self, LimitError> {
        Self::from_cells(
            slots.into_iter().map(|(hex, slot)| (hex, slot.into())),
            Settings::default(),
        )
    }

    /// As [`Template::from_slots`], with zones and settings. A map that has ships or gaps is padded
    /// with gaps, since more sea would change its game.
    pub fn from_cells(
        cells: impl IntoIterator<Item = (Hex, Cell)>,
        settings: Settings,
    ) -> Result<Self, LimitError> {
        Ok(Self::arranged(&cells.into_iter().collect(), settings)?.0)
    }

    /// As [`Template::from_cells`], with the old position of the new origin.
    pub(crate) fn arranged<C: Copy + Into<Cell>>(
        slots: &BTreeMap<Hex, C>,
        settings: Settings,
    ) -> Result<(Self, Hex), LimitError> {
        let top = slots.keys().next().map_or(0, |hex| hex.r);
        let bottom = slots.keys().next_back().map_or(0, |hex| hex.r);
        let height = top.abs_diff(bottom) as usize;
        if height >= MAX_TILES {
            return Err(LimitError::Tiles);
        }
        let mut starts = vec![if slots.is_empty() { 0 } else { i64::from(i32::MAX) }; height + 1];
        let mut ends = vec![i64::MIN; height + 1];
        for hex in slots.keys() {
            let row = hex.r.abs_diff(top) as usize;
            starts[row] = starts[row].min(hex.q.into());
            ends[row] = hex.q.into();
        }
        // Each row starts where the one above does, or one to the left.
        for row in 1..=height {
            starts[row] = starts[row].min(starts[row - 1]);
        }
        for row in (0..height).rev() {
            starts[row] = starts[row].min(starts[row + 1] + 1);
        }
        let widths = starts.iter().zip(&ends).map(|(&start, &end)| end.max(start) - start + 1);
        if widths.clone().sum::<i64>() > MAX_TILES as i64 {
            return Err(LimitError::Tiles);
        }

        let mut rows = Vec::with_capacity(starts.len());
        let mut count = 0;
        for (start, width) in starts.iter().zip(widths) {
            let tiles = count..count + width as usize;
            count = tiles.end;
            rows.push(Row { start: (start - starts[0]) as i32, tiles });
        }
        let has_gaps =
            settings.have_ships() || slots.values().any(|&cell| cell.into().slot() == Slot::GAP);
        let mut list = vec![Cell::from(if has_gaps { Slot::GAP } else { Slot::SEA }); count];
        for (hex, &slot) in slots {
            let row = hex.r.abs_diff(top) as usize;
            list[rows[row].tiles.start + (i64::from(hex.q) - starts[row]) as usize] = slot.into();
        }
        Ok((Self::from_rows(rows, &list, settings), Hex::new(starts[0] as i32, top)))
    }

    /// Turned clockwise in sixths of a turn, with the ports carried along.
    pub fn rotated(&self, sixths: usize) -> Result<Self, LimitError> {
        self.moved(|hex| hex.turned(sixths), |side| side.turned(sixths))
    }

    /// Flipped left to right, with the ports carried along.
    ///
    /// ```
    /// let template: mapkey::Template = "S(r_O2).M8.D".parse()?;
    /// assert_eq!(template.mirrored()?.to_string(), "D.M8.S(l_O2)");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn mirrored(&self) -> Result<Self, LimitError> {
        self.moved(Hex::mirrored, Direction::mirrored)
    }

    fn moved(
        &self,
        place: impl Fn(Hex) -> Hex,
        turn: impl Fn(Direction) -> Direction,
    ) -> Result<Self, LimitError> {
        let turned = |cell: Cell| cell.with_slot(cell.slot().map_port_side(&turn));
        // Gaps come back where they are needed, or each turn would add more of them.
        let is_kept =
            |(_, cell): &(Hex, Cell)| cell.slot() != Slot::GAP || !self.settings().have_ships();
        let cells = self.cells().filter(is_kept).map(|(hex, cell)| (place(hex), turned(cell)));
        Self::from_cells(cells, self.settings().clone())
    }

    /// The land beside which the key leaves a hex unwritten. Only the rim is looked at.
    pub(crate) fn open_land(&self) -> Vec<Hex> {
        let (rows, mut open) = (self.rows(), Vec::new());
        let span = |r: usize| {
            rows.get(r).map_or([0, 0], |row| [row.start, row.start + row.tiles.len() as i32])
        };
        for (r, row) in rows.iter().enumerate() {
            let ([start, end], above, below) = (span(r), span(r.wrapping_sub(1)), span(r + 1));
            let first = (start + 1).max(above[0]).max(below[0] + 1).min(end);
            let last = (end - 1).min(above[1] - 1).min(below[1]).max(first);
            let is_land =
                |&q: &i32| self.slot_list()[row.tiles.start + (q - start) as usize].is_land();
            (start..first)
                .chain(last..end)
                .filter(is_land)
                .for_each(|q| open.push(Hex::new(q, r as i32)));
        }
        open
    }

    /// The hexes beside land that the key leaves unwritten, some of them more than once.
    pub(crate) fn open_coast(&self) -> impl Iterator<Item = Hex> + '_ {
        self.open_land()
            .into_iter()
            .flat_map(Hex::neighbours)
            .filter(|&hex| self.get(hex).is_none())
    }

    /// With sea all round the land, and the old position of the new origin.
    pub(crate) fn with_sea(&self) -> Result<(Self, Hex), LimitError> {
        let cells = self.open_coast().map(|hex| (hex, Slot::SEA.into())).chain(self.cells());
        Self::arranged(&cells.collect(), self.settings().clone())
    }

    /// The middle of the land, to the nearest hex.
    pub(crate) fn centre(&self) -> Hex {
        let count = self.land_count().max(1) as i64;
        let mean = |part: fn(Hex) -> i32| {
            let sum: i64 = self.land().map(|(hex, _)| i64::from(part(hex))).sum();
            (2 * sum + count).div_euclid(2 * count) as i32
        };
        Hex::new(mean(|hex| hex.q), mean(|hex| hex.r))
    }

    /// Whether the land is the base game's hexagon of 19 tiles.
    pub(crate) fn is_base_hexagon(&self) -> bool {
        let centre = self.centre();
        self.land_count() == 19 && self.land().all(|(hex, _)| hex.minus(centre).ring() <= 2)
    }
}
