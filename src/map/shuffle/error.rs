//! Why a shuffle can't give what was asked for.

use std::fmt;

use super::hint::Hint;
use super::hold::Hold;
use crate::base::limits::LimitError;
use crate::base::text::{counted, listed};
use crate::map::balance::Rule;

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
    /// Whether only the pieces that can't move break it. The rest of every board meets it.
    pub is_excused: bool,
    /// Whether the map's own `@never` rules it out.
    pub(crate) is_due_to_never: bool,
    /// What holds the pieces that the proof blames.
    pub(super) hold: Option<Hold>,
}

impl Unmet {
    fn hints(&self) -> Vec<Hint> {
        let relax = |&rule: &Rule| match rule {
            Rule::AdjacentReds => vec![Hint::Allow(rule)],
            Rule::CornerPips => vec![Hint::WidenCornerPips, Hint::StopRequiring(rule)],
            Rule::ResourcePips => vec![Hint::RaiseResourceSlack, Hint::StopRequiring(rule)],
            _ => vec![Hint::StopRequiring(rule)],
        };
        let rules = std::iter::once(&self.rule).chain(&self.along_with);
        rules.flat_map(relax).chain(self.hold.as_ref().map(Hold::hint)).collect()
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
            Some(why) if self.is_excused => {
                format!("{rule} is met everywhere but where it is impossible: {why}")
            }
            Some(why) => format!("{rule} is impossible to meet{company}: {why}"),
            None => format!("the search gave up on meeting {rule}{company}"),
        }
    }
}

/// Why a shuffle can't give what was asked for. Each message says what to relax.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShuffleError {
    /// The board is too large.
    #[error(transparent)]
    Limit(#[from] LimitError),
    /// The options contradict each other.
    #[error("{0}")]
    Conflict(String),
    /// The options don't suit this board.
    #[error("{0}")]
    Unsuitable(String),
    /// A rule that is never dropped can't be met.
    #[error("{}", Obstacle::from(self.clone()))]
    Unmet(Unmet),
    /// There are no more boards.
    #[error("{}", Obstacle::from(self.clone()))]
    Exhausted {
        /// How many there are.
        found: usize,
    },
    /// No more boards were found, though they may exist.
    #[error("{}", Obstacle::from(self.clone()))]
    GaveUp {
        /// How many were found.
        found: usize,
    },
}

/// What sort of thing an [`Obstacle`] is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ObstacleKind {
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
}

/// A [`ShuffleError`] in parts, for a front end that words the hints with its own controls.
///
/// ```
/// use mapkey::balance::Rule;
/// use mapkey::shuffle::{Hint, Options, Shuffler};
///
/// let obstacle = Shuffler::plan(&"M6.F8".parse()?, &Options::default()).unwrap_err();
/// assert_eq!(obstacle.hints, [Hint::Allow(Rule::AdjacentReds)]);
/// let message = obstacle.worded(|hint| match hint {
///     Hint::Allow(rule) => format!("untick {rule}"),
///     _ => hint.to_string(),
/// });
/// assert!(message.ends_with("; untick adjacent-reds"));
/// # Ok::<(), mapkey::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.worded(Hint::to_string))]
#[non_exhaustive]
pub struct Obstacle {
    /// What sort it is.
    pub kind: ObstacleKind,
    /// What is wrong, with no advice.
    pub cause: String,
    /// Ways past it, to choose from.
    pub hints: Vec<Hint>,
}

impl Obstacle {
    pub(super) fn conflict(cause: impl Into<String>, hints: Vec<Hint>) -> Self {
        Self { kind: ObstacleKind::Conflict, cause: cause.into(), hints }
    }

    pub(super) fn unsuitable(cause: impl Into<String>, hints: Vec<Hint>) -> Self {
        Self { kind: ObstacleKind::Unsuitable, cause: cause.into(), hints }
    }

    /// The cause and the hints as one sentence, with each hint as `word` puts it.
    pub fn worded(&self, word: impl Fn(&Hint) -> String) -> String {
        let ways: Vec<String> = self.hints.iter().map(word).collect();
        let cause = &self.cause;
        if ways.is_empty() { cause.clone() } else { format!("{cause}; {}", ways.join(", or ")) }
    }
}

/// [`ShuffleError::Conflict`] and [`ShuffleError::Unsuitable`] hold only a sentence, which becomes
/// the cause. [`Shuffler::plan`](super::Shuffler::plan) gives them in parts.
impl From<ShuffleError> for Obstacle {
    fn from(error: ShuffleError) -> Self {
        let boards = |found| counted(found, "different board");
        match error {
            ShuffleError::Limit(limit) => {
                Self { cause: limit.to_string(), hints: vec![], kind: ObstacleKind::Limit(limit) }
            }
            ShuffleError::Conflict(sentence) => Self::conflict(sentence, vec![]),
            ShuffleError::Unsuitable(sentence) => Self::unsuitable(sentence, vec![]),
            ShuffleError::Unmet(unmet) => Self {
                cause: unmet.to_string(),
                hints: unmet.hints(),
                kind: ObstacleKind::Unmet(Box::new(unmet)),
            },
            ShuffleError::Exhausted { found } => Self {
                kind: ObstacleKind::Exhausted(found),
                cause: format!(
                    "only {} can be made with these pieces and rules, and more are impossible",
                    boards(found)
                ),
                hints: vec![Hint::FewerBoards, Hint::MoveMore],
            },
            ShuffleError::GaveUp { found } => Self {
                kind: ObstacleKind::GaveUp(found),
                cause: format!(
                    "the search gave up after {}, and there may be no more",
                    boards(found)
                ),
                hints: vec![Hint::FewerBoards, Hint::RelaxRules],
            },
        }
    }
}

impl From<Obstacle> for ShuffleError {
    fn from(obstacle: Obstacle) -> Self {
        let sentence = obstacle.to_string();
        match obstacle.kind {
            ObstacleKind::Limit(limit) => Self::Limit(limit),
            ObstacleKind::Conflict => Self::Conflict(sentence),
            ObstacleKind::Unsuitable => Self::Unsuitable(sentence),
            ObstacleKind::Unmet(unmet) => Self::Unmet(*unmet),
            ObstacleKind::Exhausted(found) => Self::Exhausted { found },
            ObstacleKind::GaveUp(found) => Self::GaveUp { found },
        }
    }
}
