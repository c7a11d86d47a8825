use super::prelude::*;
use crate::map::balance;

pub(super) const RULE: Rule = Rule {
    name: "repeated-number",
    severity: Severity::Warning,
    what: "A resource has one number more often than its copies divided among the resources, \
        rounded up.",
    why: "That resource then comes in bursts, with long droughts between them.",
    example: "F5.G9.F5",
    check: Check::Balance(check),
};

fn check(lint: &mut Lint<'_>) {
    lint.balance(balance::Rule::RepeatedNumber, "give one of them to another resource");
}
