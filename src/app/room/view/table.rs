//! The table as a whole: its seats, its game and its history.

use serde::Serialize;

use super::hand::Hand;
use super::position::Position;
use crate::app::room::clock::Time;
use crate::app::room::history::LogLine;
use crate::app::room::player::Player;
use crate::app::room::state::Room;
use crate::app::room::terms::Terms;
use crate::map::board::Colour;
use crate::play::bots::Kind;
use crate::play::game::{Action, Seat};

const MOST_LINES: usize = 500;

/// A table as one seat, or a spectator, sees it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct RoomView {
    /// How many actions there have been.
    step: usize,
    /// This seat's legal ones, but for offers, named rolls and amounts in fractions.
    actions: Vec<Action>,
    over: bool,
    /// This seat. A spectator has none.
    you: Option<Seat>,
    host: Option<Seat>,
    /// Who gets that role within a minute, unless the host comes back.
    next_host: Option<Seat>,
    /// Who may delete the table.
    owner: Option<Seat>,
    /// In the order of play, once the game has started. An empty one is null.
    seats: Vec<Option<Occupant>>,
    watchers: u32,
    terms: Terms,
    /// It changes when the board's picture does.
    board: String,
    /// Null in the lobby.
    game: Option<Position>,
    /// This seat's cards, and what it can do with them.
    hand: Option<Hand>,
    /// The id of the next table.
    rematch: Option<String>,
    /// Up to 500 of the history's, from the one that was asked for.
    lines: Vec<LogLine>,
    line_count: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Occupant {
    name: String,
    colour: Colour,
    bot: Option<Kind>,
    away: bool,
    /// Whether a bot plays for this person.
    stand_in: bool,
    /// Whether the host may put one in.
    missed: bool,
}

/// A public table that has a seat free.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Listing {
    host: String,
    free: usize,
    terms: Terms,
}

impl RoomView {
    /// The number of the first line that it lacks, and whether the history has that one yet.
    pub fn next_line(&self) -> (usize, bool) {
        let next = self.lines.last().map_or(self.line_count, |line| line.number + 1);
        (next, next < self.line_count)
    }
}

impl Room {
    /// What `seat` may see, with the history from line `since` on. `None` is a spectator.
    pub fn view(&self, seat: Option<Seat>, since: usize, now: Time) -> RoomView {
        let playing = seat.filter(|_| self.has_started);
        let is_asked = |&seat: &Seat| self.player(seat).is_ok_and(Player::is_played_by_hand);
        let actions = playing.filter(is_asked).filter(|_| !self.is_over());
        let actions =
            actions.map(|seat| self.table.game().view(seat).legal_actions()).unwrap_or_default();
        // A rematch seats people who have yet to come.
        let is_awaited = |player: &Player| player.key.is_some() && !player.has_arrived;
        let occupant = |seat, player: &Player| Occupant {
            name: player.name.clone(),
            colour: player.colour,
            bot: player.bot,
            away: player.is_away(now) && !self.is_replay || is_awaited(player) && !self.has_started,
            stand_in: player.has_stand_in && !self.is_replay,
            missed: self.is_missed(seat, now) && !self.is_replay,
        };
        let seats = self.seats.iter().enumerate();
        RoomView {
            step: self.step(),
            over: self.is_over(),
            you: seat,
            host: self.host(now),
            next_host: self.next_host(now).filter(|_| !self.is_over() && !self.is_replay),
            owner: self.owner(),
            seats: seats.map(|(seat, player)| Some(occupant(seat, player.as_ref()?))).collect(),
            watchers: self.watchers,
            terms: self.terms.clone(),
            board: self.board_version(),
            game: self.has_started.then(|| self.position(seat, now)),
            hand: playing.map(|seat| self.hand(seat, &actions)),
            actions,
            rematch: self.rematch.clone(),
            lines: self.lines(seat, since).take(MOST_LINES).collect(),
            line_count: self.history.len(),
        }
    }

    /// Its entry in the list of open tables, if it belongs there.
    pub fn listing(&self, now: Time) -> Option<Listing> {
        let free = self.seats.len() - self.players().count();
        let host = self.host(now).filter(|_| self.setup.public && free > 0)?;
        let host = self.player(host).ok()?.name.clone();
        Some(Listing { host, free, terms: self.terms.clone() })
    }
}
