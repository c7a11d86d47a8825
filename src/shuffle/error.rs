//! Why a shuffle can't give what was asked for.

use std::fmt;

use crate::balance::Rule;
use crate::limits::LimitError;
use crate::text::{counted, listed};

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
}

impl Unmet {
    fn hint(&self) -> String {
        let relax = |rule: &Rule| match rule {
            Rule::AdjacentReds => "pass --allow adjacent-reds".to_owned(),
            Rule::CornerPips => "widen --corner-pips or stop requiring it".to_owned(),
            Rule::ResourcePips => "raise --resource-slack or stop requiring it".to_owned(),
            _ => format!("stop requiring {rule}"),
        };
        let mut ways: Vec<String> = [self.rule].iter().chain(&self.along_with).map(relax).collect();
        if self.proof.as_ref().is_some_and(|why| why.contains("pinned")) {
            ways.push("let those pieces move".to_owned());
        }
        ways.join(", or ")
    }
}

impl fmt::Display for Unmet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let company = match self.along_with.len() {
            0 => String::new(),
            1..=3 => format!(" along with {}", listed(&self.along_with)),
            _ => " along with the other rules".to_owned(),
        };
        match &self.proof {
            Some(why) => write!(f, "{} is impossible to meet{company}: {why}", self.rule),
            None => write!(f, "the search gave up on meeting {}{company}", self.rule),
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
    #[error("{0}; {hint}", hint = .0.hint())]
    Unmet(Unmet),
    /// There are no more boards.
    #[error(
        "only {} can be made with these pieces and rules, and more are impossible; \
         lower --count, or let more move",
        counted(*found, "different board")
    )]
    Exhausted {
        /// How many there are.
        found: usize,
    },
    /// No more boards were found, though they may exist.
    #[error(
        "the search gave up after {}, and there may be no more; lower --count, or relax a rule",
        counted(*found, "different board")
    )]
    GaveUp {
        /// How many were found.
        found: usize,
    },
}
