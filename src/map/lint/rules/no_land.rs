use super::prelude::*;

pub(super) const RULE: Rule = Rule {
    name: "no-land",
    severity: Severity::Error,
    what: "The board has only sea, or only sea and fog.",
    why: "There is nowhere to build.",
    example: "S.S+S.S",
    check: Check::Always(check),
};

fn check(lint: &mut Lint<'_>) {
    if lint.tally.land > 0 {
        return;
    }
    if lint.board.has_fog() {
        lint.on_board("no land lies face up", "players start on land that has no ~ before it");
    } else {
        lint.on_board("the board has only sea", "land is G, J, C, M or F with a number, or D");
    }
}
