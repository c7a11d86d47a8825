use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::str::FromStr;

use mapkey::balance::{
    Bounds, Cibi, CornerYield, ResourceYield, Rule, Score, Skew, Violation, broken_rules,
    corner_pips, violations,
};
use mapkey::{Board, CornerId, Hex, Resource, Template, UnknownName};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{AutoTraits, implements, numbered};

fn free_items() {
    let _: fn(&Template, &Bounds) -> Vec<Rule> = broken_rules;
    fn call_corner_pips(
        board: &Template,
    ) -> impl Iterator<Item = (CornerId, u8)> + '_ + Send + Sync {
        corner_pips(board)
    }
    let _: fn(&Template, Rule, &Bounds) -> Vec<Violation> = violations;
}

fn bounds_type(value: Bounds) {
    implements!(Bounds, [AutoTraits, Clone, Debug, PartialEq, Eq, Default]);
    let _: RangeInclusive<u8> = value.corner_pips;
    let _: u8 = value.resource_slack;
}

fn cibi_type(value: Cibi) {
    implements!(Cibi, [AutoTraits, Clone, Copy, Debug, PartialEq, Serialize]);
    let _: f64 = value.index;
    let _: u32 = value.resource_distribution;
    let _: u32 = value.resource_clustering;
    let _: u32 = value.resource_probability;
    let _: u32 = value.probability_distribution;
    let _: u32 = value.number_clustering;
    let _: f64 = value.port_balance;
}

fn corner_yield_type(value: CornerYield) {
    implements!(CornerYield, [AutoTraits, Clone, Debug, PartialEq, Eq, Serialize]);
    let _: CornerId = value.corner;
    let _: u8 = value.pips;
    let _: Vec<String> = value.tiles;
}

fn resource_yield_type(value: ResourceYield) {
    implements!(ResourceYield, [AutoTraits, Clone, Debug, PartialEq, Serialize]);
    let _: Resource = value.resource;
    let _: usize = value.tiles;
    let _: usize = value.pips;
    let _: f64 = value.share;
}

fn rule_type() {
    implements!(Rule, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Display, FromStr<Err = UnknownName>, Serialize, DeserializeOwned]);
    numbered!(
        Rule,
        [
            AdjacentReds,
            AdjacentSameNumber,
            AdjacentRares,
            AdjacentSameTerrain,
            CornerPips,
            StackedReds,
            RepeatedNumber,
            ResourcePips,
            RichPort
        ]
    );
    const _: &[Rule] = Rule::ALL;
    const fn name(this: Rule) -> &'static str {
        Rule::name(this)
    }
}

fn score_type(value: Score) {
    implements!(Score, [AutoTraits, Clone, Debug, PartialEq, Serialize]);
    let _: Vec<Rule> = value.broken_rules;
    let _: Vec<ResourceYield> = value.resources;
    let _: Vec<CornerYield> = value.best_corners;
    let _: Option<Cibi> = value.cibi;
    let _: Skew = value.skew;
    let _: fn(&Board) -> Score = Score::of;
}

fn skew_type(value: Skew) {
    implements!(Skew, [AutoTraits, Clone, Copy, Debug, PartialEq, Serialize]);
    let _: f64 = value.index;
    let _: f64 = value.resource_drift;
    let _: f64 = value.resource_pairs;
    let _: f64 = value.share_gap;
    let _: f64 = value.pip_drift;
    let _: f64 = value.number_pairs;
    let _: f64 = value.port_spread;
}

fn violation_type(value: Violation) {
    implements!(Violation, [AutoTraits, Clone, Debug, PartialEq, Eq]);
    let _: Vec<Hex> = value.tiles;
    let _: String = value.message;
}
