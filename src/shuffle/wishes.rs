//! The rules that the options ask for, unless they contradict each other.

use super::error::Obstacle;
use super::hint::Hint;
use super::options::{Mode, Options, Part};
use super::rules::Rules;
use crate::balance::Rule;

/// The rules that are never dropped, and those that may be.
pub(super) fn firm_and_soft_rules(options: &Options) -> Result<(Rules, Rules), Obstacle> {
    let required: Rules = Rules::ALL.iter().filter(|&rule| options.insists_on(rule)).collect();
    let allowed: Rules = options.allow.iter().copied().collect();
    if let Some(rule) = (required & allowed).iter().next() {
        return Err(Obstacle::conflict(
            format!("{rule} is both allowed and insisted on"),
            vec![Hint::StopAllowing(rule), Hint::StopRequiring(rule)],
        ));
    }
    if let Some(pips) = options.corner_pips.as_ref().filter(|pips| pips.is_empty()) {
        let (&least, &most) = (pips.start(), pips.end());
        return Err(Obstacle::conflict(
            format!("no corner can have at least {least} pips and at most {most}"),
            vec![Hint::SetCornerPips(most..=least)],
        ));
    }
    if options.mode == Mode::Official && !options.moves(Part::Numbers) {
        return Err(Obstacle::conflict(
            "the official mode lays the numbers",
            vec![Hint::Move(vec![Part::Numbers]), Hint::BalancedMode],
        ));
    }
    let firm = required | (Rules::of([Rule::AdjacentReds]) - allowed);
    let of_mode = match options.mode {
        Mode::Balanced => Rules::ALL,
        Mode::Official => Rules::ALL - Rules::ON_NUMBERS,
        Mode::Random => Rules::NONE,
    };
    Ok((firm, of_mode - allowed - firm))
}
