//! The rulebook's way to lay the numbers.

use super::error::Obstacle;
use super::hint::Hint;
use super::options::Part;
use super::problem::Problem;
use crate::balance::land::{Land, PackedTile};

const BASE_TOKENS: [u8; 18] = [5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11];
const EXTENSION_TOKENS: [u8; 28] =
    [2, 5, 4, 6, 3, 9, 8, 11, 11, 10, 6, 3, 8, 4, 8, 10, 11, 12, 10, 5, 4, 9, 5, 9, 12, 3, 2, 6];

/// Every tile's number, for each start of the spiral and each place of the deserts that agrees
/// with what is written.
pub(super) fn layouts(problem: &Problem) -> Result<Vec<Vec<u8>>, Obstacle> {
    let land = &problem.land;
    let tokens: &[u8] = match row_lengths(land).as_slice() {
        [3, 4, 5, 4, 3] => &BASE_TOKENS,
        [3, 4, 5, 6, 5, 4, 3] => &EXTENSION_TOKENS,
        _ => {
            return Err(Obstacle::unsuitable(
                "the official spiral needs the outline of `base` or `extension`",
                vec![Hint::BalancedMode],
            ));
        }
    };
    let copies =
        |number: usize| tokens.iter().filter(|&&token| usize::from(token) == number).count();
    if problem.census().tokens != std::array::from_fn(copies) {
        return Err(Obstacle::unsuitable(
            "the official spiral needs the official number tokens, and this board has others",
            vec![Hint::BalancedMode],
        ));
    }

    let desert_choices = choices(&problem.desert_places, problem.loose_deserts);
    let mut layouts = Vec::new();
    for path in
        (0..land.len()).filter(|&tile| land.touching(tile).count() == 3).map(|at| spiral(land, at))
    {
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
        return Err(Obstacle::unsuitable(
            format!(
                "the official spiral is impossible here: no start fits the numbers that are {hold}"
            ),
            vec![hold.hint(), Hint::BalancedMode],
        ));
    }
    Ok(layouts)
}

/// The lengths of the land's rows if it is a hexagon with no gaps, turned so as to have the most.
fn row_lengths(land: &Land) -> Vec<usize> {
    let rows_when_turned = |sixths| {
        let mut hexes: Vec<_> = land.hexes.iter().map(|hex| hex.turned(sixths)).collect();
        hexes.sort();
        let rows: Vec<_> = hexes.chunk_by(|a, b| a.r == b.r && a.q + 1 == b.q).collect();
        let middle = |row: &[crate::Hex]| row[0].point().x + row[row.len() - 1].point().x;
        let is_stacked = rows
            .windows(2)
            .all(|two| middle(two[0]) == middle(two[1]) && two[0][0].r + 1 == two[1][0].r);
        rows.iter().filter(|_| is_stacked).map(|row| row.len()).collect::<Vec<_>>()
    };
    (0..3).map(rows_when_turned).max_by_key(Vec::len).unwrap_or_default()
}

/// From a corner tile, counter-clockwise and inwards: straight on, and left when the way is shut.
fn spiral(land: &Land, corner: usize) -> Vec<usize> {
    let is_sea = |side: usize| land.neighbours[corner][side % 6] == land.len();
    let mut heading = (0..6).find(|&side| !is_sea(side) && is_sea(side + 1)).unwrap_or(0);
    let mut path = vec![corner];
    while let Some(&here) = path.last() {
        let is_open = |&side: &usize| {
            let next = land.neighbours[here][side];
            next < land.len() && !path.contains(&next)
        };
        let Some(side) = (0..6).map(|lefts| (heading + 6 - lefts) % 6).find(is_open) else { break };
        heading = side;
        path.push(land.neighbours[here][side]);
    }
    path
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
