use super::prelude::*;
use crate::base::text::counted;
use crate::map::lint::reach::may_be_land;

pub(super) const RULE: Rule = Rule {
    name: "separate-islands",
    severity: Severity::Warning,
    what: "Some land can't be reached by road from the rest, and the map has no ships.",
    why: "A player then stays on the islands that they settle at the start.",
    example: "F5.G4.S.S.M9",
    check: Check::Always(check),
};

fn check(lint: &mut Lint<'_>) {
    let board = lint.board;
    if board.settings().have_ships() || board.is_plainly_joined() {
        return;
    }
    let mut islands = board.runs(may_be_land(board));
    if let Some(mainland) = (0..islands.len()).rev().max_by_key(|&at| islands[at].len()) {
        islands.remove(mainland);
    }
    for island in islands {
        let message = format!("no road can reach this island of {}", counted(island.len(), "tile"));
        let help = "join it to the rest, play with ships by `@ships(15)`, \
            or add the comment `# mapkey: allow separate-islands`";
        lint.on_tiles(island, message, help).related.clear();
    }
}
