//! Finding where a board breaks a rule.

use super::rule::{Bounds, Census, Rule, barriers, is_rich};
use crate::base::hex::{Direction, Hex};
use crate::base::text::listed;
use crate::map::board::{Number, Resource, Slot, Template};

/// One place where a rule is broken.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Violation {
    /// The tiles that break it together.
    pub tiles: Vec<Hex>,
    /// What is wrong, such as "G6 touches M8".
    pub message: String,
}

/// The rules that a board breaks, in order.
pub fn broken_rules(board: &Template, bounds: &Bounds) -> Vec<Rule> {
    Rule::ALL.iter().copied().filter(|&rule| !violations(board, rule, bounds).is_empty()).collect()
}

/// Every place where a board breaks `rule`. In a template, only what is written counts, and the
/// three rules on shares wait until it is whole. No rule looks under the fog.
///
/// ```
/// use mapkey::balance::{Bounds, Rule, violations};
///
/// let template = "?6.M8.?".parse()?;
/// let found = violations(&template, Rule::AdjacentReds, &Bounds::default());
/// assert_eq!(found[0].message, "?6 touches M8");
/// # Ok::<(), mapkey::ParseError>(())
/// ```
pub fn violations(board: &Template, rule: Rule, bounds: &Bounds) -> Vec<Violation> {
    match rule {
        Rule::AdjacentReds | Rule::AdjacentSameNumber | Rule::AdjacentRares => {
            let number_clashes = |a: Slot, b: Slot| {
                a.number().zip(b.number()).is_some_and(|(a, b)| rule.parts(a, b))
            };
            touching(board, number_clashes)
        }
        Rule::AdjacentSameTerrain => same_terrain(board),
        Rule::CornerPips => corners(board, bounds),
        Rule::RichPort => rich_ports(board),
        _ if board.slot_list().iter().any(|slot| slot.tile().is_none()) => Vec::new(),
        Rule::StackedReds => over_quota(board, Census::of(board).reds(), Number::is_red, "reds"),
        Rule::RepeatedNumber => Census::of(board)
            .numbers()
            .flat_map(|(number, copies)| {
                over_quota(board, copies, |n| n == number, &format!("{number}s"))
            })
            .collect(),
        Rule::ResourcePips => resource_pips(board, bounds),
    }
}

fn same_terrain(board: &Template) -> Vec<Violation> {
    let barriers = barriers(board);
    let mut found =
        touching(board, |a, b| a.is_land() && a.terrain().is_some() && a.terrain() == b.terrain());
    found.retain(|pair| pair.tiles.iter().all(|&hex| !barriers.contains(&board.zone(hex))));
    found
}

fn touching(board: &Template, clash: impl Fn(Slot, Slot) -> bool) -> Vec<Violation> {
    let mut found = Vec::new();
    // A tile that would not clash with its own copy clashes with nothing.
    for (hex, slot) in board.slots().filter(|&(_, slot)| clash(slot, slot)) {
        for side in [Direction::Right, Direction::BottomLeft, Direction::BottomRight] {
            if let Some(other) = board.get(hex.step(side)).filter(|&other| clash(slot, other)) {
                let message = format!("{slot} touches {other}");
                found.push(Violation { tiles: vec![hex, hex.step(side)], message });
            }
        }
    }
    found
}

fn corners(board: &Template, bounds: &Bounds) -> Vec<Violation> {
    let judge = |hexes: [Hex; 3]| {
        let pips = hexes.map(|hex| board.get(hex).map_or(0, Slot::pips));
        (bounds.corner_miss(pips) > 0).then(|| {
            let tiles: Vec<Hex> =
                hexes.into_iter().zip(pips).filter(|t| t.1 > 0).map(|t| t.0).collect();
            let (sum, most) = (pips.iter().sum::<u8>(), *bounds.corner_pips.end());
            let miss = if sum > most {
                format!("over {most}")
            } else {
                format!("under {}", bounds.corner_pips.start())
            };
            let names = listed(tiles.iter().filter_map(|&hex| board.get(hex)));
            Violation { tiles, message: format!("the corner of {names} has {sum} pips, {miss}") }
        })
    };
    board.topology().corners().filter_map(|(_, corner)| judge(corner.hexes())).collect()
}

fn tiles_of(board: &Template, resource: Resource) -> impl Iterator<Item = (Hex, Slot)> + '_ {
    board.slots().filter(move |(_, slot)| slot.resource() == Some(resource))
}

fn over_quota(
    board: &Template,
    copies: usize,
    counts: impl Fn(Number) -> bool,
    name: &str,
) -> Vec<Violation> {
    let quota = Census::of(board).quota(copies);
    let judge = |&resource: &Resource| {
        let held = tiles_of(board, resource).filter(|(_, slot)| slot.number().is_some_and(&counts));
        let tiles: Vec<Hex> = held.map(|(hex, _)| hex).collect();
        (tiles.len() > quota).then(|| {
            let message =
                format!("{resource} has {} of the {copies} {name}, over {quota}", tiles.len());
            Violation { tiles, message }
        })
    };
    Resource::ALL.iter().filter_map(judge).collect()
}

fn resource_pips(board: &Template, bounds: &Bounds) -> Vec<Violation> {
    let census = Census::of(board);
    let judge = |&resource: &Resource| {
        let pips: usize = tiles_of(board, resource).map(|(_, slot)| usize::from(slot.pips())).sum();
        (!census.pip_window(resource, bounds.resource_slack).contains(&pips)).then(|| Violation {
            tiles: tiles_of(board, resource).map(|(hex, _)| hex).collect(),
            message: format!(
                "{resource} has {pips} pips, over {} from its share of {:.1}",
                bounds.resource_slack,
                census.share(resource)
            ),
        })
    };
    Resource::ALL.iter().filter_map(judge).collect()
}

/// The hexes at a port's two corners: the one that it faces, then those on either side.
pub(super) fn beside_port(at: Hex, side: Direction) -> [Hex; 3] {
    [0, 1, 5].map(|sixths| at.step(side.turned(sixths)))
}

fn rich_ports(board: &Template) -> Vec<Violation> {
    let mut found = Vec::new();
    for (at, port) in board.ports() {
        let resource = port.trade().and_then(|trade| trade.resource());
        let Some((side, resource)) = port.port_side().zip(resource) else { continue };
        for hex in beside_port(at, side) {
            let is_too_good = |slot: &Slot| {
                slot.resource() == Some(resource) && slot.number().is_some_and(is_rich)
            };
            if let Some(slot) = board.get(hex).filter(is_too_good) {
                let message = format!("the {resource} port {port} touches {slot}");
                found.push(Violation { tiles: vec![at, hex], message });
            }
        }
    }
    found
}
