use super::prelude::*;
use crate::base::hex::Corner;
use crate::map::board::Slot;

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
    for (hex, port) in board.ports() {
        let Some(side) = port.port_side() else { continue };
        // Only a tile that meets this one at a corner can have a port on that corner.
        let near = [0, 1, 5].map(|sixths| hex.step(side.turned(sixths)));
        let near = near.into_iter().filter(|&other| hex < other).chain([hex]);
        let ports_at = |at| board.get(at).into_iter().flat_map(Slot::ports).map(move |it| (at, it));
        for (other_hex, other) in near.flat_map(ports_at) {
            let Some(other_side) =
                other.port_side().filter(|&it| hex != other_hex || it as u8 > side as u8)
            else {
                continue;
            };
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
