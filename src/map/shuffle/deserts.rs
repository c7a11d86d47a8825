//! Where loose deserts may go.

use super::error::ShuffleError;
use super::hint::Hint;
use super::options::Desert;
use super::pile::Pile;
use super::problem::Problem;
use crate::base::order::Order;
use crate::base::text::counted;
use crate::map::balance::land::PackedTile;

/// The tiles that may take one, in reading order.
pub(super) fn places(problem: &Problem, wish: Desert) -> Result<Vec<usize>, ShuffleError> {
    let mut places = Vec::new();
    for (index, pile) in problem.piles.iter().enumerate() {
        if !problem.barriers.contains(&pile.zone) {
            places.extend(in_zone(problem, &Vec::from_iter(problem.tiles_of(index)), pile, wish)?);
        }
    }
    places.order();
    Ok(places)
}

fn in_zone(
    problem: &Problem,
    tiles: &[usize],
    pile: &Pile,
    wish: Desert,
) -> Result<Vec<usize>, ShuffleError> {
    let (Problem { template, land, written, .. }, loose) = (problem, pile.deserts);
    let those = |is_kept: &dyn Fn(usize) -> bool| -> Vec<usize> {
        tiles.iter().copied().filter(|&tile| is_kept(tile)).collect()
    };
    let pinned = those(&|tile| written[tile] == PackedTile::DESERT);
    let mut places = match wish {
        Desert::Any => tiles.to_vec(),
        Desert::Coast => {
            those(&|tile| !land.hexes[tile].neighbours().iter().all(|&hex| template.is_land(hex)))
        }
        Desert::Center => land.middle(tiles, pinned.len() + loose),
    };
    let impossible = |why: String, way: Option<Hint>| {
        let place = if wish == Desert::Coast { "on the coast" } else { "in the centre" };
        let cause = format!("it is impossible to keep deserts {place}: {why}");
        Err(ShuffleError::unsuitable(
            cause,
            way.into_iter().chain([Hint::DesertAnywhere]).collect(),
        ))
    };
    let hold = problem.holds.on_deserts();
    if let Some(&tile) = pinned.iter().find(|tile| !places.contains(tile)) {
        let place = problem.place(land.hexes[tile]);
        return impossible(format!("the one at {place} is {hold}"), Some(hold.hint()));
    }
    if places.len() < pinned.len() + loose {
        let (deserts, room) =
            (counted(pinned.len() + loose, "desert"), counted(places.len(), "tile"));
        return impossible(format!("{deserts} must go on {room}"), None);
    }
    places.retain(|&tile| written[tile] == PackedTile::NONE);
    if places.len() < loose {
        let (deserts, room) = (counted(loose, "desert"), counted(places.len(), "free tile"));
        let why = format!("{deserts} must go on {room} there, and the rest is {hold}");
        return impossible(why, Some(hold.hint()));
    }
    Ok(places)
}
