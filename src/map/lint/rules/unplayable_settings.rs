use super::prelude::*;
use crate::map::rules::RuleSet;

pub(super) const RULE: Rule = Rule {
    name: "unplayable-settings",
    severity: Severity::Error,
    what: "The map's settings contradict each other, or nobody could win by them.",
    why: "No game starts on it unless a flag overrides them.",
    example: "@rules(paired) @players(3) F5.G4+M9",
    check: Check::Always(check),
};

fn check(lint: &mut Lint<'_>) {
    let (document, settings) = (lint.document, lint.board.settings());
    if settings.is_empty() {
        return;
    }
    let Err(flaw) = RuleSet::from(settings).checked() else { return };
    let mut spans = flaw.fields.iter().filter_map(|name| document.span_of_setting(name));
    let help = "`mapkey rules standard` says what each setting does";
    let finding = match spans.next() {
        Some(span) => lint.on_span(span, flaw.reason, help),
        None => lint.on_board(flaw.reason, help),
    };
    finding.related = spans.collect();
}
