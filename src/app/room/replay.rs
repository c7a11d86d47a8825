//! What is given out once the game is over.

use super::command::fields;
use super::entry::Entry;
use super::history::{Note, Roll};
use super::state::Room;
use crate::base::refusal::{refusal, require};
use crate::play::game::{EventKind, Player, Refusal, Seat};
use crate::play::table::Table;

const MOST_STEPS_TO_COPY: usize = 10_000;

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

    /// The first entries of a table at which the person who is known by `key` plays on against bots,
    /// from the `step` and in the `seat` that `body` names. The dice to come are this game's.
    pub fn play_on(&self, body: &[u8], key: &str) -> Result<Vec<Entry>, Refusal> {
        let mut fields = fields(body)?;
        let (step, own): (usize, Seat) = (fields.take("step")?, fields.take("seat")?);
        fields.finish()?;
        self.require_end("playing on")?;
        self.player(own)?;
        require!(
            step < self.step(),
            WrongMoment,
            "the game is over at step {}; choose an earlier one",
            self.step()
        );
        require!(
            step <= MOST_STEPS_TO_COPY,
            OverLimit,
            "playing on begins within the first {MOST_STEPS_TO_COPY} steps"
        );
        let mut setup = Box::new(self.setup.clone());
        (setup.timer, setup.public) = (None, false);
        let seated = self.players().map(|(seat, player)| Entry::Seated {
            seat,
            name: player.name.clone(),
            colour: player.colour,
            key: (seat == own).then(|| key.into()),
            bot: (seat != own).then(|| player.bot.unwrap_or_default()),
        });
        let started = Entry::Started { order: (0..self.seats.len()).collect() };
        let moves = self.table.record().actions[..step]
            .iter()
            .map(|&(seat, action)| Entry::chosen(seat, action));
        let opened = Entry::Opened { setup, secret: self.secret };
        Ok([opened].into_iter().chain(seated).chain([started]).chain(moves).collect())
    }

    /// The table as it was after `step` actions, with every hand open. It is only to be looked at.
    pub fn rewound(mut self, step: usize) -> Result<Self, Refusal> {
        self.require_end("the replay")?;
        require!(step <= self.step(), Unknown, "the game has {} steps, not {step}", self.step());
        let record = self.table.record().until_step(step);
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
