//! Why a shuffle can't give what was asked for.

use std::fmt;

use super::hint::Hint;
use super::hold::Hold;
use crate::base::limits::LimitError;
use crate::base::text::{counted, listed};
use crate::map::balance::Rule;
use crate::map::want::Want;

/// A rule that a board could not be made to meet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unmet {
    /// The rule.
    pub rule: Rule,
    /// The rules that it could not be met along with; empty if it is out of reach by itself.
    pub along_with: Vec<Rule>,
    /// Why it is impossible. `None` if the search gave up, and a board may yet exist.
    pub proof: Option<String>,
    /// The wants, or the symmetry, for which it was dropped, as a sentence names them.
    pub gives_way_to: Vec<String>,
    /// Whether only the pieces that can't move break it. The rest of every board meets it.
    pub is_excused: bool,
    /// Whether the map's own `@never` rules it out.
    pub(crate) is_due_to_never: bool,
    /// What holds the pieces that the proof blames.
    pub(super) hold: Option<Hold>,
}

impl Unmet {
    pub(super) fn giving_way(rule: Rule, gives_way_to: Vec<String>) -> Self {
        let (along_with, proof, hold) = Default::default();
        Self {
            rule,
            along_with,
            proof,
            gives_way_to,
            is_excused: false,
            is_due_to_never: false,
            hold,
        }
    }

    fn hints(&self) -> Vec<Hint> {
        let rules = std::iter::once(&self.rule).chain(&self.along_with);
        rules.copied().flat_map(Hint::to_relax).chain(self.hold.as_ref().map(Hold::hint)).collect()
    }
}

impl fmt::Display for Unmet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(|rule| rule.to_string()))
    }
}

impl Unmet {
    /// As it displays, with other names for the rules.
    pub(crate) fn worded(&self, name: impl Fn(Rule) -> String) -> String {
        let rule = name(self.rule);
        let company = match self.along_with.len() {
            0 => String::new(),
            1..=3 => format!(" along with {}", listed(self.along_with.iter().copied().map(name))),
            _ => " along with the other rules".to_owned(),
        };
        match &self.proof {
            _ if !self.gives_way_to.is_empty() => {
                format!("{rule} gives way to {}", listed(&self.gives_way_to))
            }
            Some(why) if self.is_excused => {
                format!("{rule} is met everywhere but where it is impossible: {why}")
            }
            Some(why) => format!("{rule} is impossible to meet{company}: {why}"),
            None => format!("the search gave up on meeting {rule}{company}"),
        }
    }
}

/// What sort of thing a [`ShuffleError`] is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShuffleErrorKind {
    /// The board is too large.
    Limit(LimitError),
    /// The options contradict each other.
    Conflict,
    /// The options don't suit this board.
    Unsuitable,
    /// A rule that is never dropped can't be met.
    Unmet(Box<Unmet>),
    /// There are only this many boards.
    Exhausted(usize),
    /// Only this many boards were found, though more may exist.
    GaveUp(usize),
    /// These wants, and these rules that are never dropped, were not met together. Without any one
    /// of them, the rest were.
    Wants(Vec<Want>, Vec<Rule>),
}

/// Why a shuffle can't give what was asked for. A front end can word the hints with its own controls.
///
/// ```
/// use mapkey::balance::Rule;
/// use mapkey::shuffle::{Hint, Options, Shuffler};
///
/// let error = Shuffler::new(&"M6.F8".parse()?, &Options::default()).unwrap_err();
/// assert_eq!(error.hints, [Hint::Allow(Rule::AdjacentReds)]);
/// let message = error.worded(|hint| match hint {
///     Hint::Allow(rule) => format!("untick {rule}"),
///     _ => hint.to_string(),
/// });
/// assert!(message.ends_with("; untick adjacent-reds"));
/// # Ok::<(), mapkey::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.worded(Hint::to_string))]
#[non_exhaustive]
pub struct ShuffleError {
    /// What sort it is.
    pub kind: ShuffleErrorKind,
    /// What is wrong, with no advice.
    pub cause: String,
    /// Ways past it, to choose from.
    pub hints: Vec<Hint>,
}

impl ShuffleError {
    pub(super) fn conflict(cause: impl Into<String>, hints: Vec<Hint>) -> Self {
        Self { kind: ShuffleErrorKind::Conflict, cause: cause.into(), hints }
    }

    pub(super) fn unsuitable(cause: impl Into<String>, hints: Vec<Hint>) -> Self {
        Self { kind: ShuffleErrorKind::Unsuitable, cause: cause.into(), hints }
    }

    pub(super) fn unmet(unmet: Unmet) -> Self {
        let (cause, hints) = (unmet.to_string(), unmet.hints());
        Self { kind: ShuffleErrorKind::Unmet(Box::new(unmet)), cause, hints }
    }

    pub(super) fn exhausted(found: usize) -> Self {
        let boards = counted(found, "different board");
        Self {
            kind: ShuffleErrorKind::Exhausted(found),
            cause: format!(
                "only {boards} can be made with these pieces and rules, and more are impossible"
            ),
            hints: vec![Hint::FewerBoards, Hint::MoveMore],
        }
    }

    pub(super) fn gave_up(found: usize) -> Self {
        let boards = counted(found, "different board");
        Self {
            kind: ShuffleErrorKind::GaveUp(found),
            cause: format!("the search gave up after {boards}, and there may be no more"),
            hints: vec![Hint::FewerBoards, Hint::RelaxRules],
        }
    }

    /// The cause and the hints as one sentence, with each hint as `word` puts it.
    pub fn worded(&self, word: impl Fn(&Hint) -> String) -> String {
        let ways: Vec<String> = self.hints.iter().map(word).collect();
        let cause = &self.cause;
        if ways.is_empty() { cause.clone() } else { format!("{cause}; {}", ways.join(", or ")) }
    }
}

impl From<LimitError> for ShuffleError {
    fn from(limit: LimitError) -> Self {
        Self { cause: limit.to_string(), hints: vec![], kind: ShuffleErrorKind::Limit(limit) }
    }
}
