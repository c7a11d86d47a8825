use super::prelude::*;
use crate::hex::Hex;
use crate::text::counted;

pub(super) const RULE: Rule = Rule {
    name: "separate-islands",
    severity: Severity::Warning,
    what: "Some land can't be reached by road from the rest.",
    why: "There are no ships, so a player stays on the islands that they settle at the start.",
    example: "F5.G4.S.S.M9",
    check: Check::Always(check),
};

fn check(lint: &mut Lint<'_>) {
    let board = lint.board;
    let mut is_unreached: Vec<bool> = board.slot_list().iter().map(|slot| slot.is_land()).collect();
    let mut reach =
        |hex| board.index_of(hex).is_some_and(|at| std::mem::take(&mut is_unreached[at]));
    let mut tiles: Vec<Hex> = Vec::with_capacity(board.slot_list().len());
    let mut islands = Vec::new();
    for (start, _) in board.land() {
        if reach(start) {
            let first = tiles.len();
            tiles.push(start);
            let mut next = first;
            while let Some(&hex) = tiles.get(next) {
                tiles.extend(hex.neighbours().into_iter().filter(|&hex| reach(hex)));
                next += 1;
            }
            islands.push(first..next);
        }
    }
    let mainland = islands.iter().rev().max_by_key(|island| island.len()).cloned();
    for island in islands.into_iter().filter(|island| Some(island) != mainland.as_ref()) {
        let message = format!("no road can reach this island of {}", counted(island.len(), "tile"));
        let help = "join it to the rest, or add the comment `# mapkey: allow separate-islands`";
        lint.on_tiles(tiles[island].to_vec(), message, help).related.clear();
    }
}
