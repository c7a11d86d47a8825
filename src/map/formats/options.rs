//! The options of an export.

use crate::base::setters::setters;

/// What goes into a link besides the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Another installation of the original.
    pub base_url: Option<String>,
    /// The player's name in a game link.
    pub name: String,
    /// The number of players in a game link: 2 to 4, or up to 6 with a `base_url`. At its
    /// default it gives way to the map's settings.
    pub players: usize,
    /// Whether `players` overrides the map's settings even at its default.
    pub overrides_map: bool,
}

setters!(Options {
    base_url: Some(String),
    name: (String),
    players: (usize),
    overrides_map: (bool)
});

impl Default for Options {
    fn default() -> Self {
        Self { base_url: None, name: "Player".into(), players: 4, overrides_map: false }
    }
}
