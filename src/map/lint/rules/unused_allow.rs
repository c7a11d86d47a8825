use super::prelude::*;

pub(crate) const RULE: Rule = Rule {
    name: "unused-allow",
    severity: Severity::Warning,
    what: "A `mapkey: allow` comment on a whole board names a rule that ran, and found nothing there.",
    why: "It would hide the next real finding. After a row, a comment covers only that row.",
    example: "# mapkey: allow adjacent-reds\nF5",
    check: Check::Last,
};
