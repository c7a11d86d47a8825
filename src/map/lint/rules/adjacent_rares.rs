use super::prelude::*;
use crate::map::balance;

pub(super) const RULE: Rule = Rule {
    name: "adjacent-rares",
    severity: Severity::Warning,
    what: "A 2 or 12 touches a 2 or 12.",
    why: "Together they make a part of the board where nobody wants to build.",
    example: "F2.G12",
    check: Check::Balance(check),
};

fn check(lint: &mut Lint<'_>) {
    lint.balance(balance::Rule::AdjacentRares, "swap one of the two with a likelier number");
}
