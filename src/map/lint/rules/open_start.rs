use super::prelude::*;
use crate::base::hex::Hex;
use crate::base::order::Order;
use crate::map::board::Zone;
use crate::map::rules::{Rules, Start};

pub(super) const RULE: Rule = Rule {
    name: "open-start",
    severity: Severity::Warning,
    what: "Under @start(home), no land has a zone's letter, or only a part of a lesser island has.",
    why: "All land with no letter is home, however far out it lies, and players may start on it.",
    example: "@rules(seafarers) @start(home) F5.G4.S.A9",
    check: Check::Always(check),
};

fn check(lint: &mut Lint<'_>) {
    let board = lint.board;
    if board.settings().get("start").is_none() {
        return;
    }
    let (rules, is_home) =
        (Rules::of_map(board.settings()), |hex: &Hex| board.zone(*hex) == Zone::HOME);
    if rules.start != Start::Home {
        return;
    }
    if board.land().all(|(hex, _)| is_home(&hex)) {
        // A map whose only abroad is the fog needs no letters.
        if !board.has_fog() || rules.has_bonus() && board.islands().len() > 1 {
            let help = "give the land where nobody starts a zone, as in F5:b";
            lint.on_setting(
                "start",
                "all the land is home, so players may start on any of it",
                help,
            );
        }
        return;
    }
    let mut islands = board.islands();
    islands
        .order_by_key(|island| std::cmp::Reverse(island.iter().copied().filter(is_home).count()));
    for island in islands.into_iter().skip(1) {
        let (home, abroad): (Vec<Hex>, Vec<Hex>) = island.into_iter().partition(is_home);
        if let (Some(&marked), false) = (abroad.first(), home.is_empty()) {
            let help = format!("write :{} after it too, unless they should", board.zone(marked));
            lint.on_tiles(home, "players may start on this part of an island abroad", help);
        }
    }
}
