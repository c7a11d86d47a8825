//! Where a seat can settle after set-up, and who else may get there first.

use arrayvec::ArrayVec;

use super::best::best;
use super::draft::Draft;
use super::income::Income;
use crate::play::game::Seat;
use crate::play::network::{Bounded, ByResource, dot, each};

pub(super) const OF_ROOM: usize = 24;
/// The sites that a game leaves time to settle.
const SITES: usize = 4;

/// An open corner within three roads.
#[derive(Clone, Copy)]
struct Site {
    corner: u16,
    /// A guess at the chance of getting it, and soon.
    hope: f32,
    worth: f32,
}

/// What corners are worth to a seat, in pips.
struct Needs<'a> {
    income: &'a Income,
    per_pip: ByResource,
}

impl<'a> Needs<'a> {
    #[inline]
    fn of(income: &'a Income) -> Self {
        Self { income, per_pip: income.pips.map(|pips| 0.8 + 0.6 / (1.0 + pips)) }
    }

    #[inline(always)]
    fn by_port(&self, draft: &Draft<'_>, corner: u16) -> f32 {
        let (spot, Income { pips, port_gain }) = (draft.survey.spot(corner), self.income);
        if !spot.has_port {
            return 0.0;
        }
        dot(
            &each(|lane| pips[lane] + spot.pips[lane]),
            &each(|lane| (spot.port_gain[lane] - port_gain[lane]).at_least(0.0)),
        )
    }

    #[inline(always)]
    fn worth(&self, draft: &Draft<'_>, corner: u16) -> f32 {
        dot(&draft.survey.spot(corner).pips, &self.per_pip) + self.by_port(draft, corner)
    }
}

#[inline]
pub(super) fn features(draft: &Draft<'_>, seat: Seat, income: &Income) -> [f32; OF_ROOM] {
    let needs = Needs::of(income);
    let [first, second] = draft.turns_of(seat);
    let rivals = !(1 << first | 1 << second);
    let mut sites = sites(draft, seat, &needs);
    let (mut hopes, mut worths, mut pips) = ([0.0; SITES], [0.0; SITES], [0.0; 5]);
    let (mut by_port, mut spare) = (0.0_f32, 0.0);
    for place in 0..SITES {
        let Some(&Site { corner, hope, worth }) =
            best(&sites, |site| site.hope * (4.0 + site.worth))
        else {
            break;
        };
        (hopes[place], worths[place]) = (hope, hope * worth);
        let weight = hope / (1.0 + 0.5 * place as f32);
        pips = each(|lane| pips[lane] + weight * draft.survey.spot(corner).pips[lane]);
        by_port = by_port.at_least(hope * needs.by_port(draft, corner));
        let closed = draft.survey.spot(corner).closes;
        sites.retain(|site| closed.iter().fold(true, |is_open, &at| is_open & (at != site.corner)));
    }
    sites.iter().for_each(|site| spare += site.hope);
    let lacking = dot(
        &pips.map(|pips| pips.at_most(3.0)),
        &income.pips.map(|pips| (1.0 - pips / 3.0).at_least(0.0)),
    );
    let ahead = [first, second].map(|turn| {
        let corner = site_ahead(draft, turn, &needs);
        let is_contested = corner.is_some_and(|corner| draft.claims(corner).near & rivals != 0);
        let worth = corner.map_or(0.0, |corner| needs.worth(draft, corner));
        [worth / 4.0 - 1.0, f32::from(corner.is_some()) - 0.7, f32::from(is_contested) - 0.3]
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

#[inline]
fn sites(draft: &Draft<'_>, seat: Seat, needs: &Needs<'_>) -> ArrayVec<Site, 36> {
    let [first, second] = draft.turns_of(seat).map(|turn| 1 << turn);
    let (own, mut sites) = (first | second, ArrayVec::new());
    for (home, counted) in draft.pair_of(seat).into_iter().zip([0, first]) {
        let spot = draft.survey.spot(home);
        let mut look_at = |&corner: &u16| {
            let claims = draft.claims(corner);
            if claims.closing == 0 && (claims.near | claims.far) & counted == 0 {
                let hope = match [claims.near & own, claims.near & !own, claims.far & !own]
                    .map(|picks| picks != 0)
                {
                    [true, false, false] => 1.0,
                    [true, false, true] => 0.85,
                    [true, true, _] => 0.55,
                    [false, false, false] => 0.65,
                    [false, false, true] => 0.45,
                    [false, true, _] => 0.2,
                };
                sites.push(Site { corner, hope, worth: needs.worth(draft, corner) });
            }
        };
        spot.near.iter().flatten().for_each(&mut look_at);
        spot.far.iter().for_each(look_at);
    }
    sites
}

/// The best open corner that the road of one pick leads to, if that road was pointed at what was
/// best when it was built.
#[inline]
fn site_ahead(draft: &Draft<'_>, turn: usize, needs: &Needs<'_>) -> Option<u16> {
    let (by_then, is_first) = ((2 << turn) - 1, turn < draft.players());
    let promise = |&corner: &u16| {
        let pips: f32 = draft.survey.spot(corner).pips.iter().sum();
        let odds = if is_first && pips >= 9.0 { 0.3 } else { 1.0 };
        if draft.claims(corner).closing & by_then == 0 {
            odds * (2.0 + needs.worth(draft, corner))
        } else {
            0.0
        }
    };
    let ahead = best(&draft.survey.spot(draft.picks()[turn]).near, |near| {
        near.iter()
            .map(promise)
            .fold(0.0, |sum: f32, promise| sum.at_least(promise) + 0.3 * sum.at_most(promise))
    })?;
    best(ahead.iter().copied().filter(|&corner| draft.is_open(corner)), |&corner| {
        needs.worth(draft, corner)
    })
}

/// For each link from `home`, what the sites that way come to.
pub(super) fn promise_of_each_road(draft: &Draft<'_>, seat: Seat, home: u16) -> ArrayVec<f32, 3> {
    let income = Income::of(draft.survey, draft.pair_of(seat));
    let sites = sites(draft, seat, &Needs::of(&income));
    let promise = |near: &ArrayVec<u16, 2>| {
        let lies_ahead = |site: &&Site| {
            near.iter().any(|&near| {
                near == site.corner
                    || draft.survey.facts(near).links.iter().any(|link| link.to == site.corner)
            })
        };
        let promises = sites.iter().filter(lies_ahead).map(|site| site.hope * (4.0 + site.worth));
        let (most, sum) = promises.fold((0.0, 0.0), |(most, sum): (f32, f32), promise| {
            (most.at_least(promise), sum + promise)
        });
        most + 0.2 * sum
    };
    draft.survey.spot(home).near.iter().map(promise).collect()
}
