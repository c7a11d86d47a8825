//! Why something can't be done.

/// Why an action or a setting is refused, in words for the player. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(Box<str>);

impl Refusal {
    /// Out of line, so that legal moves pay nothing for the wording.
    #[cold]
    #[inline(never)]
    pub(crate) fn new(reason: std::fmt::Arguments<'_>) -> Self {
        Self(reason.to_string().into())
    }
}

impl From<crate::limits::LimitError> for Refusal {
    fn from(limit: crate::limits::LimitError) -> Self {
        Self::new(format_args!("{limit}"))
    }
}

macro_rules! refusal {
    ($($reason:tt)+) => {
        $crate::game::Refusal::new(format_args!($($reason)+))
    };
}

/// Returns a [`Refusal`] unless the condition holds.
macro_rules! require {
    ($condition:expr, $($reason:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err(refusal!($($reason)+));
        }
    };
}
