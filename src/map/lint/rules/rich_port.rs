use super::prelude::*;
use crate::map::balance;

pub(super) const RULE: Rule = Rule {
    name: "rich-port",
    severity: Severity::Warning,
    what: "A corner of a single-resource port touches that resource on a 5, 6, 8 or 9.",
    why: "One settlement there both makes the resource in plenty and trades it cheaply.",
    example: "S(r_O2).M8",
    check: Check::Balance(check),
};

fn check(lint: &mut Lint<'_>) {
    lint.balance(balance::Rule::RichPort, "swap the port with another");
}
