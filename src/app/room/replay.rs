//! What is given out once the game is over.

use super::history::{Note, Roll};
use super::state::Room;
use crate::base::refusal::{refusal, require};
use crate::play::game::{EventKind, Player, Refusal};
use crate::play::table::Table;

impl Room {
    fn require_end(&self, what: &str) -> Result<(), Refusal> {
        require!(self.is_over(), Revealing, "{what} shows every card, so it comes after the game");
        Ok(())
    }

    /// The game as a save, which `mapkey play --load` and `mapkey render` read.
    pub fn record(&self) -> Result<String, Refusal> {
        self.require_end("the record")?;
        let mut record = self.table.record().clone();
        let players =
            self.players().map(|(_, it)| Player { name: it.name.clone(), colour: it.colour });
        record.players = players.collect();
        Ok(record.to_json())
    }

    /// The table as it was after `step` actions, with every hand open. It is only to be looked at.
    pub fn rewound(mut self, step: usize) -> Result<Self, Refusal> {
        self.require_end("the replay")?;
        require!(step <= self.step(), Unknown, "the game has {} steps, not {step}", self.step());
        let mut record = self.table.record().clone();
        record.actions.truncate(step);
        self.table = Table::new(record).map_err(|error| refusal!(Unreadable, "{error}"))?;
        self.history.retain(|note| match note {
            Note::Event { step: its, .. } => *its as usize <= step,
            Note::Other(line) => line.step <= step,
        });
        let rolls = self.table.open_events(0).filter_map(|(_, event)| match event.kind {
            EventKind::Rolled(sum) => Some(Roll { sum, dice: event.dice }),
            _ => None,
        });
        (self.roll, self.is_replay) = (rolls.last(), true);
        Ok(self)
    }
}
