//! Sets of corners and edges, in as many words as the board needs.

/// The positions of the bits that are set, lowest first.
#[inline]
pub(super) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        position
    })
}

/// The position of set bit number `n`, counted from 0, which must exist. It has no branch to guess wrong.
#[inline]
pub(super) fn nth_one(word: u64, n: usize) -> usize {
    const BYTES: u64 = u64::MAX / 255;
    let pairs = word - (word >> 1 & (0x55 * BYTES));
    let nibbles = (pairs & (0x33 * BYTES)) + (pairs >> 2 & (0x33 * BYTES));
    // Each byte counts the ones up to its own end.
    let running = ((nibbles + (nibbles >> 4)) & (0x0F * BYTES)).wrapping_mul(BYTES);
    let passed = (((n as u64 * BYTES) | (0x80 * BYTES)) - running) >> 7 & BYTES;
    let shift = (passed.wrapping_mul(BYTES) >> 53) as usize % 64;
    let rest = n - usize::from((running << 8 >> shift) as u8);
    shift + usize::from(ONES_OF_BYTE[usize::from((word >> shift) as u8)][rest % 8])
}

/// `count_ones` for a bit per resource, which is slow where the processor is not known to have it.
#[inline]
pub(super) fn few_ones(bits: u32) -> usize {
    const COUNTS: [u8; 32] = {
        let (mut counts, mut bits) = ([0; 32], 0);
        while bits < counts.len() {
            counts[bits] = bits.count_ones() as u8;
            bits += 1;
        }
        counts
    };
    COUNTS[bits as usize % COUNTS.len()].into()
}

static ONES_OF_BYTE: [[u8; 8]; 256] = {
    let (mut table, mut byte) = ([[0; 8]; 256], 0);
    while byte < 256 {
        let (mut rest, mut n) = (byte, 0);
        while rest != 0 {
            table[byte][n] = rest.trailing_zeros() as u8;
            (rest, n) = (rest & (rest - 1), n + 1);
        }
        byte += 1;
    }
    table
};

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

    pub fn whole(&self, set: usize) -> Overlap<'_> {
        let words = &self.words[set * self.width..][..self.width];
        Overlap(words, words)
    }

    /// What `set` has in common with set 0.
    #[inline]
    pub fn overlap(&self, set: usize) -> Overlap<'_> {
        Overlap(&self.words[..self.width], &self.words[set * self.width..][..self.width])
    }
}

/// The intersection of two sets.
#[derive(Clone, Copy)]
pub(crate) struct Overlap<'a>(&'a [u64], &'a [u64]);

impl<'a> Overlap<'a> {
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

    /// Item number `n`, which must be under [`Overlap::len`].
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nth_one_agrees_with_walking_the_bits() {
        let words = (0..200)
            .map(crate::base::rng::mix)
            .flat_map(|word| [word, word & word << 7 & word >> 9]);
        for word in words.chain([1, 1 << 63, u64::MAX]) {
            assert!(
                ones(word).enumerate().all(|(n, position)| nth_one(word, n) == position),
                "{word:x}"
            );
        }
    }
}
