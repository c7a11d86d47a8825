//! Whose the table is, and whose its seats are.

use super::clock::Time;
use super::command::fields;
use super::entry::Entry;
use super::state::Room;
use crate::base::refusal::require;
use crate::play::game::{Refusal, Seat};

impl Room {
    /// The person who came first. Unlike the host's role, this stays with one who is away.
    pub(super) fn owner(&self) -> Option<Seat> {
        let people = self.players().filter(|(_, player)| player.key.is_some());
        people.min_by_key(|(_, player)| player.rank).map(|(seat, _)| seat)
    }

    /// Refuses unless the person who is known by `key` may delete the table.
    pub fn require_owner(&self, key: &str) -> Result<(), Refusal> {
        let seat = self.own_seat(key)?;
        let owner = self.owner().unwrap_or(seat);
        let name = &self.player(owner)?.name;
        require!(seat == owner, NotHost, "only {name}, who came first, may delete the table");
        Ok(())
    }

    /// The entry by which the `seat` in `body` is known by `new_key` alone, for a player who has
    /// lost their own. The host, who is known by `key`, asks for it, and everyone is told.
    pub fn relink(
        &self,
        key: &str,
        body: &[u8],
        new_key: &str,
        now: Time,
    ) -> Result<Entry, Refusal> {
        let mut fields = fields(body)?;
        let (host, seat) = (self.own_seat(key)?, fields.take("seat")?);
        fields.finish()?;
        self.require_not_full()?;
        self.require_host(host, "make a new link for a seat", now)?;
        let player = self.player(seat)?;
        require!(player.key.is_some(), BadTarget, "{} is a bot", player.name);
        require!(seat != host && player.is_away(now), BadTarget, "{} is at the table", player.name);
        Ok(Entry::Relinked { host, seat, key: new_key.into() })
    }
}
