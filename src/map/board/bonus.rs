//! The points for settling new regions.

use std::fmt;

use serde::{Serialize, Serializer};

/// The points for a player's first new region, their second, and so on. The last figure repeats.
///
/// ```
/// let bonus = mapkey::Bonus::new(&[1, 2]).ok_or("too many figures")?;
/// assert_eq!([0, 1, 2].map(|earlier| bonus.after(earlier)), [1, 2, 2]);
/// # Ok::<(), &str>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bonus([u8; Self::MOST_FIGURES]);

impl Bonus {
    /// No points.
    pub const NONE: Self = Self([0; Self::MOST_FIGURES]);
    pub(crate) const MOST_FIGURES: usize = 8;
    pub(crate) const HIGHEST: u32 = 10;

    /// From one to eight figures, each up to 10.
    pub fn new(figures: &[u32]) -> Option<Self> {
        let last = figures.last()?;
        let fits = figures.len() <= Self::MOST_FIGURES
            && figures.iter().all(|&points| points <= Self::HIGHEST);
        fits.then(|| Self(std::array::from_fn(|at| *figures.get(at).unwrap_or(last) as u8)))
    }

    /// The points for a new region, after so many `earlier` ones.
    pub fn after(self, earlier: usize) -> u32 {
        self.0[earlier.min(Self::MOST_FIGURES - 1)].into()
    }

    /// The points for so many new regions together.
    pub(crate) fn of(self, regions: usize) -> u32 {
        (0..regions).map(|earlier| self.after(earlier)).sum()
    }

    /// Up to the one that repeats.
    pub fn figures(self) -> impl Iterator<Item = u32> {
        let changes = self.0.windows(2).rposition(|pair| pair[0] != pair[1]);
        self.0.into_iter().take(changes.map_or(1, |at| at + 2)).map(u32::from)
    }
}

/// As `1,2`.
impl fmt::Display for Bonus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.figures().map(|points| points.to_string()).collect::<Vec<_>>().join(","))
    }
}

/// As a list of its figures.
impl Serialize for Bonus {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.figures().collect::<Vec<_>>().serialize(serializer)
    }
}
