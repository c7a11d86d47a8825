//! Skew: CIBI's six questions, asked of any outline.

use serde::Serialize;

use super::sums::{Mass, ScoreSums};

/// mapkey's own score, for any outline. Each measure is a fraction, 0 is even, and lower is
/// better. It compares boards of one outline, and is not on CIBI's scale.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Skew {
    /// The mean of the six measures.
    pub index: f64,
    /// How far each resource's centre of mass is from the land's, over the land's radius.
    pub resource_drift: f64,
    /// The part of touching pairs that are of one resource.
    pub resource_pairs: f64,
    /// The distances of the resources' pips from their shares, over all pips.
    pub share_gap: f64,
    /// How far the pips' centre of mass is from the land's, over the land's radius.
    pub pip_drift: f64,
    /// The part of touching pairs that have one number.
    pub number_pairs: f64,
    /// The standard deviation of the ports' values, over their mean.
    pub port_spread: f64,
}

impl ScoreSums<'_> {
    pub(super) fn skew(&self) -> Skew {
        let over = |part: f64, whole: f64| if whole > 0.0 { part / whole } else { 0.0 };
        let lean = |mass: &Mass| (mass.moment[0].powi(2) + mass.moment[1].powi(2)).sqrt();
        let (pairs, pips) = (self.touching_pairs as f64, f64::from(self.all_pips.weight));
        let measures = [
            over(self.tiles.iter().map(lean).sum(), self.radius * f64::from(self.numbered())),
            over(self.same_resource_pairs.into(), pairs),
            over(self.pips_and_shares().map(|(pips, share)| (pips - share).abs()).sum(), pips),
            over(lean(&self.all_pips), self.radius * pips),
            over(self.same_number_pairs.into(), pairs),
            self.port_variation(),
        ];
        let [resource_drift, resource_pairs, share_gap, pip_drift, number_pairs, port_spread] =
            measures;
        let index = measures.iter().sum::<f64>() / 6.0;
        Skew {
            index,
            resource_drift,
            resource_pairs,
            share_gap,
            pip_drift,
            number_pairs,
            port_spread,
        }
    }
}
