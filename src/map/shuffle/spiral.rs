//! The ways in which the rulebook's spiral may lay the numbers.

use super::error::ShuffleError;
use super::hint::Hint;
use super::options::Part;
use super::problem::Problem;
use crate::map::balance::land::PackedTile;
use crate::map::tabletop::{Outline, spirals};

/// Every tile's number, for each start of the spiral and each place of the deserts that agrees
/// with what is written.
pub(super) fn layouts(problem: &Problem, is_clockwise: bool) -> Result<Vec<Vec<u8>>, ShuffleError> {
    let land = &problem.land;
    if problem.template.has_zones() {
        return Err(ShuffleError::unsuitable(
            "the official spiral runs over one island, and can't keep numbers in their zones",
            vec![Hint::BalancedMode],
        ));
    }
    let Some(outline) = Outline::of(&problem.template) else {
        return Err(ShuffleError::unsuitable(
            "the official spiral needs the outline of `base` or `extension`",
            vec![Hint::BalancedMode],
        ));
    };
    let tokens = outline.set.tokens();
    let copies =
        |number: usize| tokens.iter().filter(|&&token| usize::from(token) == number).count();
    if problem.census().tokens != std::array::from_fn(copies) {
        return Err(ShuffleError::unsuitable(
            "the official spiral needs the official number tokens, and this board has others",
            vec![Hint::BalancedMode],
        ));
    }

    let desert_choices = choices(&problem.desert_places, problem.piles[0].deserts);
    let mut layouts = Vec::new();
    for path in spirals(land, is_clockwise) {
        for deserts in &desert_choices {
            let is_desert = |tile: &usize| {
                deserts.contains(tile) || problem.written[*tile] == PackedTile::DESERT
            };
            let mut numbers = vec![PackedTile::DESERT.number; land.len()];
            for (&tile, &token) in path.iter().filter(|tile| !is_desert(tile)).zip(tokens) {
                numbers[tile] = token;
            }
            let agrees = |(written, &laid): (&PackedTile, &u8)| {
                written.number == 0 || written.number == laid
            };
            if problem.written.iter().zip(&numbers).all(agrees) {
                layouts.push(numbers);
            }
        }
    }
    if layouts.is_empty() {
        let hold = problem.holds.needing_all(&[Part::Numbers]);
        return Err(ShuffleError::unsuitable(
            format!(
                "the official spiral is impossible here: no start fits the numbers that are {hold}"
            ),
            vec![hold.hint(), Hint::BalancedMode],
        ));
    }
    Ok(layouts)
}

/// Every way to choose `count` of `places`. An official set has at most two deserts.
fn choices(places: &[usize], count: usize) -> Vec<Vec<usize>> {
    if count == 0 {
        return vec![Vec::new()];
    }
    let starting_at = |first: usize| {
        choices(&places[first + 1..], count - 1)
            .into_iter()
            .map(move |rest| [vec![places[first]], rest].concat())
    };
    (0..places.len()).flat_map(starting_at).collect()
}
