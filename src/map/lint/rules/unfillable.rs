use super::prelude::*;
use crate::map::shuffle::unfit_setting;

pub(super) const RULE: Rule = Rule {
    name: "unfillable",
    severity: Severity::Error,
    what: "A template's `@box` doesn't fit its holes, or its pieces can't keep to its `@never`.",
    why: "No shuffle can make a board of it.",
    example: "@box(MG) ?.?+?",
    check: Check::Always(check),
};

fn check(lint: &mut Lint<'_>) {
    let Some((setting, why)) = unfit_setting(lint.board) else { return };
    lint.on_setting(setting, why, "list other pieces, or take the setting out");
}
