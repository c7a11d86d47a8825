use std::collections::HashSet;

use super::prelude::*;
use crate::base::text::counted;
use crate::map::board::Slot;
use crate::map::lint::reach::{Reach, mainland, may_be_land};
use crate::map::rules::Rules;

pub(super) const RULE: Rule = Rule {
    name: "unreachable-land",
    severity: Severity::Warning,
    what: "No line of ships leads to some land from the home zone or, if players start anywhere, \
        from the largest island.",
    why: "Ships sail only on the edges of sea that is written, and a player has only so many.",
    example: "@rules(seafarers) F5.G4.S._.S.M9",
    check: Check::Always(check),
};

fn check(lint: &mut Lint<'_>) {
    let board = lint.board;
    if !board.settings().have_ships() {
        return;
    }
    let rules = Rules::of_map(board.settings());
    let start = mainland(board, &rules);
    let Some(&first) = start.first() else { return };
    let reach = Reach::from(board, start.iter().copied(), rules.ships);
    let waters = board.runs(|slot| slot != Slot::GAP);
    let home_waters = waters.into_iter().find(|run| run.contains(&first)).unwrap_or_default();
    let home_waters = HashSet::<_>::from_iter(home_waters);
    for island in board.runs(may_be_land(board)).into_iter().filter(|run| !reach.has(run[0])) {
        let message = format!("no ship can reach this island of {}", counted(island.len(), "tile"));
        let help = match home_waters.contains(&island[0]) {
            true => format!(
                "the crossing takes more than a player's {}; add an island on the way",
                counted(rules.ships as usize, "ship")
            ),
            false => "write sea all the way to it: nothing sails on a gap or off the map".into(),
        };
        lint.on_tiles(island, message, help).related.clear();
    }
}
