//! Who is at the table now, and so who hosts it. None of it is stored.

use super::clock::{SECOND, Time};
use super::entry::Entry;
use super::player::Player;
use super::state::Room;
use crate::base::refusal::require;
use crate::play::game::{Refusal, Seat};

/// Long enough for a reload.
const AWAY_AFTER: Time = 10 * SECOND;
/// How long a host may be gone before the role passes on, and a player may keep the others waiting
/// before a bot can be put in.
const PATIENCE: Time = 60 * SECOND;
const MOST_PAGES_OF_A_SEAT: u32 = 16;
const MOST_WATCHERS: u32 = 200;

impl Player {
    fn is_gone_for(&self, length: Time, now: Time) -> bool {
        self.key.is_some() && self.pages == 0 && now >= self.seen + length
    }

    pub(super) fn is_away(&self, now: Time) -> bool {
        self.is_gone_for(AWAY_AFTER, now)
    }
}

impl Room {
    /// Notes a sign of life from `seat`. Says whether that is news to the others.
    pub fn hear_from(&mut self, seat: Seat, now: Time) -> bool {
        self.player_mut(seat).is_ok_and(|player| {
            let was_away = player.is_away(now) || !player.has_arrived;
            (player.seen, player.has_arrived) = (now, true);
            was_away
        })
    }

    /// Notes a page that listens from now on, for a seat or else as a spectator's. It gives the
    /// entry that ends the work of a stand-in that its player didn't ask for.
    pub fn open_page(&mut self, seat: Option<Seat>) -> Result<Vec<Entry>, Refusal> {
        let Some(seat) = seat else {
            let most = MOST_WATCHERS;
            require!(self.watchers < most, OverLimit, "a table takes up to {most} spectators");
            self.watchers += 1;
            return Ok(Vec::new());
        };
        let (most, is_over) = (MOST_PAGES_OF_A_SEAT, self.is_over());
        let player = self.player_mut(seat)?;
        require!(player.pages < most, OverLimit, "a seat may be open in up to {most} pages");
        (player.pages, player.has_arrived) = (player.pages + 1, true);
        let is_back = player.has_stand_in && !player.wants_stand_in && !is_over;
        Ok(Vec::from_iter(is_back.then_some(Entry::Returned { seat })))
    }

    /// Notes the end of such a page. Seats are reordered at the start, so it goes by `key`.
    pub fn close_page(&mut self, key: Option<&str>, now: Time) {
        let Some(key) = key else { return self.watchers = self.watchers.saturating_sub(1) };
        if let Some(player) = self.seat_of(key).and_then(|seat| self.player_mut(seat).ok()) {
            (player.pages, player.seen) = (player.pages.saturating_sub(1), now);
        }
    }

    /// Of the people who are here, the one who came first. So a host who returns has the role again.
    pub(super) fn host(&self, now: Time) -> Option<Seat> {
        let people = self.players().filter(|(_, player)| player.key.is_some());
        let claim =
            |player: &Player| (player.has_stand_in, player.is_gone_for(PATIENCE, now), player.rank);
        people.min_by_key(|(_, player)| claim(player)).map(|(seat, _)| seat)
    }

    /// Who gets the role, if the host is away and stays so.
    pub(super) fn next_host(&self, now: Time) -> Option<Seat> {
        let host = self.player(self.host(now)?).ok().filter(|host| host.is_away(now))?;
        let is_heir = |player: &Player| {
            player.key.is_some() && !player.is_away(now) && player.has_stand_in <= host.has_stand_in
        };
        let heirs = self.players().filter(|(_, player)| is_heir(player));
        heirs.min_by_key(|(_, player)| (player.has_stand_in, player.rank)).map(|(seat, _)| seat)
    }

    /// Whether a bot may take this seat over against its player's will.
    pub(super) fn is_missed(&self, seat: Seat, now: Time) -> bool {
        let is_stalling = now >= self.last_move + PATIENCE
            && self.public_view().waiting_for().any(|due| due == seat);
        let is_playing = self.has_started && !self.is_over();
        self.player(seat).is_ok_and(|player| {
            is_playing && player.is_played_by_hand() && (player.is_away(now) || is_stalling)
        })
    }

    /// When any of this changes next, if nobody does anything.
    pub(super) fn next_absence(&self, now: Time) -> Option<Time> {
        let gone = self.players().filter(|(_, player)| player.key.is_some() && player.pages == 0);
        let times = gone.flat_map(|(_, player)| [player.seen + AWAY_AFTER, player.seen + PATIENCE]);
        times.chain([self.last_move + PATIENCE]).filter(|&time| time > now).min()
    }
}
