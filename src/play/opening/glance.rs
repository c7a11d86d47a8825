//! What corners are worth to a casual player, eight at a time.

use arrayvec::ArrayVec;

use super::spot::Spot;
use crate::map::board::Resource;
use crate::play::network::{Bounded, ByResource};

pub(super) const SIDE_BY_SIDE: usize = 8;
type Lanes = [f32; SIDE_BY_SIDE];

/// Some corners that follow each other in the ranking, by resource.
pub(super) struct Shelf {
    pips: [Lanes; Resource::COUNT],
    /// For the resources that any of them has a port for.
    port_gain: ArrayVec<(usize, Lanes), { Resource::COUNT }>,
    harbour_worth: Option<Lanes>,
}

/// As an [`Economy`](super::Economy) of one settlement or none has it.
pub(super) struct Taste {
    pub per_pip: ByResource,
    pub for_any: ByResource,
    pub ports: f32,
    pub pips: ByResource,
    pub port_gain: ByResource,
    pub harbour_worth: f32,
}

impl Shelf {
    pub fn of(corners: &[u16], spots: &[Spot]) -> Self {
        let by_resource = |figures: fn(&Spot) -> &ByResource| {
            std::array::from_fn(|resource| {
                let figure = |&corner: &u16| figures(&spots[usize::from(corner)])[resource];
                std::array::from_fn(|lane| corners.get(lane).map_or(0.0, figure))
            })
        };
        let port_gain: [Lanes; Resource::COUNT] = by_resource(|spot| &spot.port_gain);
        let port_gain = port_gain.into_iter().enumerate();
        let port_gain =
            port_gain.filter(|(_, gains)| gains.iter().any(|&gain| gain > 0.0)).collect();
        let harbour_worth: Lanes = std::array::from_fn(|lane| {
            corners.get(lane).map_or(0.0, |&corner| spots[usize::from(corner)].harbour_worth)
        });
        let harbour_worth = Some(harbour_worth)
            .filter(|harbour_worth| harbour_worth.iter().any(|&pips| pips > 0.0));
        Self { pips: by_resource(|spot| &spot.pips), port_gain, harbour_worth }
    }

    /// [`Economy::worth`](super::Economy::worth) of each.
    #[inline]
    pub fn worths(&self, taste: &Taste) -> Lanes {
        let mut worths = [0.0; SIDE_BY_SIDE];
        for (resource, pips) in self.pips.iter().enumerate() {
            let (per_pip, for_any) = (taste.per_pip[resource], taste.for_any[resource]);
            for (worth, &pips) in worths.iter_mut().zip(pips) {
                *worth += pips * per_pip + if pips < 1.0 { pips } else { 1.0 } * for_any;
            }
        }
        for &(resource, port_gain) in &self.port_gain {
            let (own_pips, own_gain) = (taste.pips[resource] + 1.0, taste.port_gain[resource]);
            for ((worth, pips), gain) in worths.iter_mut().zip(self.pips[resource]).zip(port_gain) {
                *worth += taste.ports * (own_pips + pips) * (gain - own_gain).at_least(0.0);
            }
        }
        for (worth, harbour_worth) in worths.iter_mut().zip(self.harbour_worth.iter().flatten()) {
            *worth += (harbour_worth - taste.harbour_worth).at_least(0.0);
        }
        worths
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::game::{Edition, Game, Rules};
    use crate::play::opening::{Economy, Style, Survey};
    use crate::{Board, Rng};

    #[test]
    fn a_shelf_agrees_with_the_standard_bot_on_every_pair_of_corners() {
        agree(&Board::base(), Rules::default());
        agree(
            &"S.S.S.S.S + S.M8.A5.S.F9 + S.J6.G4.S.S".parse().unwrap(),
            Edition::Seafarers.rules(2),
        );
    }

    fn agree(board: &Board, rules: Rules) {
        let survey = Survey::new(Game::with_rules(board, rules, 1.into()).unwrap());
        let (style, mut economy) = (Style::draw(&mut Rng::new(1.into())), Economy::default());
        for &first in &survey.ranking {
            economy.reckon([(survey.facts(first), 1)].into_iter(), survey.rules(), &style);
            let (&Spot { pips, port_gain, harbour_worth, .. }, ports) =
                (survey.spot(first), style.ports);
            let [per_pip, for_any] = style.wants(&pips);
            let taste = Taste { per_pip, for_any, ports, pips, port_gain, harbour_worth };
            let worths = survey.shelves.iter().flat_map(|shelf| shelf.worths(&taste));
            for (&second, worth) in survey.ranking.iter().zip(worths) {
                assert!((economy.worth(survey.facts(second), survey.rules()) - worth).abs() < 1e-3);
            }
        }
    }
}
