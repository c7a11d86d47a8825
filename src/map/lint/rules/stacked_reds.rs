use super::prelude::*;
use crate::map::balance;

pub(super) const RULE: Rule = Rule {
    name: "stacked-reds",
    severity: Severity::Warning,
    what: "A resource has more reds than all the reds divided among the resources, rounded up.",
    why: "That resource floods the game while others are scarce.",
    example: "F6.G5.F8",
    check: Check::Balance(check),
};

fn check(lint: &mut Lint<'_>) {
    lint.balance(balance::Rule::StackedReds, "give one of the reds to another resource");
}
