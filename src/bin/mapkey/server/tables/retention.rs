//! How long a table is kept after its last change.

use mapkey::app::room::Time;

use super::time::DAY;

const LOBBY_DAYS: u32 = 7;

#[derive(Clone, Copy, Debug, Default)]
pub struct Retention {
    /// Without it, a game that began is kept until somebody deletes it.
    pub days: Option<u32>,
}

impl Retention {
    /// A table has expired if its last change was before this.
    pub fn cutoff(self, has_started: bool, now: Time) -> Time {
        let lobby_days = (!has_started).then_some(LOBBY_DAYS);
        let days = self.days.into_iter().chain(lobby_days).min();
        days.map_or(0, |days| now.saturating_sub(Time::from(days) * DAY))
    }
}
