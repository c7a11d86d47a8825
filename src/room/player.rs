//! Who sits in a seat.

use super::clock::Time;
use crate::board::Colour;
use crate::bots::Kind;
use crate::game::Refusal;
use crate::refusal::require;
use crate::text::printable;

pub(super) const LONGEST_NAME: usize = 24;

#[derive(Clone, Debug)]
pub(super) struct Player {
    pub name: String,
    pub colour: Colour,
    /// What a person is known by. A bot has none.
    pub key: Option<String>,
    pub bot: Option<Kind>,
    /// Whether a bot plays for this person.
    pub has_stand_in: bool,
    /// Lower for one who came earlier.
    pub rank: usize,
    /// How many actions there had been after their last.
    pub acted_until: usize,
    /// Their open pages, and when they were last heard from. Neither is stored.
    pub pages: u32,
    pub seen: Time,
}

impl Player {
    pub fn is_played_by_hand(&self) -> bool {
        self.key.is_some() && !self.has_stand_in
    }
}

/// A name or a message, as one line that has nothing in it to upset a terminal or its neighbours.
pub(super) fn tidied(text: &str, what: &str, longest: usize) -> Result<String, Refusal> {
    let text = printable(text).split_whitespace().collect::<Vec<_>>().join(" ");
    let length = text.chars().count();
    require!(length > 0, Unreadable, "the {what} is empty");
    require!(
        length <= longest,
        OverLimit,
        "a {what} takes up to {longest} characters, not {length}"
    );
    Ok(text)
}
