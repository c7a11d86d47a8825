//! Noticing that wants and rules together leave only a few layouts.

use std::collections::HashSet;
use std::fmt;

use super::costs::Costs;
use super::rules::{RuleBit, RuleBits};
use super::search::Search;
use super::shuffler::Shuffler;
use crate::base::rng::{Rng, Seed};
use crate::map::balance::Rule;
use crate::map::want::{Form, code_of_tile};

/// A first look ends after this many boards or steps. A second one is four times as long.
const BOARDS: usize = 10;
const STEPS: usize = 30_000;

/// A part of the board that wants and rules together keep much the same. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FewLayouts {
    /// The part, such as "the terrain".
    pub part: String,
    /// The rule whose allowing gives the most other layouts.
    pub rule: Rule,
}

impl fmt::Display for FewLayouts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "with {}, the wants leave only a few layouts of {}", self.rule, self.part)
    }
}

impl Shuffler {
    /// Tells from a sample whether its boards are less varied than a user would think.
    pub fn few_layouts(&self) -> Option<FewLayouts> {
        let wants = &self.problem.wants;
        let counters = &self.costs.wants.as_ref().filter(|_| !wants.is_empty())?.counters;
        let rules = self.costs.rules;
        let first_look = self.layouts(rules, 1);
        let is_repeated = |part: &usize| first_look.get(*part).is_some_and(|&share| share < 1.0);
        let is_of_pairs =
            |part: &usize| part.checked_sub(2).is_none_or(|it| counters[it].form == Form::Pairs);
        let mut parts =
            Vec::from_iter((0..2 + wants.len()).filter(is_of_pairs).filter(is_repeated));
        for (rules, is_varied) in [(self.firm, true), (rules, false)] {
            let shares = parts.first().map(|_| self.layouts(rules, 4))?;
            parts.retain(|&part| {
                shares.get(part).is_some_and(|&it| if is_varied { it > 0.9 } else { it < 0.6 })
            });
        }
        let &part = parts.first()?;
        let variety =
            |&rule: &RuleBit| self.layouts(rules - rule, 2).get(part).map(|it| it.to_bits());
        let rule = (rules - self.firm).iter().max_by_key(variety)?.rule();
        let part = match part {
            0 => "the terrain".into(),
            1 => "the numbers".into(),
            _ => format!("the tiles that `{}` names", wants[part - 2]),
        };
        Some(FewLayouts { part, rule })
    }

    /// The share of a sample's boards that differ in their terrain, in their numbers, and in where
    /// each want's tiles lie. There are none if boards are too slow in coming.
    fn layouts(&self, rules: RuleBits, length: usize) -> Vec<f32> {
        let costs = Costs::new(&self.problem, rules).with_wants(self.costs.wants.clone());
        let counters = costs.wants.as_ref().map_or(&[][..], |tables| &tables.counters);
        let (mut search, rng) = (Search::new(&self.problem, &costs), &mut Rng::new(Seed::from(0)));
        let mut seen = vec![HashSet::<Vec<u8>>::new(); 2 + counters.len()];
        let (mut boards, mut steps) = (0, length * length * STEPS);
        while boards < length * BOARDS && search.run(steps, rng) {
            (boards, steps) = (boards + 1, steps.saturating_sub(search.steps).max(1));
            let pieces =
                || search.priced.tiles().map(|tile| (tile, search.priced.cells[tile].piece));
            seen[0].insert(pieces().map(|(_, piece)| piece.terrain).collect());
            seen[1].insert(pieces().map(|(_, piece)| piece.number).collect());
            for (seen, counter) in seen[2..].iter_mut().zip(counters) {
                seen.insert(
                    pieces().map(|(at, it)| counter.value(at, code_of_tile(it)).min(1)).collect(),
                );
            }
        }
        seen.iter().filter(|_| boards > 0).map(|seen| seen.len() as f32 / boards as f32).collect()
    }
}
