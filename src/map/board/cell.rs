//! A slot with its marks: all that a key writes at one hex.

use std::fmt;

use super::slot::Slot;

/// A part of a map. A shuffle moves pieces only within one.
///
/// ```
/// use mapkey::{Hex, Template, Zone};
///
/// let template: Template = "M8.F5:b.~G4".parse()?;
/// let zones = [0, 1, 2].map(|q| template.zone(Hex::new(q, 0)));
/// assert_eq!(zones.map(|zone| zone.to_string()), ["home", "b", "fog"]);
/// # Ok::<(), mapkey::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Zone(u8);

crate::base::names::json_schema!(Zone, {"type": "string", "pattern": "^(home|fog|[a-z])$"});

impl Zone {
    /// The tiles with no mark.
    pub const HOME: Self = Self(0);
    /// The tiles that lie face down.
    pub const FOG: Self = Self(b'~');

    /// The zone with this letter, from `a` to `z`.
    pub const fn named(letter: char) -> Option<Self> {
        if letter.is_ascii_lowercase() { Some(Self(letter as u8)) } else { None }
    }

    /// Its letter, which home and the fog don't have.
    pub const fn letter(self) -> Option<char> {
        if self.0.is_ascii_lowercase() { Some(self.0 as char) } else { None }
    }

    /// As a sentence names it.
    pub(crate) fn in_words(self) -> String {
        match self {
            Self::HOME => "the home zone".into(),
            Self::FOG => "the fog".into(),
            _ => format!("zone {self}"),
        }
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::HOME => f.pad("home"),
            Self::FOG => f.pad("fog"),
            Self(letter) => char::from(letter).fmt(f),
        }
    }
}

/// A slot in its zone. Under fog, the slot is the one that is hidden. It displays as in a key.
///
/// ```
/// use mapkey::{Cell, Slot, Zone};
///
/// assert_eq!(Cell::new(Slot::SEA, Zone::FOG).map(|cell| cell.to_string()), Some("~S".into()));
/// assert_eq!(Cell::new(Slot::GAP, Zone::FOG), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub(super) slot: Slot,
    pub(super) zone: Zone,
}

impl Cell {
    /// `None` for a gap that has a zone, and for a port under fog, which is dealt anywhere.
    pub fn new(slot: Slot, zone: Zone) -> Option<Self> {
        let fits = match zone {
            Zone::HOME => slot != Slot::FOG,
            Zone::FOG => slot.is_land() && slot.choices().is_none() || slot == Slot::SEA,
            _ => slot.is_land() || slot.is_sea(),
        };
        fits.then_some(Self { slot, zone })
    }

    /// The slot as it is written, under fog too.
    pub const fn slot(self) -> Slot {
        self.slot
    }

    /// Its zone.
    pub const fn zone(self) -> Zone {
        self.zone
    }

    /// The slot as players see it.
    pub fn face(self) -> Slot {
        if self.zone == Zone::FOG { Slot::FOG } else { self.slot }
    }

    /// Another slot in this one's zone, or at home if it can't be there.
    #[must_use]
    pub fn with_slot(self, slot: Slot) -> Self {
        Self::new(slot, self.zone).unwrap_or(slot.into())
    }
}

/// At home. [`Slot::FOG`] doesn't say what it hides, and so becomes `~?`.
impl From<Slot> for Cell {
    #[inline]
    fn from(slot: Slot) -> Self {
        match slot {
            Slot::FOG => Self { slot: Slot::AnyLand, zone: Zone::FOG },
            slot => Self { slot, zone: Zone::HOME },
        }
    }
}
