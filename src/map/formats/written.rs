//! What an export gives.

/// A board in some format.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The text, ending with a line break.
    pub text: String,
    /// What the format could not hold, or its program would fail on. Tell the user.
    pub warnings: Vec<String>,
}

/// Why a board can't be written in a format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct WriteError {
    kind: WriteErrorKind,
    message: String,
}

/// What a [`WriteError`] is about, so that a front end can add a hint in its own terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WriteErrorKind {
    /// The format can't hold land of this outline.
    Outline,
    /// The base URL is no plain web address.
    BaseUrl,
    /// The server doesn't take this many players.
    Players,
    /// The game would bring the original's public server down. With another base URL it is a warning.
    CrashesServer,
    /// The format has no gold, or no fog.
    Tiles,
}

impl WriteError {
    pub(super) fn new(kind: WriteErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into() }
    }

    /// What it is about.
    pub fn kind(&self) -> WriteErrorKind {
        self.kind
    }
}
