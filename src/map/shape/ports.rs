//! Spacing port sites evenly along a coast.

use std::collections::BTreeSet;

use super::outline::Outline;
use crate::base::hex::{Direction, Hex};
use crate::map::board::Slot;

/// An edge of the coast: a sea tile, and its side that faces land.
type CoastEdge = (Hex, Direction);

/// 0.3 for each edge of coast.
pub(super) fn usual_count(land: &Outline) -> usize {
    (3 * coast(land).len() + 5) / 10
}

/// Up to `count` open ports, no two on one sea tile or one corner.
pub(super) fn sites(land: &Outline, count: usize) -> Vec<(Hex, Slot)> {
    let coast = coast(land);
    let (mut sites, mut tiles, mut corners) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
    for port in 0..count {
        let ideal = port * coast.len() / count;
        let outwards = (0..coast.len()).flat_map(|step| [ideal + step, ideal + coast.len() - step]);
        let is_free = |&(sea, side): &CoastEdge| {
            !tiles.contains(&sea) && sea.edge(side).ends().iter().all(|end| !corners.contains(end))
        };
        if let Some((sea, side)) = outwards.map(|at| coast[at % coast.len()]).find(is_free) {
            tiles.insert(sea);
            corners.extend(sea.edge(side).ends());
            sites.push((sea, Slot::AnyPort(side)));
        }
    }
    sites
}

/// Every edge between land and sea, shore by shore, each in the order of a walk along it.
fn coast(land: &Outline) -> Vec<CoastEdge> {
    let (mut coast, mut walked) = (Vec::new(), BTreeSet::new());
    for &start in land {
        for start_side in
            Direction::ALL.into_iter().filter(|&side| !land.contains(&start.step(side)))
        {
            let (mut hex, mut side) = (start, start_side);
            while walked.insert((hex, side)) {
                coast.push((hex.step(side), side.turned(3)));
                let ahead = hex.step(side.turned(1));
                (hex, side) = if land.contains(&ahead) {
                    (ahead, side.turned(5))
                } else {
                    (hex, side.turned(1))
                };
            }
        }
    }
    coast
}
