//! Where a seat can settle after set-up, and who else may get there first.

use arrayvec::ArrayVec;

use super::best::{best, best_place, marked};
use super::draft::{Claims, Draft};
use super::glance::SIDE_BY_SIDE;
use super::reach::{Aim, MOST_SITES, Reach, Site};
use crate::play::game::Seat;
use crate::play::network::{Bounded, dot, each};

pub(super) const OF_ROOM: usize = 24;
/// The sites that a game leaves time to settle.
const SITES: usize = 4;
/// A guess at the chance of getting an open site, and soon: by whether it is two roads away and not
/// three, whether it is two from a rival, and whether it is three from one.
const HOPES: [[[f32; 2]; 2]; 2] = [[[0.65, 0.45], [0.2, 0.2]], [[1.0, 0.85], [0.55, 0.55]]];

/// A bit for each pick that is not of `seat`.
#[inline]
fn rivals(draft: &Draft<'_>, seat: Seat) -> u32 {
    let [first, second] = draft.turns_of(seat);
    !(1 << first | 1 << second)
}

/// If it is open.
#[inline(always)]
fn hope_of(site: &Site, claims: Claims, rivals: u32) -> f32 {
    let [near, far] = [claims.near, claims.far].map(|picks| usize::from(picks & rivals != 0));
    HOPES[usize::from(site.is_near)][near][far]
}

#[inline(always)]
fn merit_of(site: &Site, hope: f32) -> f32 {
    hope * (4.0 + site.worth)
}

#[inline]
pub(super) fn features(draft: &Draft<'_>, seat: Seat, reach: &Reach) -> [f32; OF_ROOM] {
    let (rivals, mut left, mut merits) = (rivals(draft, seat), [0.0; MOST_SITES], [0; MOST_SITES]);
    for (place, site) in reach.sites.iter().enumerate() {
        let claims = draft.claims(site.corner);
        let (hope, is_open) = (hope_of(site, claims, rivals), u32::from(claims.closing == 0));
        left[place] = f32::from_bits(hope.to_bits() * is_open);
        merits[place] = marked(merit_of(site, hope), place) * is_open as i32;
    }
    let (mut hopes, mut worths, mut pips) = ([0.0; SITES], [0.0; SITES], [0.0; 5]);
    let mut by_port = 0.0_f32;
    for order in 0..SITES {
        let Some(place) = best_place(&merits) else { break };
        let (site, hope) = (&reach.sites[place], left[place]);
        let (spot, weight) = (draft.survey.spot(site.corner), hope / (1.0 + 0.5 * order as f32));
        (hopes[order], worths[order]) = (hope, hope * site.worth);
        pips = each(|lane| pips[lane] + weight * spot.pips[lane]);
        by_port = by_port.at_least(hope * reach.income.by_port(spot));
        for closed in site.closes.map(usize::from) {
            (left[closed], merits[closed]) = (0.0, 0);
        }
    }
    let spare: f32 = left.chunks_exact(SIDE_BY_SIDE).map(|some| some.iter().sum::<f32>()).sum();
    let lacking = dot(
        &pips.map(|pips| pips.at_most(3.0)),
        &reach.income.pips.map(|pips| (1.0 - pips / 3.0).at_least(0.0)),
    );
    let ahead = [0, 1].map(|order| {
        let aim = aim_ahead(draft, draft.turns_of(seat)[order], &reach.aims[order]);
        let is_contested = aim.is_some_and(|aim| draft.claims(aim.corner).near & rivals != 0);
        let worth = aim.map_or(0.0, |aim| aim.worth);
        [worth / 4.0 - 1.0, f32::from(aim.is_some()) - 0.7, f32::from(is_contested) - 0.3]
    });
    let mut features = [0.0; OF_ROOM];
    features[..4].copy_from_slice(&hopes.map(|hope| 3.0 * hope - 1.5));
    features[4..8].copy_from_slice(&worths.map(|worth| worth / 2.0 - 1.5));
    features[8..13].copy_from_slice(&pips.map(|pips| pips / 2.0 - 0.7));
    features[13..19].copy_from_slice(ahead.as_flattened());
    let (room, promise) = (hopes.iter().sum::<f32>(), worths.iter().sum::<f32>());
    features[19..].copy_from_slice(&[
        by_port - 1.0,
        spare - 0.5,
        lacking / 2.0 - 0.5,
        room - 2.0,
        promise / 4.0 - 3.0,
    ]);
    features
}

/// The best open corner that the road of one pick leads to, if that road was pointed at what was
/// best when it was built.
#[inline]
fn aim_ahead<'a>(draft: &Draft<'_>, turn: usize, roads: &'a [[Aim; 2]; 3]) -> Option<&'a Aim> {
    let by_then = (2 << turn) - 1;
    let promise =
        |aim: Aim| aim.promise * f32::from(draft.claims(aim.corner).closing & by_then == 0);
    let ahead = best(roads, |aims| {
        let [one, other] = aims.map(promise);
        one.at_least(other) + 0.3 * one.at_most(other)
    })?;
    best(ahead.iter().filter(|aim| draft.is_open(aim.corner)), |aim| aim.worth)
}

/// For each link from `home`, what the sites that way come to.
pub(super) fn promise_of_each_road(draft: &Draft<'_>, seat: Seat, home: u16) -> ArrayVec<f32, 3> {
    let reach = Reach::of(draft.pair_of(seat), &draft.survey.spots);
    let hope = |site: &Site| hope_of(site, draft.claims(site.corner), rivals(draft, seat));
    let promise = |near: &ArrayVec<u16, 2>| {
        let lies_ahead = |corner: u16| {
            near.iter().any(|&near| {
                near == corner || draft.survey.facts(near).links.iter().any(|it| it.to == corner)
            })
        };
        let ahead =
            reach.sites.iter().filter(|it| draft.is_open(it.corner) && lies_ahead(it.corner));
        let merits = ahead.map(|site| merit_of(site, hope(site)));
        let (most, sum) = merits
            .fold((0.0, 0.0), |(most, sum): (f32, f32), merit| (most.at_least(merit), sum + merit));
        most + 0.2 * sum
    };
    draft.survey.spot(home).near.iter().map(promise).collect()
}
