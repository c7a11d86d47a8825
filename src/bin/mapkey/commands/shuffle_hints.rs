//! The shuffler's hints, worded with the flags of `mapkey shuffle`.

use mapkey::app::text::listed;
use mapkey::shuffle::{Hint, ShuffleError, ShuffleErrorKind};

use crate::failure::Failure;

fn with_flags(hint: &Hint) -> String {
    match hint {
        Hint::Allow(rule) => format!("pass --allow {rule}"),
        Hint::StopAllowing(rule) => format!("leave {rule} out of --allow"),
        Hint::WidenCornerPips => "widen --corner-pips".into(),
        Hint::SetCornerPips(pips) => {
            format!("write --corner-pips {}..{}", pips.start(), pips.end())
        }
        Hint::RaiseResourceSlack => "raise --resource-slack".into(),
        Hint::Move(parts) => format!("add {} to --only", listed(parts)),
        Hint::MoveEverything => "leave out --only".into(),
        Hint::DesertAnywhere => "use --desert any".into(),
        Hint::BalancedMode => "use --mode balanced".into(),
        Hint::FewerBoards => "lower --count, or a pack's --rounds".into(),
        Hint::Unlock => "take some tiles out of --lock".into(),
        Hint::PortTokens => "use --ports tokens".into(),
        Hint::OfficialMode => "use --mode official".into(),
        Hint::BlankTemplate => {
            "shuffle a blank template from `mapkey new`, whose pieces are made to fit".into()
        }
        _ => hint.to_string(),
    }
}

impl From<ShuffleError> for Failure {
    fn from(error: ShuffleError) -> Self {
        let message = error.worded(with_flags);
        match error.kind {
            ShuffleErrorKind::Conflict => Self::Usage(message),
            _ => Self::Board(message),
        }
    }
}

/// For the commands that fill a template, and have none of those flags.
pub fn unfilled(error: ShuffleError) -> Failure {
    Failure::Board(error.worded(|hint| match hint {
        Hint::Allow(rule) => format!("fill it first with `mapkey shuffle --allow {rule}`"),
        _ => hint.to_string(),
    }))
}
