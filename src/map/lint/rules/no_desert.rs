use super::prelude::*;
use crate::map::board::Terrain;

use crate::map::rules::Rules;

pub(super) const RULE: Rule = Rule {
    name: "no-desert",
    severity: Severity::Note,
    what: "The board has no desert.",
    why: "The robber then starts off the board, and enters on the first 7 or knight.",
    example: "F5.G4+M9",
    check: Check::Always(check),
};

fn check(lint: &mut Lint<'_>) {
    if lint.tally.land > 0
        && !lint.tally.shows(Terrain::Desert)
        && !lint.board.slot_list().iter().any(|slot| slot.takes_desert())
        && matches!(
            Rules::of_map(lint.board.settings()),
            Rules { robber: true, robber_on_twelve: false, .. }
        )
    {
        lint.on_board("there is no desert", "the robber starts off the board; D adds a desert");
    }
}
