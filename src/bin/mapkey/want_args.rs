//! The flag that gives wants.

use mapkey::app::text::printable;
use mapkey::limits::{LimitError, MAX_WANTS};
use mapkey::want::Want;

use super::failure::{Failure, Outcome};

#[derive(clap::Args)]
pub struct WantArgs {
    /// What a board should be like, such as "no lumber next to brick", "desert on the coast" or
    /// "at most 6 pips of ore". It may be repeated, and adds to the map's own @want
    #[arg(long = "want", value_name = "WANT", value_parser = want)]
    wants: Vec<Want>,
}

impl WantArgs {
    pub fn read(&self) -> Outcome<&[Want]> {
        (self.wants.len() <= MAX_WANTS)
            .then_some(&self.wants[..])
            .ok_or(Failure::usage(LimitError::Wants))
    }
}

/// An error points at its word.
fn want(text: &str) -> Result<Want, String> {
    text.parse().map_err(|error: mapkey::want::WantError| {
        if error.range.len() == text.len() {
            return error.to_string();
        }
        let [before, word] =
            [0..error.range.start, error.range.clone()].map(|it| text[it].chars().count());
        let marks = " ".repeat(before) + &"^".repeat(word.max(1));
        format!("{}\n\n  {}\n  {marks}\n\n  help: {}", error.message, printable(text), error.help)
    })
}
