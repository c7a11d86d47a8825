//! Who sits in a seat.

use super::clock::Time;
use crate::base::refusal::require;
use crate::base::text::printable;
use crate::map::board::Colour;
use crate::play::bots::Kind;
use crate::play::game::Refusal;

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
    /// Whether they asked for it themselves.
    pub wants_stand_in: bool,
    /// Lower for one who came earlier.
    pub rank: usize,
    /// How many actions there had been after their last.
    pub acted_until: usize,
    /// Their open pages, when they were last heard from, and whether they have been at all since
    /// the table was read. None of it is stored.
    /// In this turn, whoever's it is.
    pub wishes_made: u32,
    pub pages: u32,
    pub seen: Time,
    pub has_arrived: bool,
}

impl Player {
    pub fn is_played_by_hand(&self) -> bool {
        self.key.is_some() && !self.has_stand_in
    }
}

/// Unicode's default ignorable code points, and the blank of Braille. Some scripts and emoji need
/// them within a word.
fn is_invisible(character: char) -> bool {
    matches!(character,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}'..='\u{1160}' | '\u{17b4}'..='\u{17b5}'
        | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}'
        | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fff8}' | '\u{1bca0}'..='\u{1bca3}'
        | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

/// Whether people would take two names for one.
pub(super) fn look_alike(a: &str, b: &str) -> bool {
    let seen = |name: &str| name.replace(is_invisible, "").to_lowercase();
    seen(a) == seen(b)
}

/// A name or a message, as one line that has nothing in it to upset a terminal or its neighbours.
pub(super) fn tidied(text: &str, what: &str, longest: usize) -> Result<String, Refusal> {
    let text = printable(text);
    let words = text.split_whitespace().map(|word| word.trim_start_matches(is_invisible));
    let text = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    let length = text.chars().count();
    require!(length > 0, Unreadable, "the {what} is empty");
    require!(
        length <= longest,
        OverLimit,
        "a {what} takes up to {longest} characters, not {length}"
    );
    Ok(text)
}
