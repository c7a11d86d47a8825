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

/// The low bits of a score that [`marked`] gives over to a place.
const PLACES: i32 = 0xFF;

/// A positive score as a number in the same order, with a place under 256 in its lowest bits. The
/// highest of many is then found side by side, with no branch to mispredict.
#[inline(always)]
pub(super) fn marked(score: f32, place: usize) -> i32 {
    score.to_bits() as i32 & !PLACES | !(place as i32) & PLACES
}

/// The first place with the highest [`marked`] score. A 0 is never chosen.
#[inline(always)]
pub(super) fn best_place(scores: &[i32]) -> Option<usize> {
    let highest = scores.iter().copied().fold(0, i32::max);
    (highest > 0).then_some((!highest & PLACES) as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_of_the_highest_scores_gives_its_place() {
        let scores = [1.0, 7.5, 2.0, 3.0, 7.4, 7.5, 0.5, 6.0].into_iter().zip(200..);
        let scores = Vec::from_iter(scores.map(|(score, place)| marked(score, place)));
        assert_eq!(best_place(&scores), Some(201));
        assert_eq!(best_place(&[0; 4]), None);
    }
}
