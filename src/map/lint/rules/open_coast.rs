use super::prelude::*;
use crate::base::diagnostic::Fix;
use crate::base::text::counted;

pub(super) const RULE: Rule = Rule {
    name: "open-coast",
    severity: Severity::Note,
    what: "Some land has no sea written beside it.",
    why: "mapkey reads it as coast, but the original game's shuffler fails on such a board. \
        The fix adds the sea, which moves the origin.",
    example: "F5.G4+M9",
    check: Check::Always(check),
};

fn check(lint: &mut Lint<'_>) {
    let (board, open) = (lint.board, lint.board.open_land());
    if !open.is_empty() {
        let message = format!("the coast is open beside {}", counted(open.len(), "land tile"));
        let edits =
            board.with_sea().ok().and_then(|(new, origin)| lint.document.edits_to(&new, origin));
        let finding = lint.on_tiles(open, message, "write S all round the land");
        finding.related.clear();
        finding.fix = edits.map(|edits| Fix { edits, is_safe: false });
    }
}
