//! Fitting the wants in: which rules give way to them, or else what they conflict with.

use std::fmt::Write;

use super::costs::Costs;
use super::deserts;
use super::error::{ShuffleError, ShuffleErrorKind, Unmet};
use super::hint::Hint;
use super::options::Desert;
use super::plan::{Feasible, Plan};
use super::problem::{Deal, Problem};
use super::refute::is_impossible;
use super::rules::{RuleBit, RuleBits, bits_of, rules_in};
use super::search::Search;
use super::want_tables::WantTables;
use crate::base::order::Order;
use crate::base::rng::{Rng, Seed};
use crate::base::text::listed;
use crate::map::balance::broken_rules;
use crate::map::want::{Counter, Want};

/// Steps of the sampler, which take some 0.3 µs each: for a seed, and for a whole plan.
pub(super) const SEARCH_FOR_WANTS: usize = 1_500_000;
const ALL_SEARCHES: usize = 4_000_000;

/// Some rules, and some of the problem's wants, as bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Goal {
    rules: RuleBits,
    wants: u64,
}

impl Goal {
    fn is_within(self, other: Self) -> bool {
        self.rules.is_subset(other.rules) && self.wants & !other.wants == 0
    }

    fn with_rules(self, rules: impl Into<RuleBits>) -> Self {
        Self { rules: self.rules | rules.into(), ..self }
    }

    fn each_want(self) -> impl DoubleEndedIterator<Item = usize> {
        (0..64).filter(move |want| self.wants >> want & 1 == 1)
    }
}

struct Bargain<'a> {
    problem: &'a Problem,
    tables: &'a WantTables,
    witnesses: Vec<(Goal, Deal)>,
    /// Searches that failed, with their budgets.
    failures: Vec<(Goal, usize)>,
    /// Steps that are plenty for all but a tight goal.
    quick: usize,
    steps_left: usize,
}

/// Changes a plan for the rules alone into one that meets the wants too.
pub(super) fn fit_wants(
    problem: &Problem,
    tables: &WantTables,
    firm: RuleBits,
    plan: &mut Plan,
) -> Result<(), ShuffleError> {
    let quick = 4_000 + 120 * problem.land.len();
    let (witnesses, failures) = Default::default();
    let mut bargain =
        Bargain { problem, tables, witnesses, failures, quick, steps_left: ALL_SEARCHES };
    let least = Goal { rules: firm, wants: (1 << problem.wants.len()) - 1 };
    let mut goal = least.with_rules(plan.feasible.rules);
    if !bargain.can_meet(goal, quick) {
        bargain.insist_on(least)?;
        let (mut kept, mut dropped) = bargain.most_rules(least, goal.rules - firm);
        // A rule that was dropped for the sake of one that has now given way gets another chance.
        let is_freed =
            |unmet: &&Unmet| dropped.iter().any(|it| unmet.along_with.contains(&it.rule));
        let freed = Vec::from_iter(plan.dropped.iter().filter(is_freed).map(|unmet| unmet.rule));
        for rule in bits_of(&freed) {
            plan.dropped.retain(|unmet| unmet.rule != rule.rule());
            match bargain.can_meet(kept.with_rules(rule), 4 * quick) {
                true => kept.rules |= rule,
                false => {
                    let blamed = bargain.fewest_wants(kept.with_rules(rule), quick);
                    dropped.push(bargain.gives_way(rule, blamed));
                }
            }
        }
        plan.dropped.retain(|unmet| dropped.iter().all(|other| other.rule != unmet.rule));
        plan.dropped.extend(dropped);
        plan.dropped.order_by_key(|unmet| unmet.rule);
        goal = kept;
    }
    let witness = bargain.witness(goal).ok_or_else(|| ShuffleError::gave_up(0))?.clone();
    plan.feasible = Feasible { rules: goal.rules, witness };
    Ok(())
}

impl Bargain<'_> {
    fn witness(&self, goal: Goal) -> Option<&Deal> {
        self.witnesses.iter().find(|(met, _)| goal.is_within(*met)).map(|(_, deal)| deal)
    }

    /// Those of the goal's wants, and that of any holes with choices.
    fn counters(&self, goal: Goal) -> Vec<Counter> {
        let (wants, choices) = self.tables.counters.split_at(self.problem.wants.len());
        goal.each_want().map(|want| &wants[want]).chain(choices).cloned().collect()
    }

    fn search(&mut self, rules: RuleBits, counters: Vec<Counter>, budget: usize) -> Option<Deal> {
        let tables = WantTables { geography: self.tables.geography.clone(), counters };
        let costs = Costs::new(self.problem, rules).with_wants(Some(tables));
        let (mut search, mut deal) = (Search::new(self.problem, &costs), Deal::default());
        let rng = &mut Rng::new(Seed::from(0).child(budget as u64));
        let is_found = search.run(budget.min(self.quick + self.steps_left / 2), rng);
        self.steps_left = self.steps_left.saturating_sub(search.steps);
        search.priced.copy_to(&mut deal);
        is_found.then_some(deal)
    }

    fn can_meet(&mut self, goal: Goal, budget: usize) -> bool {
        if self.witness(goal).is_some() {
            return true;
        }
        if self.failures.iter().any(|&(some, spent)| some.is_within(goal) && spent >= budget) {
            return false;
        }
        let Some(deal) = self.search(goal.rules, self.counters(goal), budget) else {
            self.failures.push((goal, budget));
            return false;
        };
        let broken = broken_rules(&self.problem.board(&deal), &self.problem.bounds);
        self.witnesses.push((goal.with_rules(RuleBits::all() - bits_of(&broken)), deal));
        true
    }

    /// As many of `soft` as can be met along with `least`, preferring the earlier ones.
    fn most_rules(&mut self, least: Goal, soft: RuleBits) -> (Goal, Vec<Unmet>) {
        let (quick, long) = (self.quick, 12 * self.quick);
        let (mut possible, mut dropped) = (RuleBits::empty(), Vec::new());
        // A rule that a want rules out by itself goes first, so that no other is blamed for it.
        for rule in soft {
            let goal = least.with_rules(rule);
            let blamed = (!self.can_meet(goal, quick / 2)).then(|| self.lone_want(goal, quick));
            match blamed.flatten() {
                Some(wants) => dropped.push(self.gives_way(rule, wants)),
                None => possible |= rule,
            }
        }
        let mut kept = least.with_rules(possible);
        if !self.can_meet(kept, long) {
            kept = least;
            for rule in possible {
                if self.can_meet(kept.with_rules(rule), 4 * quick) {
                    kept.rules |= rule;
                }
            }
            // Keeping an early rule may have cost several later ones.
            if (possible - kept.rules).len() > 1 {
                let mut better =
                    possible.iter().rev().map(|rule| least.with_rules(possible - rule));
                kept = better.find(|&goal| self.can_meet(goal, 2 * quick)).unwrap_or(kept);
            }
            for rule in possible - kept.rules {
                let blamed = self.fewest_wants(kept.with_rules(rule), quick);
                dropped.push(self.gives_way(rule, blamed));
            }
        }
        (kept, dropped)
    }

    /// The goal with at most one of its wants, if that can't be met either.
    fn lone_want(&mut self, goal: Goal, budget: usize) -> Option<Goal> {
        let lone = [0].into_iter().chain(goal.each_want().map(|want| 1 << want));
        lone.map(|wants| Goal { wants, ..goal }).find(|&goal| !self.can_meet(goal, budget))
    }

    /// A goal that can't be met, without the wants that have no part in that.
    fn fewest_wants(&mut self, mut goal: Goal, budget: usize) -> Goal {
        if let Some(lone) = self.lone_want(goal, budget) {
            return lone;
        }
        for want in goal.each_want() {
            let less = Goal { wants: goal.wants & !(1 << want), ..goal };
            goal = if self.can_meet(less, budget) { goal } else { less };
        }
        goal
    }

    /// The same, and without such rules.
    fn core(&mut self, goal: Goal, budget: usize) -> Goal {
        let mut core = self.fewest_wants(goal, budget);
        for rule in core.rules.iter().rev() {
            let less = Goal { rules: core.rules - rule, ..core };
            core = if self.can_meet(less, budget) { core } else { less };
        }
        core
    }

    fn insist_on(&mut self, goal: Goal) -> Result<(), ShuffleError> {
        if self.can_meet(goal, 8 * self.quick) {
            return Ok(());
        }
        let suspects = self.core(goal, 2 * self.quick);
        if self.is_impossible(suspects) {
            return Err(self.conflict(suspects, true));
        }
        if self.can_meet(goal, SEARCH_FOR_WANTS) {
            return Ok(());
        }
        let core = self.core(goal, 16 * self.quick);
        let is_proven = core != suspects && self.is_impossible(core);
        Err(self.conflict(core, is_proven))
    }

    fn is_impossible(&self, goal: Goal) -> bool {
        let (problem, geography) = (self.problem, &self.tables.geography);
        // A barrier's deserts touch, and break no rule.
        let rules = goal.rules.iter().map(RuleBit::rule).filter(|_| problem.barriers.is_empty());
        let rules = rules.filter_map(|rule| Want::of_rule(rule, &problem.bounds));
        let mut counters = self.counters(goal);
        counters.extend(rules.map(|want| Counter::new(&want, geography)));
        is_impossible(problem, geography, &counters)
    }

    /// The wants of a goal, or with none, what else the map asks for.
    fn causes(&self, goal: Goal) -> Vec<String> {
        let wants = goal.each_want().map(|want| format!("`{}`", self.problem.wants[want]));
        let mut causes = Vec::from_iter(wants);
        if causes.is_empty() {
            causes.extend(self.problem.mates.as_ref().map(|_| "the symmetry".to_owned()));
            causes
                .extend(self.counters(goal).first().map(|_| "what the holes may take".to_owned()));
        }
        causes
    }

    fn gives_way(&self, rule: RuleBit, blamed: Goal) -> Unmet {
        Unmet::giving_way(rule.rule(), self.causes(blamed))
    }

    /// The count nearest to its amount that `want` was seen to have, with the rest of `goal` met.
    fn nearest(&mut self, goal: Goal, want: usize) -> Option<usize> {
        let rest = Goal { wants: goal.wants & !(1 << want), ..goal };
        let (problem, mut counter) = (self.problem, self.tables.counters[want].clone());
        let count = |deal: &Deal| problem.wants[want].judge(&problem.board(deal)).count as i32;
        let (amount, mut nearest) = (counter.amount, count(self.witness(rest)?));
        let mut out_of_reach = 0;
        while amount.miss(nearest) > out_of_reach + 1 {
            let slack = (amount.miss(nearest) + out_of_reach) / 2;
            (counter.amount.least, counter.amount.most) =
                (amount.least - slack, amount.most + slack);
            let counters = [self.counters(rest), vec![counter.clone()]].concat();
            match self.search(goal.rules, counters, self.quick) {
                Some(deal) => nearest = count(&deal),
                None => out_of_reach = slack,
            }
        }
        Some(nearest as usize)
    }

    fn conflict(&mut self, core: Goal, is_proven: bool) -> ShuffleError {
        let (mut names, rules) = (self.causes(core), rules_in(core.rules));
        let last = names.pop().unwrap_or_default();
        names.extend(rules.iter().map(ToString::to_string));
        names.extend(
            self.problem.mates.as_ref().filter(|_| core.wants > 0).map(|_| "the symmetry".into()),
        );
        let anywhere = deserts::places(self.problem, Desert::default()).map_or(0, |all| all.len());
        let is_about_deserts = core
            .each_want()
            .any(|want| self.problem.wants[want].to_string().to_lowercase().contains("desert"));
        names.extend(
            (is_about_deserts && self.problem.desert_places.len() < anywhere)
                .then(|| "the choice of where deserts go".into()),
        );
        let company =
            if names.is_empty() { String::new() } else { format!(" along with {}", listed(names)) };
        let mut cause = match is_proven {
            true => format!("{last} is impossible to meet with these pieces{company}"),
            false => format!("the search gave up on meeting {last}{company}"),
        };
        if let Some(want) = core.each_want().next_back()
            && let Some(nearest) = self.nearest(core, want)
        {
            let nearest = self.problem.wants[want].counted(nearest);
            let _ = write!(cause, ", and the nearest board that was found has {nearest}");
        }
        let wants = Vec::from_iter(core.each_want().map(|want| self.problem.wants[want].clone()));
        let mut hints = Vec::from_iter(wants.first().map(|_| Hint::RelaxWant));
        hints.extend(rules.iter().flat_map(|&rule| Hint::to_relax(rule)));
        ShuffleError { kind: ShuffleErrorKind::Wants(wants, rules), cause, hints }
    }
}
