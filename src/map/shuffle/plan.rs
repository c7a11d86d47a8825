//! Deciding which rules a board can meet.
//!
//! The plan depends on the board and the options, never on the seed, so every seed gets the
//! same rules. Its budgets decide which rules those are, so they are frozen with the sampler.

use std::collections::BTreeMap;

use super::costs::Costs;
use super::counting::{self, Proof};
use super::error::{ShuffleError, Unmet};
use super::exact;
use super::problem::{Deal, Problem};
use super::rules::{ON_NUMBERS, ON_PIPS, ON_SHARES, RuleBit, RuleBits, bits_of, rules_in, subsets};
use super::search::Search;
use crate::base::rng::{Rng, Seed};
use crate::map::balance::broken_rules;

/// Steps of the sampler: about half a second's worth, and all that one pass of a plan may spend.
pub(super) const LONG_SEARCH: usize = 3_000_000;
const ALL_SEARCHES: usize = 3 * LONG_SEARCH;
const SHORT_SEARCH: usize = LONG_SEARCH / 10;
/// Steps of the exact walk, for one proof and for all of them.
const ONE_PROOF: usize = 4_000_000;
const ALL_PROOFS: usize = 6 * ONE_PROOF;

/// Rules that can be met together.
#[derive(Clone, Debug)]
pub(super) struct Feasible {
    pub rules: RuleBits,
    /// A board that meets them.
    pub witness: Deal,
}

pub(super) struct Plan {
    pub feasible: Feasible,
    /// Those of its rules that the pinned pieces break among themselves.
    pub excused: RuleBits,
    pub dropped: Vec<Unmet>,
}

pub(super) fn make(
    problem: &Problem,
    firm: RuleBits,
    soft: RuleBits,
) -> Result<Plan, ShuffleError> {
    let mut planner = Planner::new(problem);
    let mut dropped = Vec::new();
    let mut rules = firm | soft;
    if !planner.is_easy(rules) {
        if !planner.can_meet(firm, LONG_SEARCH) {
            if !problem.bans.is_empty() && !planner.can_meet(RuleBits::empty(), SHORT_SEARCH) {
                let cause = format!("the search gave up on keeping to @never({})", problem.bans);
                return Err(ShuffleError::unsuitable(cause, vec![]));
            }
            return Err(ShuffleError::unmet(planner.firm_failure(firm)));
        }
        rules = planner.most_rules(firm, soft);
        dropped.extend((soft - rules).iter().map(|rule| planner.failure(rule, rules)));
    }
    let feasible = planner.feasible(rules).ok_or_else(|| ShuffleError::gave_up(0))?;
    let mut plan = Plan { feasible, excused: RuleBits::empty(), dropped };
    if !plan.dropped.is_empty() {
        plan.win_back_rules(planner);
    }
    Ok(plan)
}

impl Plan {
    /// Gives each dropped rule a long search, with what pinned pieces break by themselves excused.
    fn win_back_rules(&mut self, earlier: Planner<'_>) {
        let mut problem = earlier.problem.clone();
        let held = self.dropped.iter().filter(|unmet| unmet.hold.is_some()).map(|unmet| unmet.rule);
        let excusable: RuleBits =
            held.filter(|&rule| problem.has_loose_pieces_for(rule)).map(RuleBit::of).collect();
        problem.excused = excusable;

        let mut planner = Planner::new(&problem);
        (planner.witnesses, planner.searched, planner.proofs) =
            (earlier.witnesses, earlier.searched, earlier.proofs);
        planner.searched.retain(|(rules, _)| rules.is_disjoint(excusable));
        planner.proofs.retain(|rules, _| rules.is_disjoint(excusable));

        let mut rules = self.feasible.rules;
        self.dropped.retain_mut(|unmet| {
            let rule = RuleBit::of(unmet.rule);
            let is_won = planner.can_meet(rules | rule, LONG_SEARCH);
            if is_won {
                rules |= rule;
                unmet.is_excused = excusable.contains(rule);
            }
            !is_won || unmet.is_excused
        });
        self.excused = rules & excusable;
        if let Some(more) = planner.feasible(rules).filter(|_| rules != self.feasible.rules) {
            self.feasible = more;
        }
    }
}

struct Planner<'a> {
    problem: &'a Problem,
    /// Boards that were found, with all the rules that each meets.
    witnesses: Vec<(RuleBits, Deal)>,
    /// Searches that failed, with their budgets.
    searched: Vec<(RuleBits, usize)>,
    /// Why these rules can't be met together, or `None` if no proof was found.
    proofs: BTreeMap<RuleBits, Option<Proof>>,
    search_budget: usize,
    proof_budget: usize,
}

impl<'a> Planner<'a> {
    fn new(problem: &'a Problem) -> Self {
        Self {
            problem,
            witnesses: Vec::new(),
            searched: Vec::new(),
            proofs: BTreeMap::new(),
            search_budget: ALL_SEARCHES,
            proof_budget: ALL_PROOFS,
        }
    }

    fn feasible(&self, rules: RuleBits) -> Option<Feasible> {
        let (_, witness) = self.witnesses.iter().find(|(met, _)| rules.is_subset(*met))?;
        Some(Feasible { rules, witness: witness.clone() })
    }

    /// As many of `soft` as can be met along with `firm`, preferring the earlier ones.
    fn most_rules(&mut self, firm: RuleBits, soft: RuleBits) -> RuleBits {
        // A rule that can't be met by itself goes first, so that no other is blamed for it.
        let unrefuted: RuleBits = soft
            .iter()
            .filter(|&rule| self.is_easy(firm | rule) || self.proof(firm | rule).is_none())
            .collect();
        if self.can_meet(firm | unrefuted, LONG_SEARCH) {
            return firm | unrefuted;
        }
        let possible: RuleBits =
            unrefuted.iter().filter(|&rule| self.can_meet(firm | rule, SHORT_SEARCH)).collect();
        if self.can_meet(firm | possible, LONG_SEARCH / 2) {
            return firm | possible;
        }
        let mut kept = firm;
        for rule in possible.iter() {
            if self.can_meet(kept | rule, SHORT_SEARCH) {
                kept |= rule;
            }
        }
        // Keeping an early rule may have cost several later ones.
        let fewer = (1..(possible - kept).len().min(3)).flat_map(|size| subsets(possible, size));
        let mut better = fewer.map(|dropped| (firm | possible) - dropped);
        better.find(|&rules| self.can_meet(rules, SHORT_SEARCH)).unwrap_or(kept)
    }

    fn can_meet(&mut self, rules: RuleBits, budget: usize) -> bool {
        self.is_easy(rules)
            || self.proof(rules).is_none() && self.search(rules, budget.min(self.search_budget / 2))
    }

    fn is_easy(&mut self, rules: RuleBits) -> bool {
        self.search(rules, 5_000 + 40 * self.problem.land.len())
    }

    fn is_witnessed(&self, rules: RuleBits) -> bool {
        self.witnesses.iter().any(|(met, _)| rules.is_subset(*met))
    }

    fn search(&mut self, rules: RuleBits, budget: usize) -> bool {
        if self.is_witnessed(rules) {
            return true;
        }
        let is_refuted =
            self.proofs.iter().any(|(some, why)| some.is_subset(rules) && why.is_some());
        if is_refuted
            || counting::proof_by_bans(self.problem, rules).is_some()
            || self.searched.iter().any(|&(some, spent)| some.is_subset(rules) && spent >= budget)
        {
            return false;
        }
        let costs = Costs::new(self.problem, rules);
        let mut search = Search::new(self.problem, &costs);
        let is_found = search.run(budget, &mut Rng::new(Seed::from(0).child(budget as u64)));
        self.search_budget = self.search_budget.saturating_sub(search.steps);
        if is_found {
            let mut deal = Deal::default();
            search.priced.copy_to(&mut deal);
            let broken = broken_rules(&self.problem.board(&deal), &self.problem.bounds);
            // An excused rule is met, though the board breaks it.
            self.witnesses.push((rules | (RuleBits::all() - bits_of(&broken)), deal));
        } else {
            self.searched.push((rules, budget));
        }
        is_found
    }

    /// Some of `rules` that can't be met together, and why. Fewer rules make a shorter proof.
    fn proof(&mut self, rules: RuleBits) -> Option<(RuleBits, Proof)> {
        let known = self.proofs.iter().filter(|(some, why)| some.is_subset(rules) && why.is_some());
        let known = known.map(|(&some, _)| some).min_by_key(|some| some.len());
        let families =
            [ON_PIPS, ON_NUMBERS, ON_SHARES, RuleBits::all()].map(|family| family & rules);
        let mut candidates =
            known.into_iter().chain(rules.iter().map(RuleBits::from)).chain(families);
        candidates.find_map(|some| Some((some, self.refute(some)?)))
    }

    fn refute(&mut self, rules: RuleBits) -> Option<Proof> {
        if let Some(known) = self.proofs.get(&rules) {
            return known.clone();
        }
        // The counts make no excuses.
        let single = (rules - self.problem.excused).iter().next().filter(|_| rules.len() == 1);
        let mut why = single.and_then(|rule| counting::proof(self.problem, rule.rule()));
        why = why.or_else(|| counting::proof_by_bans(self.problem, rules));
        if why.is_none() && !self.is_easy(rules) {
            let allowance = ONE_PROOF.min(self.proof_budget / 2);
            let mut left = allowance;
            let is_proven = exact::is_impossible(self.problem, rules, &mut left);
            self.proof_budget -= allowance - left;
            why = is_proven
                .then(|| "every arrangement of the pieces was ruled out".to_owned().into());
        }
        self.proofs.insert(rules, why.clone());
        why
    }

    /// Why `rule` can't be added to `kept`.
    fn failure(&mut self, rule: RuleBit, kept: RuleBits) -> Unmet {
        let (mut among, proof) = match self.proof(kept | rule) {
            Some((among, why)) => (among - rule, Some(why)),
            None if self.is_witnessed(rule.into()) => (kept, None),
            None => (RuleBits::empty(), None),
        };
        if proof.is_some() {
            for other in among.iter().rev() {
                if self.refute((among - other) | rule).is_some() {
                    among -= other;
                }
            }
        }
        let (proof, hold) = proof.map_or((None, None), |proof| (Some(proof.why), proof.hold));
        let is_due_to_never = counting::proof_by_bans(self.problem, among | rule).is_some();
        let along_with = rules_in(among);
        Unmet {
            rule: rule.rule(),
            along_with,
            proof,
            gives_way_to: Vec::new(),
            is_excused: false,
            is_due_to_never,
            hold,
        }
    }

    fn firm_failure(&mut self, firm: RuleBits) -> Unmet {
        let suspects = self.proof(firm).map_or(firm, |(among, _)| among);
        let hard_alone = suspects.iter().rev().find(|&rule| !self.is_easy(rule.into()));
        let rule = hard_alone.or(suspects.iter().next_back()).unwrap_or(RuleBit::AdjacentReds);
        self.failure(rule, suspects - rule)
    }
}
