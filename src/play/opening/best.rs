//! Choosing by a score.

/// The first of the items with the highest score.
#[inline]
pub(crate) fn best<T>(
    items: impl IntoIterator<Item = T>,
    mut score: impl FnMut(&T) -> f32,
) -> Option<T> {
    let (mut chosen, mut highest) = (None, f32::NEG_INFINITY);
    items.into_iter().for_each(|item| {
        let score = score(&item);
        if score > highest {
            (chosen, highest) = (Some(item), score);
        }
    });
    chosen
}
