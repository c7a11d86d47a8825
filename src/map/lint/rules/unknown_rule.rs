use super::prelude::*;
use crate::map::lint::allow::{Allow, allows};

pub(super) const RULE: Rule = Rule {
    name: "unknown-rule",
    severity: Severity::Warning,
    what: "A `mapkey: allow` comment names a rule that doesn't exist, or an error, which can't \
        be allowed.",
    why: "The comment would do nothing, in silence.",
    example: "# mapkey: allow adjacent-red\nF5",
    check: Check::Always(check),
};

/// Each unknown name costs a search for the nearest.
const MOST_NAMES: usize = 100;

fn check(lint: &mut Lint<'_>) {
    for Allow { name, span, .. } in allows(lint.document).take(MOST_NAMES) {
        match (lint.can_be_allowed)(name) {
            Ok(true) => continue,
            Ok(false) => {
                lint.on_span(span, format!("{name} can't be allowed"), "mend the key instead")
            }
            Err(unknown) => lint.on_span(
                span,
                unknown.to_string(),
                "`mapkey explain` lists the rules; a reason goes after `--`",
            ),
        };
    }
}
