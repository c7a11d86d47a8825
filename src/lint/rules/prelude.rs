//! What every rule needs.

pub(super) use crate::diagnostic::Severity;
pub(super) use crate::lint::context::Lint;
pub(super) use crate::lint::rule::{Check, Rule};
