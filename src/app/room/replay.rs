//! What is given out once the game is over.

use super::state::Room;
use crate::base::refusal::{refusal, require};
use crate::play::game::{Player, Record, Refusal, Seat};
use crate::play::table::Table;

impl Room {
    pub(super) fn require_end(&self, what: &str) -> Result<(), Refusal> {
        require!(self.is_over(), Revealing, "{what} shows every card, so it comes after the game");
        Ok(())
    }

    /// The game as a save, which `mapkey play --load` and `mapkey render` read. Whoever plays against
    /// bots alone, and asks from their `seat`, need not wait for the end.
    pub fn record(&self, seat: Option<Seat>) -> Result<String, Refusal> {
        let people = self.players().filter(|(_, player)| player.bot.is_none());
        if !self.has_started || seat.is_none() || !people.map(|(seat, _)| seat).eq(seat) {
            self.require_end("the record")?;
        }
        Ok(self.named_record().to_json())
    }

    pub(super) fn named_record(&self) -> Record {
        let mut record = self.table.record().clone();
        let players =
            self.players().map(|(_, it)| Player { name: it.name.clone(), colour: it.colour });
        record.players = players.collect();
        record
    }

    /// The table as it was after `step` actions, with every hand open. It is only to be looked at.
    pub fn rewound(mut self, step: usize) -> Result<Self, Refusal> {
        self.require_end("the replay")?;
        require!(step <= self.step(), Unknown, "the game has {} steps, not {step}", self.step());
        let record = self.table.record().until_step(step);
        self.table = Table::new(record).map_err(|error| refusal!(Unreadable, "{error}"))?;
        self.history.retain(|note| note.step() <= step);
        (self.roll, self.is_replay) = (self.last_roll(), true);
        Ok(self)
    }
}
