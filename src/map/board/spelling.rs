//! Writing tiles and keys. Bulk shuffles spend much of their time here, so it does without the
//! formatting machinery: each tile is put together in a register, from tables that are built
//! from the pieces' own letters.

use std::fmt;

use super::cell::{Cell, Zone};
use super::slot::Slot;
use super::template::Template;
use super::tile::{Port, Resource, Terrain, Tile};
use crate::base::hex::Direction;

/// Up to eight ASCII letters, the first in the lowest byte.
#[derive(Clone, Copy)]
struct Letters {
    packed: u64,
    len: usize,
}

impl Letters {
    const NONE: Self = Self { packed: 0, len: 0 };

    const fn one(letter: char) -> Self {
        Self { packed: letter as u64, len: 1 }
    }

    const fn of(text: &str) -> Self {
        let mut bytes = [0; 8];
        bytes.split_at_mut(text.len()).0.copy_from_slice(text.as_bytes());
        Self { packed: u64::from_le_bytes(bytes), len: text.len() }
    }

    const fn decimal(value: usize) -> Self {
        let lead = if value < 10 { Self::NONE } else { Self::decimal(value / 10) };
        lead.then(Self::one((b'0' + (value % 10) as u8) as char))
    }

    #[inline]
    const fn then(self, more: Self) -> Self {
        Self { packed: self.packed | more.packed << (8 * self.len), len: self.len + more.len }
    }

    /// Padded with zeros.
    fn bytes(self) -> [u8; 8] {
        self.packed.to_le_bytes()
    }
}

/// A static table whose entries are worked out from their indices.
macro_rules! letters_by_index {
    ($name:ident[$len:expr] = |$index:ident| $entry:expr) => {
        static $name: [Letters; $len] = {
            let (mut table, mut $index) = ([Letters::NONE; $len], 0);
            while $index < $len {
                table[$index] = $entry;
                $index += 1;
            }
            table
        };
    };
}

letters_by_index!(NUMBERS[13] = |value| Letters::decimal(value));
// The resources, and then any resource.
letters_by_index!(
    GOODS[Resource::COUNT + 1] =
        |at| Letters::one(if at < Resource::COUNT { Resource::ALL[at].letter() } else { '*' })
);
letters_by_index!(
    PORT_OPENINGS[Direction::ALL.len()] = |at| Letters::one(Terrain::Sea.letter())
        .then(Letters::one('('))
        .then(Letters::of(Direction::ALL[at].code()))
        .then(Letters::one('_'))
);

/// `None` for those that are too long.
#[inline(always)]
fn spelling(slot: Slot) -> Option<Letters> {
    let (hole, close) = (Letters::one('?'), Letters::one(')'));
    let letter = |terrain: Terrain| Letters::one(terrain.letter());
    let digits = |value: u8| NUMBERS[usize::from(value)];
    Some(match slot {
        Slot::Tile(Tile::Producer(resource, number)) => {
            letter(resource.terrain()).then(digits(number.get()))
        }
        Slot::Tile(Tile::Sea(Some(Port { side, trade }))) => {
            let goods = GOODS[trade.resource().map_or(Resource::COUNT, |own| own as usize)];
            PORT_OPENINGS[side as usize].then(goods).then(digits(trade.ratio())).then(close)
        }
        Slot::Tile(Tile::Gold(number)) => letter(Terrain::Gold).then(digits(number.get())),
        Slot::Tile(tile @ (Tile::Desert | Tile::Sea(None) | Tile::Fog | Tile::Gap)) => {
            letter(tile.terrain())
        }
        Slot::AnyGold => letter(Terrain::Gold).then(hole),
        Slot::AnyLand => hole,
        Slot::AnyNumber(resource) => letter(resource.terrain()).then(hole),
        Slot::AnyResource(number) => hole.then(digits(number.get())),
        Slot::AnyPort(side) => PORT_OPENINGS[side as usize].then(hole).then(close),
        Slot::Tile(Tile::TwoPorts(_)) | Slot::AnyPorts(_) | Slot::OneOf(_) => return None,
    })
}

#[cold]
fn long_spelling(slot: Slot) -> String {
    if let Some(choices) = slot.choices() {
        return format!("?({choices})");
    }
    let inside = |port: Slot| port.to_string().trim_start_matches("S(").replace(')', "");
    format!("S({})", Vec::from_iter(slot.ports().map(inside)).join(","))
}

impl Template {
    /// Appends the key on one line. For many boards this is quicker than formatting with `{:#}`.
    pub fn push_key(&self, key: &mut String) {
        self.spell(key, false);
    }

    fn spell_settings(&self, key: &mut String, break_lines: bool) {
        for (index, (name, value)) in self.settings().iter().enumerate() {
            key.extend([if index > 0 { " " } else { "" }, &value.spelled(name)]);
        }
        key.push(if break_lines { '\n' } else { ' ' });
    }

    #[cold]
    fn spell_with_marks(&self, key: &mut String, break_lines: bool) {
        for (index, row) in self.rows().iter().enumerate() {
            if index > 0 {
                key.extend(break_lines.then_some('\n').into_iter().chain([self.sign(index)]));
            }
            for at in row.tiles.clone() {
                key.extend((at > row.tiles.start).then_some('.'));
                self.cell_at(at).spell(key);
            }
        }
    }

    fn spell(&self, key: &mut String, break_lines: bool) {
        const BUFFER: usize = 256;
        if !self.settings().is_empty() {
            self.spell_settings(key, break_lines);
        }
        if self.has_zones() {
            return self.spell_with_marks(key, break_lines);
        }
        let mut flush = |ascii: &[u8]| key.push_str(str::from_utf8(ascii).unwrap_or_default());
        // With room past its end for a whole tile, a line break and a sign.
        let (mut buffer, mut end) = ([0; BUFFER + 10], 0);
        for (index, row) in self.rows().iter().enumerate() {
            if index > 0 {
                // Over the dot after the last row.
                buffer[end - 1] = b'\n';
                end += usize::from(break_lines);
                buffer[end - 1] = self.sign(index) as u8;
            }
            for slot in &self.slot_list()[row.tiles.clone()] {
                if end >= BUFFER {
                    flush(&buffer[..std::mem::take(&mut end)]);
                }
                let Some(letters) = spelling(*slot) else {
                    flush(&buffer[..end]);
                    flush(long_spelling(*slot).as_bytes());
                    (buffer[0], end) = (b'.', 1);
                    continue;
                };
                buffer[end..][..8].copy_from_slice(&letters.bytes());
                end += letters.len + 1;
                buffer[end - 1] = b'.';
            }
        }
        flush(&buffer[..end.saturating_sub(1)]);
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(letters) = spelling(*self) else { return f.pad(&long_spelling(*self)) };
        f.pad(str::from_utf8(&letters.bytes()[..letters.len]).map_err(|_| fmt::Error)?)
    }
}

impl Cell {
    fn spell(self, key: &mut String) {
        key.extend((self.zone == Zone::FOG).then_some(Terrain::Fog.letter()));
        match spelling(self.slot) {
            Some(letters) => {
                key.extend(letters.bytes()[..letters.len].iter().copied().map(char::from))
            }
            None => key.push_str(&long_spelling(self.slot)),
        }
        key.extend(self.zone.letter().into_iter().flat_map(|letter| [':', letter]));
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.spell(&mut text);
        f.pad(&text)
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Slot::Tile(*self).fmt(f)
    }
}

impl fmt::Display for Template {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut key = String::with_capacity(5 * self.slot_list().len());
        self.spell(&mut key, !f.alternate());
        f.write_str(&key)
    }
}

impl fmt::Debug for Template {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:#}")
    }
}
