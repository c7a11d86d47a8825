//! Sets of corners and edges, in as many words as the board needs.

/// The positions of the bits that are set, lowest first.
#[inline]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        position
    })
}

/// The position of set bit number `n`, counted from 0.
#[inline]
pub(super) fn nth_one(word: u64, n: usize) -> usize {
    (0..n).fold(word, |word, _| word & word.wrapping_sub(1)).trailing_zeros() as usize
}

/// Several sets of one size, in one allocation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sets {
    words: Vec<u64>,
    width: usize,
}

impl Sets {
    /// Set 0 holds all of `0..size`, and `others` empty sets follow it.
    pub fn new(size: usize, others: usize) -> Self {
        let width = size.div_ceil(64);
        let mut words = vec![0; width * (others + 1)];
        for (index, word) in words[..width].iter_mut().enumerate() {
            *word = u64::MAX >> (64 * (index + 1)).saturating_sub(size);
        }
        Self { words, width }
    }

    #[inline]
    pub fn has(&self, set: usize, item: usize) -> bool {
        self.words[set * self.width + item / 64] >> (item % 64) & 1 == 1
    }

    #[inline]
    pub fn put(&mut self, set: usize, item: usize, is_in: bool) {
        let word = &mut self.words[set * self.width + item / 64];
        *word = *word & !(1 << (item % 64)) | u64::from(is_in) << (item % 64);
    }

    /// What `set` has in common with set 0.
    #[inline]
    pub fn common(&self, set: usize) -> Common<'_> {
        Common(&self.words[..self.width], &self.words[set * self.width..][..self.width])
    }
}

/// The intersection of two sets.
#[derive(Clone, Copy)]
pub(crate) struct Common<'a>(&'a [u64], &'a [u64]);

impl<'a> Common<'a> {
    #[inline]
    fn words(self) -> impl Iterator<Item = u64> + 'a {
        self.0.iter().zip(self.1).map(|(a, b)| a & b)
    }

    #[inline]
    pub fn len(self) -> usize {
        self.words().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.words().all(|word| word == 0)
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> + 'a {
        self.words()
            .enumerate()
            .flat_map(|(index, word)| ones(word).map(move |bit| 64 * index + bit))
    }

    /// Item number `n`, which must be under [`Common::len`].
    #[inline]
    pub fn nth(self, mut n: usize) -> usize {
        for (index, word) in self.words().enumerate() {
            match n.checked_sub(word.count_ones() as usize) {
                Some(rest) => n = rest,
                None => return 64 * index + nth_one(word, n),
            }
        }
        0
    }
}
