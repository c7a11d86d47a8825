use super::prelude::*;
use crate::map::board::Terrain;
use crate::map::board::{Slot, Tile};

pub(super) const RULE: Rule = Rule {
    name: "red-gold",
    severity: Severity::Note,
    what: "A gold field that lies face up has a 6 or an 8.",
    why: "Gold pays any card, so on the likeliest rolls it is worth more than any other tile.",
    example: "F5.G4+A8",
    check: Check::Always(check),
};

fn check(lint: &mut Lint<'_>) {
    if !lint.tally.shows(Terrain::Gold) {
        return;
    }
    let gold = lint.board.slots().filter(|(_, slot)| matches!(slot, Slot::Tile(Tile::Gold(_))));
    for (hex, slot) in gold.filter(|(_, slot)| slot.number().is_some_and(|number| number.is_red()))
    {
        let help = "swap its number for one that is not red; `@never(A6,A8)` makes shuffles do so";
        lint.on_tiles(vec![hex], format!("the gold field {slot} has a red number"), help);
    }
}
