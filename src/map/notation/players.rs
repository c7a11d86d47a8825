//! How a key says whom it is for.

use crate::base::limits::PLAYERS;
use crate::map::board::{Setting, Template};
use crate::map::rules::RuleSet;

impl Template {
    /// With `@players`, unless the map comes to that many already. A number that no game has
    /// gives the nearest.
    ///
    /// ```
    /// let template: mapkey::Template = "M8.?".parse()?;
    /// assert_eq!(template.clone().made_for(4).to_string(), "M8.?");
    /// assert_eq!(template.made_for(3).to_string(), "@players(3)\nM8.?");
    /// # Ok::<(), mapkey::ParseError>(())
    /// ```
    #[must_use]
    pub fn made_for(self, players: usize) -> Self {
        let players = players.clamp(*PLAYERS.start(), *PLAYERS.end());
        if RuleSet::from(self.settings()).players() == players {
            return self;
        }
        let mut settings = self.settings().clone();
        settings.insert("players", Setting::Number(players as u32));
        self.with_settings(settings)
    }
}
