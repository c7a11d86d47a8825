use super::prelude::*;
use crate::base::hex::{Corner, Direction};

pub(super) const RULE: Rule = Rule {
    name: "ports-share-corner",
    severity: Severity::Warning,
    what: "Two ports serve one corner.",
    why: "One settlement then gets both.",
    example: "S(br_*3).S(bl_O2)+M8",
    check: Check::Always(check),
};

fn check(lint: &mut Lint<'_>) {
    let board = lint.board;
    for &(hex, port) in &lint.tally.ports {
        let Some(side) = port.port_side() else { continue };
        // Only a tile that meets this one at a corner can have a port on that corner.
        for other_hex in [hex.step(side), hex.step(side.turned(1)), hex.step(side.turned(5)), hex] {
            let sea = board.get(other_hex).filter(|it| {
                hex < other_hex && it.port_side().is_some()
                    || hex == other_hex && it.pair().is_some()
            });
            let Some(sea) = sea else { continue };
            for other in sea.ports() {
                let is_later = |&it: &Direction| hex != other_hex || it as u8 > side as u8;
                let Some(other_side) = other.port_side().filter(is_later) else { continue };
                let is_shared = |corner: &Corner| {
                    other_hex.edge(other_side).ends().contains(corner)
                        && corner.hexes().iter().any(|&at| board.is_land(at))
                };
                if hex.edge(side).ends().iter().any(is_shared) {
                    let message = format!("the ports {port} and {other} share a corner");
                    lint.on_tiles(vec![hex, other_hex], message, "turn or move one of them");
                }
            }
        }
    }
}
