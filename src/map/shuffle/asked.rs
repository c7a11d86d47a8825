//! The rules that the options ask for, unless they contradict each other.

use super::error::ShuffleError;
use super::hint::Hint;
use super::options::{Mode, Options, Part};
use super::rules::{ON_NUMBERS, RuleBit, RuleBits, bits_of};

/// The rules that are never dropped, and those that may be.
pub(super) fn firm_and_soft_rules(options: &Options) -> Result<(RuleBits, RuleBits), ShuffleError> {
    let required: RuleBits =
        RuleBits::all().iter().filter(|bit| options.insists_on(bit.rule())).collect();
    let allowed = bits_of(&options.allow);
    if let Some(rule) = (required & allowed).iter().next().map(RuleBit::rule) {
        return Err(ShuffleError::conflict(
            format!("{rule} is both allowed and insisted on"),
            vec![Hint::StopAllowing(rule), Hint::StopRequiring(rule)],
        ));
    }
    if let Some(pips) = options.corner_pips.as_ref().filter(|pips| pips.is_empty()) {
        let (&least, &most) = (pips.start(), pips.end());
        return Err(ShuffleError::conflict(
            format!("no corner can have at least {least} pips and at most {most}"),
            vec![Hint::SetCornerPips(most..=least)],
        ));
    }
    if options.mode == Mode::Official && !options.moves(Part::Numbers) {
        return Err(ShuffleError::conflict(
            "the official mode lays the numbers",
            vec![Hint::Move(vec![Part::Numbers]), Hint::BalancedMode],
        ));
    }
    if options.clockwise && options.mode != Mode::Official {
        let cause = "only the official mode lays a spiral, clockwise or not";
        return Err(ShuffleError::conflict(cause, vec![Hint::OfficialMode]));
    }
    let firm = required | (RuleBits::only(RuleBit::AdjacentReds) - allowed);
    let of_mode = match options.mode {
        Mode::Balanced => RuleBits::all(),
        Mode::Official => RuleBits::all() - ON_NUMBERS,
        Mode::Random => RuleBits::empty(),
    };
    Ok((firm, of_mode - allowed - firm))
}
