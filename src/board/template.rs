//! Rows of slots: the storage behind both templates and boards.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::{Board, Slot, Tile, Topology};
use crate::hex::Hex;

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
struct Outline {
    rows: Vec<Row>,
    topology: OnceLock<Topology>,
}

/// A board that may have holes for [`Shuffler`](crate::shuffle::Shuffler) to fill.
///
/// It displays as a key with a row on each line, or with `{:#}` on one line.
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
    outline: Arc<Outline>,
    slots: Vec<Slot>,
}

impl Template {
    pub(crate) fn from_rows(rows: Vec<Row>, slots: Vec<Slot>) -> Self {
        Self { outline: Arc::new(Outline { rows, topology: OnceLock::new() }), slots }
    }

    /// The same outline with other slots, which must have land where these do.
    pub(crate) fn refilled(&self, slots: Vec<Slot>) -> Self {
        debug_assert!(slots.iter().map(|s| s.is_land()).eq(self.slots.iter().map(|s| s.is_land())));
        Self { outline: Arc::clone(&self.outline), slots }
    }

    pub(crate) fn rows(&self) -> &[Row] {
        &self.outline.rows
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

    /// The slot at `hex`, if the key has one there.
    #[inline]
    pub fn get(&self, hex: Hex) -> Option<Slot> {
        self.index_of(hex).map(|index| self.slots[index])
    }

    /// Whether there is land at `hex`.
    #[inline]
    pub fn is_land(&self, hex: Hex) -> bool {
        self.get(hex).is_some_and(Slot::is_land)
    }

    /// Every slot, in reading order.
    pub fn slots(&self) -> impl Iterator<Item = (Hex, Slot)> + '_ {
        self.rows().iter().zip(0..).flat_map(|(row, r)| {
            let slots = &self.slots[row.tiles.clone()];
            slots.iter().zip(row.start..).map(move |(&slot, q)| (Hex::new(q, r), slot))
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

    /// Where the robber starts: the last desert in reading order.
    pub fn robber(&self) -> Option<Hex> {
        self.slots().filter(|&(_, slot)| slot == Tile::Desert.into()).last().map(|(hex, _)| hex)
    }

    /// The corners and edges that touch land. They are worked out once for each outline.
    pub fn topology(&self) -> &Topology {
        self.outline.topology.get_or_init(|| Topology::new(self.land().map(|(hex, _)| hex)))
    }

    /// Whether anything is left for the shuffler to fill.
    pub fn has_holes(&self) -> bool {
        self.slots.iter().any(|slot| slot.tile().is_none())
    }

    /// The whole board, unless there are holes.
    pub fn to_board(&self) -> Option<Board> {
        (!self.has_holes()).then(|| Board::whole(self.clone()))
    }

    /// Where `hex` is as an author counts, such as "row 2, tile 3".
    pub fn place(&self, hex: Hex) -> String {
        match self.index_of(hex) {
            Some(_) => {
                let start = self.rows()[hex.r as usize].start;
                format!("row {}, tile {}", hex.r + 1, hex.q - start + 1)
            }
            None => format!("{hex}, off the board"),
        }
    }

    /// Appends the key on one line. For many boards this is quicker than formatting with `{:#}`.
    pub fn push_key(&self, key: &mut String) {
        self.spell(key, false);
    }

    /// The sign that starts row `index`, which is not the first.
    pub(crate) fn sign(&self, index: usize) -> char {
        if self.rows()[index].start < self.rows()[index - 1].start { '-' } else { '+' }
    }

    fn spell(&self, key: &mut String, break_lines: bool) {
        const BUFFER: usize = 256;
        let mut flush = |ascii: &[u8]| key.push_str(str::from_utf8(ascii).unwrap_or_default());
        // With room past its end for a whole word, a line break and a sign.
        let (mut buffer, mut end) = ([0; BUFFER + 10], 0);
        for (index, row) in self.rows().iter().enumerate() {
            if index > 0 {
                // Over the dot after the last row.
                buffer[end - 1] = b'\n';
                end += usize::from(break_lines);
                buffer[end - 1] = self.sign(index) as u8;
            }
            for slot in &self.slots[row.tiles.clone()] {
                if end >= BUFFER {
                    flush(&buffer[..std::mem::take(&mut end)]);
                }
                let word = slot.spelling();
                buffer[end..][..8].copy_from_slice(&word.bytes());
                end += word.len() + 1;
                buffer[end - 1] = b'.';
            }
        }
        flush(&buffer[..end.saturating_sub(1)]);
    }
}

impl PartialEq for Template {
    fn eq(&self, other: &Self) -> bool {
        self.slots == other.slots && self.rows() == other.rows()
    }
}

impl Eq for Template {}

impl Hash for Template {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.slots, self.rows()).hash(state);
    }
}

impl fmt::Display for Template {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut key = String::with_capacity(5 * self.slots.len());
        self.spell(&mut key, !f.alternate());
        f.write_str(&key)
    }
}

impl fmt::Debug for Template {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:#}")
    }
}
