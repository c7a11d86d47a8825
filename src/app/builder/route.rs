//! What the page can ask for.

use crate::base::names::named_enum;

named_enum! {
    /// A kind of request. A server has each at `/api/` and its name.
    pub enum Route as "route" {
        /// A text's findings, picture and score.
        View = "view",
        /// The text after a change to a tile.
        Edit = "edit",
        /// The key of a preset, a shape or a scenario.
        New = "new",
        /// The key of a file, or its text if it holds none. The request is the file's bytes.
        Import = "import",
        /// The same, but what is no board is refused.
        Open = "open",
        /// Whether what was pasted into a key is a board of its own.
        Paste = "paste",
        /// A shuffled key.
        Shuffle = "shuffle",
        /// A file to download.
        Export = "export",
        /// The link to the original game, with what that game would ignore.
        Link = "link",
        /// The seats' shares of many games.
        Playtest = "playtest",
        /// A fair board.
        Fair = "fair",
        /// Where to settle next.
        Advise = "advise",
        /// The swaps that make a board fair.
        Improve = "improve",
        /// The text with every fix made.
        Fix = "fix",
        /// The board so far of a list of tiles.
        Words = "words",
        /// Who is in a list of names. The request is the file's bytes.
        Names = "names",
        /// A tournament's pack.
        Pack = "pack",
        /// A tournament's results and standings.
        Results = "results",
        /// The text after a change to the settings of the sea.
        Settings = "settings",
        /// What could be typed at the caret of a key, and what is there.
        Complete = "complete",
        /// Whether a text is a want, and how it could go on.
        Want = "want",
        /// Where a game was won and lost.
        Review = "review",
    }
}

/// How long a request takes, so that a host can keep the long from holding up the short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// It keeps up with typing.
    Quick,
    /// Seconds at most.
    Slow,
    /// Up to minutes, on rayon's current pool. The page expects [`JobLine`](super::JobLine)s.
    Job,
}

impl Route {
    /// How long its requests take.
    pub const fn effort(self) -> Effort {
        match self {
            Self::View
            | Self::Edit
            | Self::Paste
            | Self::Open
            | Self::Link
            | Self::Words
            | Self::Names
            | Self::Complete
            | Self::Want
            | Self::Settings => Effort::Quick,
            Self::New
            | Self::Import
            | Self::Shuffle
            | Self::Export
            | Self::Advise
            | Self::Fix
            | Self::Results => Effort::Slow,
            Self::Playtest | Self::Fair | Self::Improve | Self::Pack | Self::Review => Effort::Job,
        }
    }
}
