//! What a lint rule is.

use super::context::Lint;
use crate::base::diagnostic::Severity;

#[derive(Clone, Copy, Debug)]
pub(super) enum Check {
    /// The reader of the text reports it.
    Reader,
    /// It is found from the other rules' findings.
    Last,
    Always(fn(&mut Lint<'_>)),
    /// Only when balance is asked for.
    Balance(fn(&mut Lint<'_>)),
    /// Only when the board is to be laid from a box.
    InBox(fn(&mut Lint<'_>)),
}

/// A kind of finding, with its page of the manual.
///
/// ```
/// let rule = mapkey::lint::rule("adjacent-reds")?;
/// assert_eq!(rule.what, "A 6 or 8 touches a 6 or 8.");
/// # Ok::<(), mapkey::UnknownName>(())
/// ```
#[derive(Debug)]
pub struct Rule {
    /// The name in reports, flags and comments.
    pub name: &'static str,
    /// Its severity unless the options change it.
    pub severity: Severity,
    /// What it finds.
    pub what: &'static str,
    /// Why that matters.
    pub why: &'static str,
    /// A text that it finds fault with; empty if there is no short one.
    pub example: &'static str,
    pub(super) check: Check,
}

impl Rule {
    /// Whether it runs only with [`Options::balance`](super::Options::balance).
    pub fn needs_balance(&self) -> bool {
        matches!(self.check, Check::Balance(_))
    }

    /// Whether it runs only with [`Options::in_box`](super::Options::in_box).
    pub fn needs_box(&self) -> bool {
        matches!(self.check, Check::InBox(_))
    }

    /// False for the errors that leave no board to go on with.
    pub fn can_be_allowed(&self) -> bool {
        !matches!((self.check, self.severity), (Check::Reader, Severity::Error))
    }

    /// Its severity, and when it applies.
    pub fn level(&self) -> String {
        let when = match self.check {
            Check::Balance(_) => " with --balance",
            Check::InBox(_) => " with --box",
            Check::Reader | Check::Last | Check::Always(_) => "",
        };
        format!("{}{when}", self.severity)
    }
}

impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Rule {}
