use super::prelude::*;
use crate::base::text::{counted, listed};
use crate::map::board::Slot;
use crate::map::want::judge_all;

pub(super) const RULE: Rule = Rule {
    name: "unmet-want",
    severity: Severity::Warning,
    what: "A whole board breaks a want, or a tile that lies face up is one that the map's own `@never` rules out.",
    why: "No shuffle would make such a board. Wants come from the map's `@want`s and from `--want`.",
    example: "@want(no red on ore) F5.G4+M8",
    check: Check::Always(check),
};

fn check(lint: &mut Lint<'_>) {
    check_bans(lint);
    let has_wants = !lint.wants.is_empty() || lint.board.settings().wants().next().is_some();
    let Some(board) = has_wants.then(|| lint.board.to_board()).flatten() else { return };
    for judged in judge_all(&board, lint.wants).into_iter().filter(|judged| !judged.is_met) {
        let (message, help) = (judged.to_string(), "change the board, or shuffle it");
        match judged.tiles.is_empty() {
            true => lint.on_board(message, help),
            false => lint.on_tiles(judged.tiles, message, help),
        };
    }
}

fn check_bans(lint: &mut Lint<'_>) {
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
