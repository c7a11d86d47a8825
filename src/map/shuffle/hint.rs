//! Ways past an error, as data that each front end words with its own controls.

use std::fmt;
use std::ops::RangeInclusive;

use super::options::Part;
use crate::base::text::listed;
use crate::map::balance::Rule;

/// A change to the board or the options that may get a shuffle past an error. It displays
/// as advice that names no front end's controls.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// Add the rule to [`allow`](super::Options::allow).
    Allow(Rule),
    /// Take the rule out of [`allow`](super::Options::allow).
    StopAllowing(Rule),
    /// Take the rule out of [`require`](super::Options::require), and leave its bound unset.
    StopRequiring(Rule),
    /// Widen [`corner_pips`](super::Options::corner_pips).
    WidenCornerPips,
    /// Set [`corner_pips`](super::Options::corner_pips) to this.
    SetCornerPips(RangeInclusive<u8>),
    /// Raise [`resource_slack`](super::Options::resource_slack).
    RaiseResourceSlack,
    /// Add these parts to [`only`](super::Options::only).
    Move(Vec<Part>),
    /// Leave [`only`](super::Options::only) empty.
    MoveEverything,
    /// Write holes for the pieces in the template.
    Unpin,
    /// Take the tiles out of [`locked`](super::Options::locked).
    Unlock,
    /// Choose [`Desert::Any`](super::Desert::Any).
    DesertAnywhere,
    /// Choose [`Mode::Balanced`](super::Mode::Balanced).
    BalancedMode,
    /// Ask for fewer boards.
    FewerBoards,
    /// Let more of the pieces move.
    MoveMore,
    /// Allow some rule, or widen a bound.
    RelaxRules,
    /// Choose [`Ports::Tokens`](super::Ports::Tokens).
    PortTokens,
    /// Change a want, or take it out.
    RelaxWant,
    /// Ask for no symmetry.
    NoSymmetry,
    /// Shuffle a template with no `@box`, whose pieces are made to fit.
    BlankTemplate,
    /// Choose [`Mode::Official`](super::Mode::Official).
    OfficialMode,
}

impl Hint {
    /// The ways to stop insisting on a rule.
    pub(super) fn to_relax(rule: Rule) -> Vec<Self> {
        match rule {
            Rule::AdjacentReds => vec![Self::Allow(rule)],
            Rule::CornerPips => vec![Self::WidenCornerPips, Self::StopRequiring(rule)],
            Rule::ResourcePips => vec![Self::RaiseResourceSlack, Self::StopRequiring(rule)],
            _ => vec![Self::StopRequiring(rule)],
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Allow(rule) => write!(f, "allow {rule}"),
            Self::StopAllowing(rule) => write!(f, "stop allowing {rule}"),
            Self::StopRequiring(rule) => write!(f, "stop requiring {rule}"),
            Self::WidenCornerPips => f.write_str("widen the corner pips"),
            Self::SetCornerPips(pips) => {
                write!(f, "ask for {} to {} pips", pips.start(), pips.end())
            }
            Self::RaiseResourceSlack => f.write_str("raise the resource slack"),
            Self::Move(parts) => write!(f, "let the {} move", listed(parts)),
            Self::MoveEverything => f.write_str("let every part move"),
            Self::Unpin => f.write_str("write `?` for what may move"),
            Self::Unlock => f.write_str("unlock some tiles"),
            Self::DesertAnywhere => f.write_str("let deserts go anywhere"),
            Self::BalancedMode => f.write_str("use the balanced mode"),
            Self::FewerBoards => f.write_str("ask for fewer boards"),
            Self::MoveMore => f.write_str("let more move"),
            Self::RelaxRules => f.write_str("relax a rule"),
            Self::PortTokens => f.write_str("use loose port tokens"),
            Self::RelaxWant => f.write_str("relax a want"),
            Self::NoSymmetry => f.write_str("ask for no symmetry"),
            Self::BlankTemplate => {
                f.write_str("start from a blank template, whose pieces are made to fit")
            }
            Self::OfficialMode => f.write_str("use the official mode"),
        }
    }
}
