use super::prelude::*;
use crate::lint::allow::allow_comments;

pub(super) const RULE: Rule = Rule {
    name: "unknown-rule",
    severity: Severity::Warning,
    what: "A `mapkey: allow` comment names a rule that doesn't exist, or an error, which can't \
        be allowed.",
    why: "The comment would do nothing, in silence.",
    example: "# mapkey: allow adjacent-red\nF5",
    check: Check::Always(check),
};

fn check(lint: &mut Lint<'_>) {
    for (name, span) in allow_comments(lint.document) {
        match crate::lint::rule(name) {
            Ok(rule) if rule.can_be_allowed() => continue,
            Ok(rule) => lint.on_span(
                span,
                format!("{} can't be allowed", rule.name),
                "mend the key instead",
            ),
            Err(unknown) => {
                lint.on_span(span, unknown.to_string(), "`mapkey explain` lists the rules")
            }
        };
    }
}
