//! The tiles that a map never wants from a shuffle.

use std::fmt;

use serde::{Serialize, Serializer};

use super::pieces::{terrain, words};
use super::slot::Slot;
use super::tile::{Number, Terrain};
use crate::base::text::quoted;

/// What `@never` states: the numbers that no shuffle puts on each terrain, in any mode.
///
/// ```
/// let board: mapkey::Template = "@never(A6,A8) A4.S.M8".parse()?;
/// let shuffler = mapkey::shuffle::Shuffler::new(&board, &Default::default())?;
/// assert!(shuffler.shuffle(1.into()).to_string().contains("A4"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bans([u16; Terrain::ALL.len()]);

impl Bans {
    /// From what stands between the setting's brackets.
    pub(crate) fn read(text: &str) -> Result<Self, String> {
        let mut bans = Self::default();
        for word in words(text) {
            let (terrain, number) = tile(word).ok_or_else(|| {
                format!("`never` lists tiles with their numbers, like A8, not {}", quoted(word))
            })?;
            bans = bans.with(terrain, number);
        }
        if bans.is_empty() { Err("`never` lists no tiles".into()) } else { Ok(bans) }
    }

    fn with(mut self, terrain: Terrain, number: Number) -> Self {
        self.0[terrain as usize] |= 1 << number.get();
        self
    }

    pub(crate) fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Each tile that it lists.
    pub(crate) fn tiles(self) -> impl Iterator<Item = (Terrain, Number)> {
        let numbers = || (2..=12).filter_map(Number::new);
        let terrain = Terrain::ALL.iter().filter(move |&&terrain| self.0[terrain as usize] != 0);
        let tiles =
            terrain.flat_map(move |&terrain| numbers().map(move |number| (terrain, number)));
        tiles.filter(move |&(terrain, number)| self.forbid(terrain, number))
    }

    pub(crate) fn rule_out(self, slot: Slot) -> bool {
        slot.terrain()
            .zip(slot.number())
            .is_some_and(|(terrain, number)| self.forbid(terrain, number))
    }

    pub(crate) fn forbid(self, terrain: Terrain, number: Number) -> bool {
        self.0[terrain as usize] >> number.get() & 1 == 1
    }
}

fn tile(word: &str) -> Option<(Terrain, Number)> {
    let mut letters = word.chars();
    let terrain = terrain(letters.next()?.to_ascii_uppercase())?;
    terrain.is_productive().then_some((terrain, Number::new(letters.as_str().parse().ok()?)?))
}

/// As `A6,A8`.
impl fmt::Display for Bans {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tiles = self.tiles().map(|(terrain, number)| format!("{}{number}", terrain.letter()));
        f.pad(&Vec::from_iter(tiles).join(","))
    }
}

/// As it displays.
impl Serialize for Bans {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
