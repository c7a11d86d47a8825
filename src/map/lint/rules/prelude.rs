//! What every rule needs.

pub(super) use crate::base::diagnostic::Severity;
pub(super) use crate::map::lint::context::Lint;
pub(super) use crate::map::lint::rule::{Check, Rule};
