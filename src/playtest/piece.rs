//! A part of a stage of a long job.

/// Every so-manyth item of a stage's work.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    pub index: usize,
    pub of: usize,
}

impl Piece {
    pub const WHOLE: Self = Self { index: 0, of: 1 };

    pub fn has(self, item: usize) -> bool {
        item % self.of == self.index
    }
}
