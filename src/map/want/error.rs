//! Why a text is no want.

use std::ops::Range;

/// Why a text is no want. It displays as its message and its help.
///
/// ```
/// let error = "no lumbr next to brick".parse::<mapkey::want::Want>().unwrap_err();
/// assert_eq!((error.range, error.meant), (3..8, Some("lumber")));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}; {help}")]
#[non_exhaustive]
pub struct WantError {
    /// The bytes of the word that is at fault, or the end of a text that stops too soon.
    pub range: Range<usize>,
    /// What is wrong.
    pub message: String,
    /// What could stand there.
    pub help: String,
    /// What was likely meant in that place.
    pub meant: Option<&'static str>,
}
