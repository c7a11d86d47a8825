use super::prelude::*;
use crate::map::balance;

pub(super) const RULE: Rule = Rule {
    name: "resource-pips",
    severity: Severity::Warning,
    what: "A resource's pips are over 2 away from its share: all pips, times its tiles, over \
        all numbered tiles.",
    why: "The set of tiles is meant to decide what is scarce, not the luck of the numbers.",
    example: "F2.G6.F12.G8",
    check: Check::Balance(check),
};

fn check(lint: &mut Lint<'_>) {
    lint.balance(balance::Rule::ResourcePips, "swap one of its numbers with another resource");
}
