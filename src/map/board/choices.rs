//! A hole that takes only some terrains.

use std::fmt;

use super::tile::Terrain;

/// The terrains that a hole such as `?(M|J)` may take. In `?(?|S)`, the `?` is any land.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Choices(u8);

const SEA: u8 = 1 << Terrain::Sea as u8;
const LAND: u8 = !SEA;

impl Choices {
    /// From its letters, in capitals. `None` unless they leave a choice.
    pub(crate) fn of_letters(letters: impl IntoIterator<Item = char>) -> Option<Self> {
        let bits = |letter| match letter {
            '?' => Some(LAND),
            _ => Self(u8::MAX).terrains().find(|it| it.letter() == letter).map(|it| 1 << it as u8),
        };
        let all = letters.into_iter().try_fold(0_u8, |all, letter| Some(all | bits(letter)?))?;
        (all.count_ones() > 1 && all != LAND).then_some(Self(all))
    }

    /// Whether the hole may take this terrain.
    pub fn allow(self, terrain: Terrain) -> bool {
        u32::from(self.0) >> terrain as u8 & 1 == 1
    }

    pub(crate) fn terrains(self) -> impl Iterator<Item = Terrain> {
        Terrain::ALL.iter().copied().filter(move |&terrain| self.allow(terrain))
    }

    /// By terrain.
    pub(crate) fn bits(self) -> u8 {
        self.0
    }

    /// Without the sea. `None` if that leaves any land.
    pub(crate) fn on_land(self) -> Option<Self> {
        (self.0 != u8::MAX).then_some(Self(self.0 & LAND))
    }

    fn named(self, any_land: &str, name: impl Fn(Terrain) -> String) -> Vec<String> {
        match self.0 {
            u8::MAX => vec![any_land.into(), name(Terrain::Sea)],
            _ => self.terrains().map(name).collect(),
        }
    }

    /// Such as "lumber or ore".
    pub(crate) fn in_words(self) -> String {
        self.named("land", |terrain| terrain.common_name().into()).join(" or ")
    }
}

/// As `J|M`.
impl fmt::Display for Choices {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.named("?", |terrain| terrain.letter().into()).join("|"))
    }
}
