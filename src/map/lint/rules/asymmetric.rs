use super::prelude::*;
use crate::map::balance::land::Land;
use crate::map::balance::symmetry::Mates;
use crate::map::board::{Settings, Slot};

pub(super) const RULE: Rule = Rule {
    name: "asymmetric",
    severity: Severity::Warning,
    what: "A map lacks the `@symmetry` that it states.",
    why: "Its players would take their sides to be equal.",
    example: "@symmetry(turn) M5.D.M9",
    check: Check::Always(check),
};

fn check(lint: &mut Lint<'_>) {
    let board = lint.board;
    let Some(symmetry) = board.settings().symmetry() else { return };
    match Mates::nearest(board, symmetry) {
        Err(why) => {
            lint.on_setting(Settings::SYMMETRY, why, "change the outline, or take the setting out");
        }
        Ok(mates) => {
            for pair in mates.unlike(board, &Land::of(board)) {
                let [first, second] = pair.map(|hex| board.get(hex).unwrap_or(Slot::GAP));
                let message = format!(
                    "{first} and {second} are mates under @symmetry({symmetry}), and differ"
                );
                lint.on_tiles(pair.into(), message, "make them alike");
            }
        }
    }
}
