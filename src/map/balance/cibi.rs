//! The Catan Island Balance Index.

use serde::Serialize;

use super::sums::ScoreSums;

/// The Catan Island Balance Index of boardgameanalysis.com, for the 19-tile hexagon. Lower is
/// better. The formulas are a reconstruction from that article's figures.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Cibi {
    /// The mean of the six measures, each divided by its worst known value.
    pub index: f64,
    /// How unevenly each resource lies across three lines through the centre.
    pub resource_distribution: u32,
    /// 5 for each touching pair of one resource.
    pub resource_clustering: u32,
    /// The squared distances of the resources' pips from their rounded shares.
    pub resource_probability: u32,
    /// How unevenly the pips lie across the three lines.
    pub probability_distribution: u32,
    /// 5 for each touching pair of one number.
    pub number_clustering: u32,
    /// The squared distances of the ports' values from their mean.
    pub port_balance: f64,
}

const WORST_KNOWN: [f64; 6] = [4536.0, 100.0, 111.0, 234.0, 30.0, 492.889];
/// A tile counts once for each of its corners.
const TILE_WEIGHT: i32 = 6;

impl ScoreSums<'_> {
    pub(super) fn cibi(&self) -> Option<Cibi> {
        if !self.is_base_hexagon() {
            return None;
        }
        let across = self.tiles.iter().flat_map(|mass| mass.across_lines);
        let misses =
            self.pips_and_shares().map(|(pips, share)| (pips - share.round_ties_even()) as i32);
        let whole = [
            across.map(|lean| (TILE_WEIGHT * lean).pow(2)).sum(),
            5 * self.same_resource_pairs,
            misses.map(|miss| miss * miss).sum(),
            self.all_pips.across_lines.iter().map(|lean| TILE_WEIGHT * lean.abs()).sum(),
            5 * self.same_number_pairs,
        ]
        .map(i32::unsigned_abs);
        let port_balance = self.port_scatter();
        let measures = whole.into_iter().map(f64::from).chain([port_balance]);
        Some(Cibi {
            index: measures.zip(WORST_KNOWN).map(|(value, worst)| value / worst).sum::<f64>() / 6.0,
            resource_distribution: whole[0],
            resource_clustering: whole[1],
            resource_probability: whole[2],
            probability_distribution: whole[3],
            number_clustering: whole[4],
            port_balance,
        })
    }
}
