//! The shuffler's hints, in the words on the page's controls.

use crate::shuffle::{Hint, Part};
use crate::text::listed;

pub(super) fn with_controls(hint: &Hint) -> String {
    match hint {
        Hint::Allow(rule) => format!("set {rule} to Off"),
        Hint::StopAllowing(rule) => format!("change {rule} from Off"),
        Hint::WidenCornerPips => "widen Corner pips".into(),
        Hint::SetCornerPips(pips) => {
            format!("set Corner pips from {} to {}", pips.start(), pips.end())
        }
        Hint::RaiseResourceSlack => "raise Resource slack".into(),
        Hint::Move(parts) => format!("tick {}", listed(parts.iter().map(|&part| checkbox(part)))),
        Hint::MoveEverything => "tick every Move box".into(),
        Hint::DesertAnywhere => "set Desert to Anywhere".into(),
        Hint::BalancedMode => "set Mode to Balanced".into(),
        _ => hint.to_string(),
    }
}

fn checkbox(part: Part) -> &'static str {
    match part {
        Part::Tiles => "Move terrain",
        Part::Numbers => "Move numbers",
        Part::Ports => "Move ports",
    }
}
