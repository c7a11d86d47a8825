//! The shortest way overseas from a corner.

use super::corner::{CornerFacts, Crossing};

const MOST_SHIPS: u8 = 5;

/// Of several that are as short, the one to the most pips.
pub(super) fn from(corners: &[CornerFacts], start: usize) -> Option<Crossing> {
    let home = Some(&corners[start]).filter(|home| !home.tiles.is_empty())?;
    let mut front: Vec<(u16, u16)> = home.lanes.iter().map(|lane| (lane.to, lane.edge)).collect();
    let mut seen: Vec<u16> =
        front.iter().map(|&(corner, _)| corner).chain([start as u16]).collect();
    for ships in 1..=MOST_SHIPS {
        // The distance rule closes the nearest corners.
        let is_goal = |facts: &CornerFacts| {
            facts.fog > 0
                || ships > 1 && facts.regions.iter().any(|region| !home.regions.contains(region))
        };
        let reached = front.iter().map(|&(corner, edge)| (&corners[usize::from(corner)], edge));
        let goals = reached.filter(|(facts, _)| is_goal(facts));
        if let Some((_, edge)) = goals.max_by_key(|(facts, _)| facts.all_pips() + 3 * facts.fog) {
            return Some(Crossing { ships, edge });
        }
        for (corner, edge) in std::mem::take(&mut front) {
            for lane in &corners[usize::from(corner)].lanes {
                if !seen.contains(&lane.to) {
                    seen.push(lane.to);
                    front.push((lane.to, edge));
                }
            }
        }
    }
    None
}
