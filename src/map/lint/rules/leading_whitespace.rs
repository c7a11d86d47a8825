use super::prelude::*;
use crate::base::diagnostic::{Edit, Fix, Span};

pub(super) const RULE: Rule = Rule {
    name: "leading-whitespace",
    severity: Severity::Note,
    what: "The key starts with whitespace, and the original game would read another board from \
        it.",
    why: "The original looks for each row's sign at an offset that ignores that whitespace, \
        and takes what it finds there for a plus.",
    example: " S.S-S.F5.S+S.S",
    check: Check::Always(check),
};

fn check(lint: &mut Lint<'_>) {
    let Some(key) = lint.document.key_text() else { return };
    let lead = &key[..key.len() - key.trim_start().len()];
    // The original reads no comments or settings, so their keys are not meant for it.
    if lead.is_empty() || lint.document.has_comments() || !lint.board.settings().is_empty() {
        return;
    }
    // It is JavaScript, which counts in UTF-16.
    let misplaced = key.encode_utf16().zip(key.trim().encode_utf16());
    let [plus, minus] = [b'+', b'-'].map(u16::from);
    if misplaced
        .filter(|&(_, sign)| sign == plus || sign == minus)
        .any(|(read, sign)| (read == minus) != (sign == minus))
    {
        let span = lint.document.source_span(Span::new(0, lead.len()));
        let message = "the key starts with whitespace, so the original game misreads its rows";
        let finding = lint.on_span(span, message, "take the whitespace out");
        finding.fix = Some(Fix { edits: vec![Edit::new(span, "")], is_safe: true });
    }
}
