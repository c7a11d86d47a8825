//! A problem's wants, compiled for its outline.

use std::sync::Arc;

use super::problem::Problem;
use crate::map::want::{Counter, Geography};

#[derive(Clone, Debug)]
pub(super) struct WantTables {
    pub geography: Arc<Geography>,
    pub counters: Vec<Counter>,
}

impl WantTables {
    /// For all of the problem's wants in order, and last for its holes with choices. `None` if
    /// the rules are all there is to meet.
    pub fn of(problem: &Problem) -> Option<Self> {
        let slots = problem.land.slots.iter().map(|&slot| problem.template.slot_list()[slot]);
        let has_choices = slots.clone().any(|slot| slot.choices().is_some());
        if problem.wants.is_empty() && !has_choices && problem.mates.is_none() {
            return None;
        }
        let geography = Geography::new(&problem.template, |zone| problem.deserts_in(zone));
        let mut counters =
            Vec::from_iter(problem.wants.iter().map(|it| Counter::new(it, &geography)));
        if has_choices {
            let allows = slots.map(|slot| slot.choices().map_or(u8::MAX, |it| it.bits()));
            counters.push(Counter::of_choices(&Vec::from_iter(allows), &geography));
        }
        Some(Self { geography: geography.into(), counters })
    }
}
