//! The corners that two settlements could grow to, and what each is worth to them.

use arrayvec::ArrayVec;

use super::income::Income;
use super::spot::Spot;
use crate::play::network::dot;

/// A corner has at most 15 others two or three roads away.
pub(super) const MOST_SITES: usize = 32;

/// A corner two or three roads away.
pub(super) struct Site {
    pub corner: u16,
    /// Whether it is two.
    pub is_near: bool,
    /// The places of the sites that a settlement here would close, some more than once.
    pub closes: [u8; 4],
    /// In pips, with its port.
    pub worth: f32,
}

/// A corner that a settlement's road may lead to.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub corner: u16,
    pub worth: f32,
    /// How much it draws the road.
    pub promise: f32,
}

/// It holds whatever the others do.
pub(super) struct Reach {
    pub income: Income,
    pub sites: ArrayVec<Site, MOST_SITES>,
    /// By settlement and road. The settlement's own corner, which is closed, stands in for any that are missing.
    pub aims: [[[Aim; 2]; 3]; 2],
}

impl Reach {
    pub fn of(pair: [u16; 2], spots: &[Spot]) -> Self {
        let spot = |corner: u16| &spots[usize::from(corner)];
        let (homes, income) = (pair.map(spot), Income::of(pair.map(spot)));
        let per_pip = income.pips.map(|pips| 0.8 + 0.6 / (1.0 + pips));
        let worth = |corner| dot(&spot(corner).pips, &per_pip) + income.by_port(spot(corner));

        // Each corner's place among the sites, from 1.
        let mut places = vec![0_u8; spots.len()];
        let mut sites = ArrayVec::<Site, MOST_SITES>::new();
        for (&corner, is_near) in homes.into_iter().flat_map(Spot::within_three_roads) {
            let place = &mut places[usize::from(corner)];
            if *place > 0 {
                sites[usize::from(*place - 1)].is_near |= is_near;
            } else if !homes.iter().any(|home| home.closes.contains(&corner)) {
                let closes = [sites.len() as u8; 4];
                sites.push(Site { corner, is_near, closes, worth: worth(corner) });
                *place = sites.len() as u8;
            }
        }
        for site in &mut sites {
            for (place, closed) in site.closes.iter_mut().zip(spot(site.corner).closes) {
                *place = places[usize::from(closed)].checked_sub(1).unwrap_or(*place);
            }
        }

        let aims = [0, 1].map(|order| {
            let mut aims = [[Aim { corner: pair[order], worth: 0.0, promise: 0.0 }; 2]; 3];
            for (aims, near) in aims.iter_mut().zip(&homes[order].near) {
                for (aim, &corner) in aims.iter_mut().zip(near) {
                    // A rich corner seldom lasts through the rest of the draft.
                    let is_doomed = order == 0 && spot(corner).pips.iter().sum::<f32>() >= 9.0;
                    let (odds, worth) = (if is_doomed { 0.3 } else { 1.0 }, worth(corner));
                    *aim = Aim { corner, worth, promise: odds * (2.0 + worth) };
                }
            }
            aims
        });
        Self { income, sites, aims }
    }
}
