use super::prelude::*;
use crate::map::balance::is_scarce;
use crate::map::board::{Resource, Terrain};

pub(super) const RULE: Rule = Rule {
    name: "scarce-resource",
    severity: Severity::Warning,
    what: "A resource has under a fifteenth of the board's pips, which is a third of an even part.",
    why: "Players then get most of it from the bank, and games take far longer. `mapkey simulate` says how long.",
    example: "F2.G4.C5+M9.J10.G8",
    check: Check::Always(check),
};

fn check(lint: &mut Lint<'_>) {
    let board = lint.board;
    let tiles_of =
        |resource| board.land().filter(move |(_, slot)| slot.resource() == Some(resource));
    if lint.tally.has_holes {
        return;
    }
    let pips = lint.tally.pips;
    // Gold stands in for whatever is short.
    let (all, gold) = (pips[..Resource::COUNT].iter().sum::<u32>(), pips[Terrain::Gold as usize]);
    for (&resource, &own) in
        Resource::ALL.iter().zip(&pips).filter(|&(_, &own)| own > 0 && is_scarce(own + gold, all))
    {
        let message = format!("{resource} has only {own} of the board's {all} pips");
        let help = format!(
            "give it a number nearer to 7, or another tile such as {}9",
            resource.terrain().letter()
        );
        match Vec::from_iter(tiles_of(resource).map(|(hex, _)| hex)) {
            tiles if tiles.is_empty() => lint.on_board(message, help),
            tiles => lint.on_tiles(tiles, message, help),
        };
    }
}
