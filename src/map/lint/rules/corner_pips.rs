use super::prelude::*;
use crate::map::balance;

pub(super) const RULE: Rule = Rule {
    name: "corner-pips",
    severity: Severity::Warning,
    what: "A corner has over 11 pips, or lies between three numbered tiles and has under 5.",
    why: "A corner far above the rest rewards whoever places first, and one far below is \
        wasted.",
    example: "F5.G6+M9",
    check: Check::Balance(check),
};

fn check(lint: &mut Lint<'_>) {
    lint.balance(balance::Rule::CornerPips, "swap one of these numbers");
}
