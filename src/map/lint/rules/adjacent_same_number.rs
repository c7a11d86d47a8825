use super::prelude::*;
use crate::map::balance;

pub(super) const RULE: Rule = Rule {
    name: "adjacent-same-number",
    severity: Severity::Warning,
    what: "Two equal numbers touch.",
    why: "A corner between them is paid twice on one roll and seldom otherwise, which adds \
        luck.",
    example: "F5.G5",
    check: Check::Balance(check),
};

fn check(lint: &mut Lint<'_>) {
    lint.balance(balance::Rule::AdjacentSameNumber, "swap one of the two with another number");
}
