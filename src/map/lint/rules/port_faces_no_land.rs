use super::prelude::*;
use crate::base::diagnostic::Fix;
use crate::base::hex::Direction;
use crate::base::text::listed;
use crate::map::lint::reach::may_be_land;

pub(super) const RULE: Rule = Rule {
    name: "port-faces-no-land",
    severity: Severity::Warning,
    what: "A port is on a side of its sea tile that has no land behind it.",
    why: "The side is that of the sea tile, not of the land, which is easy to get backwards. \
        When just one side faces land, the fix turns the port to it.",
    example: "S(l_O2).M8",
    check: Check::Always(check),
};

fn check(lint: &mut Lint<'_>) {
    let board = lint.board;
    let ground = may_be_land(board);
    for &(hex, port) in &lint.tally.ports {
        if port.port_side().is_none_or(|side| board.get(hex.step(side)).is_some_and(&ground)) {
            continue;
        }
        let sides: Vec<Direction> =
            Direction::ALL.into_iter().filter(|&side| board.is_land(hex.step(side))).collect();
        let turned = (sides.len() == 1 && board.get(hex) == Some(port))
            .then(|| port.map_port_side(|_| sides[0]));
        let help = match turned {
            Some(turned) => format!("write {turned}"),
            None if sides.is_empty() => "move it to a sea tile beside the land".to_owned(),
            None => {
                format!("the land is on its sides {}", listed(sides.iter().map(|side| side.code())))
            }
        };
        let edit = turned.and_then(|turned| lint.document.edit_of(hex, turned));
        lint.on_tiles(vec![hex], format!("the port {port} faces no land"), help).fix =
            edit.map(|edit| Fix { edits: vec![edit], is_safe: false });
    }
}
