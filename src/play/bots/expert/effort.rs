//! How hard the expert thinks about one move.

#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// The lines that it follows further at each step.
    pub width: usize,
    /// The positions that it may judge, for four players.
    pub positions: usize,
    /// Whether it overlooks what its pieces do to the rivals, and ends its turn with its first line.
    pub is_hasty: bool,
    pub makes_offers: bool,
    /// Whether it plays its best lines on: for a round, or to the end of set-up.
    pub looks_ahead: bool,
}

impl Effort {
    /// In training, and in the turns that it imagines.
    pub const QUICK: Self = Self { width: 2, positions: 150, is_hasty: true, ..Self::OF_A_HINT };
    pub const OF_A_HINT: Self = Self {
        width: 8,
        positions: 6_000,
        is_hasty: false,
        makes_offers: false,
        looks_ahead: false,
    };
    pub const FULL: Self = Self { makes_offers: true, looks_ahead: true, ..Self::OF_A_HINT };
}
