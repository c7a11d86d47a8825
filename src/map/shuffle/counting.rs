//! Proofs that a rule can't be met which need no search.

use super::hold::Hold;
use super::options::Part;
use super::pile::is_red;
use super::problem::Problem;
use super::rules::{RuleBit, RuleBits};
use crate::base::hex::Hex;
use crate::base::order::Order;
use crate::map::balance::rule::Census;
use crate::map::balance::{Rule, violations};
use crate::map::board::{Number, Resource, Tile};

/// Why some rules can't be met.
#[derive(Clone, Debug)]
pub(super) struct Proof {
    pub why: String,
    /// What holds the pieces, if it is their staying that is to blame.
    pub hold: Option<Hold>,
}

impl From<String> for Proof {
    fn from(why: String) -> Self {
        Self { why, hold: None }
    }
}

/// Why no deal can meet `rule`, if what is pinned or a count of the pieces shows it.
pub(super) fn proof(problem: &Problem, rule: Rule) -> Option<Proof> {
    if let Some(broken) = violations(&problem.template, rule, &problem.bounds).first() {
        let &first = broken.tiles.first()?;
        let (hold, place) = (hold_on(problem, rule, first), problem.place(first));
        let why = format!("{}, and those pieces are {hold} (from {place})", broken.message);
        return Some(Proof { why, hold: Some(hold) });
    }
    let census = problem.census();
    let mut resources = Resource::ALL.iter().copied();
    match rule {
        Rule::AdjacentReds
        | Rule::AdjacentRares
        | Rule::AdjacentSameNumber
        | Rule::AdjacentSameTerrain => {
            let zones = (0..problem.piles.len()).filter(|_| problem.piles.len() > 1);
            [None].into_iter().chain(zones.map(Some)).find_map(|pile| crowd(problem, rule, pile))
        }
        Rule::CornerPips => too_many_pips(problem, &census).map(Proof::from),
        Rule::StackedReds => over_quota(problem, &census, census.reds(), is_red, "reds"),
        Rule::RepeatedNumber => {
            let room: usize = census.numbers().map(|(_, copies)| census.quota(copies)).sum();
            if let Some(resource) =
                resources.find(|&resource| census.tiles[resource as usize] > room)
            {
                let tiles = census.tiles[resource as usize];
                return Some(format!(
                    "{resource} has {tiles} tiles, and its quotas of the numbers add up to {room}"
                ).into());
            }
            census.numbers().find_map(|(number, copies)| {
                over_quota(
                    problem,
                    &census,
                    copies,
                    |other| other == number.get(),
                    &format!("{number}s"),
                )
            })
        }
        Rule::ResourcePips => pips_out_of_reach(problem, &census),
        Rule::RichPort => None,
    }
}

/// Why `@never` leaves a resource no way to its share of pips without repeating a number.
pub(super) fn proof_by_bans(problem: &Problem, rules: RuleBits) -> Option<Proof> {
    let both = RuleBit::RepeatedNumber | RuleBit::ResourcePips;
    if problem.bans.is_empty() || !both.is_subset(rules - problem.excused) {
        return None;
    }
    let (census, slack) = (problem.census(), problem.bounds.resource_slack);
    Resource::ALL.iter().find_map(|&resource| {
        let allowed = census.numbers().filter(|&(number, _)| {
            !problem.bans.forbid(resource.terrain(), number)
                || problem.pinned_to(resource).any(|pinned| pinned == number.get())
        });
        let copies = |(number, copies): (Number, usize)| vec![usize::from(number.pips()); census.quota(copies)];
        let mut pips: Vec<usize> = allowed.flat_map(copies).collect();
        pips.order();
        let tiles = census.tiles[resource as usize];
        let least: usize = pips.get(..tiles)?.iter().sum();
        let most: usize = pips[pips.len() - tiles..].iter().sum();
        let (window, share) = (census.pip_window(resource, slack), census.share(resource));
        (least > *window.end() || most < *window.start()).then(|| {
            format!(
                "the numbers that @never leaves for {resource} have {least} to {most} pips, over {slack} from its share of {share:.1}"
            )
            .into()
        })
    })
}

/// Why the pieces that `rule` parts are too many for the whole land, or for one pile's zone.
fn crowd(problem: &Problem, rule: Rule, pile: Option<usize>) -> Option<Proof> {
    let is_counted = |other: usize| {
        pile.is_none_or(|pile| pile == other)
            && !problem.barriers.contains(&problem.piles[other].zone)
    };
    let tiles = (0..problem.land.len()).filter(|&tile| is_counted(problem.tile_piles[tile]));
    let census = problem.census_of(is_counted);
    let room = most_apart(&Vec::from_iter(tiles.clone().map(|tile| problem.land.hexes[tile])));
    let crowds = match rule {
        Rule::AdjacentReds => vec![(census.reds(), "reds".to_owned())],
        Rule::AdjacentRares => vec![(census.tokens[2] + census.tokens[12], "2s and 12s".into())],
        Rule::AdjacentSameNumber => {
            let (number, copies) = census.numbers().max_by_key(|&(_, copies)| copies)?;
            vec![(copies, format!("{number}s"))]
        }
        _ => {
            let most = Resource::ALL.iter().max_by_key(|&&own| census.tiles[own as usize])?;
            let deserts = tiles.count() - census.tiles.iter().sum::<usize>() - census.gold;
            vec![
                (census.tiles[*most as usize], format!("tiles of {most}")),
                (deserts, "deserts".into()),
                (census.gold, "tiles of gold".into()),
            ]
        }
    };
    let (count, name) = crowds.into_iter().find(|&(count, _)| count > room)?;
    let place = pile.map_or("on this outline".into(), |pile| {
        format!("in {}", problem.piles[pile].zone.in_words())
    });
    Some(format!("there are {count} {name}, and at most {room} can lie apart {place}").into())
}

/// What holds the pieces that break `rule`, of which one is at `hex`.
fn hold_on(problem: &Problem, rule: Rule, hex: Hex) -> Hold {
    let holds = &problem.holds;
    match rule {
        Rule::AdjacentReds | Rule::AdjacentSameNumber | Rule::AdjacentRares | Rule::CornerPips => {
            holds.needing_all(&[Part::Numbers])
        }
        Rule::AdjacentSameTerrain if problem.template.get(hex) == Some(Tile::Desert.into()) => {
            holds.on_deserts()
        }
        Rule::AdjacentSameTerrain => holds.needing_all(&[Part::Tiles]),
        Rule::StackedReds | Rule::RepeatedNumber | Rule::ResourcePips => holds.on_pairings(),
        Rule::RichPort => holds.needing_any(Part::ALL),
    }
}

/// A bound on how many tiles can lie apart: the land is cut into groups of tiles that all touch
/// each other, and each group holds one at most.
fn most_apart(hexes: &[Hex]) -> usize {
    // Hexes take three colours so that no two alike touch. Triangles that point one way, with
    // their tips on one colour, tile the plane.
    let groups_with_tips_on = |colour: i32, down: i32| {
        let tip = |hex: &Hex| match ((hex.q - hex.r - colour) * down).rem_euclid(3) {
            0 => (hex.q, hex.r),
            1 => (hex.q + down, hex.r - down),
            _ => (hex.q, hex.r - down),
        };
        hexes.iter().map(tip).collect::<std::collections::BTreeSet<_>>().len()
    };
    (0..3)
        .flat_map(|colour| [1, -1].map(|down| groups_with_tips_on(colour, down)))
        .min()
        .unwrap_or(0)
}

/// Compares the pips that the inland corners must have in all with the most that they may.
fn too_many_pips(problem: &Problem, census: &Census) -> Option<String> {
    let (land, most) = (&problem.land, usize::from(*problem.bounds.corner_pips.end()));
    let best = census
        .numbers()
        .filter(|&(_, copies)| copies > 0)
        .map(|(number, _)| number)
        .max_by_key(|n| n.pips())?;
    if usize::from(best.pips()) > most {
        return Some(format!("the {best} alone has over {most} pips"));
    }
    let inland_corners = |round: &[usize; 6]| {
        (0..6).filter(|&side| round[side].max(round[(side + 1) % 6]) < land.len()).count()
    };
    let mut weights: Vec<usize> = land.neighbours.iter().map(inland_corners).collect();
    let corners = weights.iter().sum::<usize>() / 3;
    let mut pips: Vec<usize> =
        census.numbers().flat_map(|(number, copies)| vec![number.pips().into(); copies]).collect();
    weights.order();
    pips.order_by(|a, b| b.cmp(a));
    let least: usize = weights.iter().zip(&pips).map(|(weight, pips)| weight * pips).sum();
    (least > corners * most).then(|| {
        format!(
            "the {corners} inland corners have at least {least} pips between them, over {most} each"
        )
    })
}

fn over_quota(
    problem: &Problem,
    census: &Census,
    copies: usize,
    counts: impl Fn(u8) -> bool,
    name: &str,
) -> Option<Proof> {
    let quota = census.quota(copies);
    for &resource in Resource::ALL {
        let held = problem.pinned_to(resource).filter(|&number| counts(number)).count();
        if held > quota {
            let hold = problem.holds.on_pairings();
            let why = format!("{resource} has {held} {name} {hold}, over its quota of {quota}");
            return Some(Proof { why, hold: Some(hold) });
        }
    }
    let room = census.tiles.iter().map(|&tiles| tiles.min(quota)).sum::<usize>() + census.gold;
    (copies > room).then(|| {
        format!("there are {copies} {name}, and the resources have room for {room}").into()
    })
}

fn pips_out_of_reach(problem: &Problem, census: &Census) -> Option<Proof> {
    let slack = problem.bounds.resource_slack;
    Resource::ALL.iter().find_map(|&resource| {
        let (window, share) = (census.pip_window(resource, slack), census.share(resource));
        if window.is_empty() {
            return Some(
                format!("{resource}'s share is {share:.2} pips, which is no whole number").into(),
            );
        }
        let (least, most) = problem.pip_reach(resource).into_inner();
        let reach = if least == most { least.to_string() } else { format!("{least} to {most}") };
        (least > *window.end() || most < *window.start()).then(|| Proof {
            why: format!(
                "{resource} can only have {reach} pips, over {slack} from its share of {share:.1}"
            ),
            // With nothing pinned and no zones, every resource could reach its share.
            hold: Some(problem.holds.on_pairings()),
        })
    })
}
