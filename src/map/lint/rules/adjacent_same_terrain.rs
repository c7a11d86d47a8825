use super::prelude::*;
use crate::map::balance;

pub(super) const RULE: Rule = Rule {
    name: "adjacent-same-terrain",
    severity: Severity::Warning,
    what: "Two land tiles of one terrain touch, deserts included.",
    why: "One settlement can then corner a resource, and the rest of the board goes short of \
        it.",
    example: "F5.F9",
    check: Check::Balance(check),
};

fn check(lint: &mut Lint<'_>) {
    lint.balance(balance::Rule::AdjacentSameTerrain, "swap one of the two with other terrain");
}
