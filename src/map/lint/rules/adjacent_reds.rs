use super::prelude::*;
use crate::map::balance;

pub(super) const RULE: Rule = Rule {
    name: "adjacent-reds",
    severity: Severity::Warning,
    what: "A 6 or 8 touches a 6 or 8.",
    why: "These are the likeliest rolls, so the corners that two of them share decide the game \
        before it starts. The rulebook forbids it.",
    example: "F5.G6+M8",
    check: Check::Always(check),
};

fn check(lint: &mut Lint<'_>) {
    lint.balance(balance::Rule::AdjacentReds, "swap one of the two with a number that is not red");
}
