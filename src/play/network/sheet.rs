//! A network's features, written a few at a time.

/// Fills an array of features from its start.
pub(crate) struct Sheet<const N: usize>([f32; N], usize);

impl<const N: usize> Sheet<N> {
    pub const EMPTY: Self = Self([0.0; N], 0);

    #[inline(always)]
    pub fn put<const MORE: usize>(&mut self, features: [f32; MORE]) {
        self.0[self.1..][..MORE].copy_from_slice(&features);
        self.1 += MORE;
    }

    #[inline(always)]
    pub fn full(self) -> [f32; N] {
        debug_assert_eq!(self.1, N);
        self.0
    }
}
