//! Stable sorts that all share one copy of the algorithm.
//!
//! The standard library's are compiled anew for each use, which made a tenth of the static site.
//! They remain for where time matters.

use std::cmp::Ordering;

pub(crate) trait Sorting<T> {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    /// Each key is worked out once.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Sorting<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        let swaps = swaps(self.len(), &mut |a, b| compare(&self[a], &self[b]));
        swaps.into_iter().enumerate().for_each(|(place, other)| self.swap(place, other));
    }

    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        let swaps = swaps(self.len(), &mut |a, b| keys[a].cmp(&keys[b]));
        swaps.into_iter().enumerate().for_each(|(place, other)| self.swap(place, other));
    }
}

/// For each place in turn, the one to swap it with.
#[inline(never)]
fn swaps(length: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..length);
    sources.sort_by(|&a, &b| compare(a, b));
    for place in 0..length {
        // An item that was swapped away is where that swap put it.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::Sorting;
    use crate::rng::Rng;

    #[test]
    fn it_sorts_as_the_standard_library_does() {
        let mut rng = Rng::new(1.into());
        for length in 0..100 {
            let mut ours = Vec::from_iter((0..length).map(|place| (rng.below(9), place)));
            let (mut by_key, mut theirs) = (ours.clone(), ours.clone());
            ours.order_by(|a, b| a.0.cmp(&b.0));
            by_key.order_by_key(|item| item.0);
            theirs.sort_by_key(|item| item.0);
            assert_eq!([ours, by_key], [theirs.clone(), theirs]);
        }
    }
}
