use super::prelude::*;
use crate::base::text::{counted, listed};
use crate::map::board::Slot;

pub(super) const RULE: Rule = Rule {
    name: "unmet-want",
    severity: Severity::Warning,
    what: "A tile that lies face up is one that the map's own `@never` rules out.",
    why: "No shuffle would put that number there, so the tile or the setting is a slip.",
    example: "@never(M6,M8) F5.G4+M8",
    check: Check::Always(check),
};

fn check(lint: &mut Lint<'_>) {
    let bans = lint.board.settings().bans();
    if bans.is_empty() {
        return;
    }
    let (tiles, slots): (Vec<_>, Vec<_>) =
        lint.board.land().filter(|&(_, slot)| bans.rule_out(slot)).unzip();
    if !tiles.is_empty() {
        let kinds = bans.tiles().map(|(terrain, number)| Slot::numbered(terrain, Some(number)));
        let found = listed(kinds.filter(|kind| slots.contains(kind)));
        let count = counted(tiles.len(), "tile");
        let message = format!("@never({bans}) rules out {count} of the board: {found}");
        lint.on_tiles(tiles, message, "swap the numbers, or shuffle the board");
    }
}
