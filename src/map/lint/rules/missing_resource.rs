use super::prelude::*;
use crate::map::board::{Resource, Terrain};

pub(super) const RULE: Rule = Rule {
    name: "missing-resource",
    severity: Severity::Warning,
    what: "No tile yields one of the five resources, under fog or not, and there is no gold.",
    why: "Players can then get it only from the bank, and games drag on.",
    example: "F5.G4+M9",
    check: Check::Always(check),
};

fn check(lint: &mut Lint<'_>) {
    if Resource::ALL.iter().all(|resource| lint.tally.shows(resource.terrain())) {
        return;
    }
    let mut is_yielded = [false; Resource::COUNT];
    let slots = lint.board.slot_list().iter().copied().chain(lint.board.stack());
    for slot in slots.filter(|slot| slot.is_land()) {
        match slot.terrain().map(Terrain::resource) {
            Some(Some(resource)) => is_yielded[resource as usize] = true,
            Some(None) if slot.is_productive() => return,
            Some(None) => {}
            // A hole may yet become anything.
            None => return,
        }
    }
    if lint.tally.land == 0 {
        return;
    }
    for resource in Resource::ALL.iter().filter(|&&resource| !is_yielded[resource as usize]) {
        let help = format!("add a tile such as {}9", resource.terrain().letter());
        lint.on_board(format!("no tile yields {resource}"), help);
    }
}
