use super::prelude::*;
use crate::map::tabletop::{BoxSet, Outline, differences};

pub(super) const RULE: Rule = Rule {
    name: "not-in-box",
    severity: Severity::Warning,
    what: "The tiles, tokens or ports are not those in the box, or the frame doesn't fit round them.",
    why: "The board can't be laid on a table. If it was copied from one, a tile was misread.",
    example: "M2.F2.G5",
    check: Check::InBox(check),
};

fn check(lint: &mut Lint<'_>) {
    let (board, tiles) = (lint.board, lint.board.land_count());
    if board.is_of_seafarers() {
        let help = "only the base game's pieces are counted; a printed sheet lists this board's";
        lint.on_board("the board takes the pieces of Seafarers", help);
        return;
    }
    let set = BoxSet::for_tiles(tiles);
    if tiles > set.tiles() {
        let message =
            format!("the board has {tiles} land tiles, and {} has {}", set.name(), set.tiles());
        lint.on_board(message, "it takes a second set");
        return;
    }
    if Outline::of(board).is_none() {
        let help = "lay it without one, or use the outline of `base` or `extension`";
        lint.on_board("the frame doesn't fit this outline", help);
    }
    for difference in differences(board, set) {
        let message = format!("unlike {}, the board has {}", set.name(), difference.words);
        let help = "if it is on a table, compare those pieces with it again";
        match difference.tiles.is_empty() {
            true => lint.on_board(message, help),
            false => lint.on_tiles(difference.tiles, message, help),
        };
    }
}
