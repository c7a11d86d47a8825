//! Stable sorts that share their code in WebAssembly.
//!
//! Each use of std's sort is compiled afresh, into 6 KB. So a build that is downloaded has std sort
//! indices, in one place.

use std::cmp::Ordering;

/// As `sort`, `sort_by` and `sort_by_key`.
pub(crate) trait Order<T> {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        if !cfg!(target_family = "wasm") {
            return self.sort_by(compare);
        }
        let swaps = swaps(self.len(), &mut |a, b| compare(&self[a], &self[b]));
        swaps.into_iter().enumerate().for_each(|(at, other)| self.swap(at, other));
    }
}

/// What to swap each item with, from the first to the last.
#[inline(never)]
fn swaps(len: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..len);
    sources.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    for at in 0..len {
        // An earlier swap has moved it on.
        while sources[at] < at {
            sources[at] = sources[sources[at]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::rng::Rng;

    #[test]
    fn the_swaps_are_a_stable_sort() {
        let mut rng = Rng::new(1.into());
        for len in 0..200 {
            let mut items = Vec::from_iter((0..len).map(|at| (rng.below(9), at)));
            let mut sorted = items.clone();
            sorted.sort_by_key(|item| item.0);
            let swaps = swaps(len, &mut |a, b| items[a].0.cmp(&items[b].0));
            swaps.into_iter().enumerate().for_each(|(at, other)| items.swap(at, other));
            assert_eq!(items, sorted);
        }
    }
}
