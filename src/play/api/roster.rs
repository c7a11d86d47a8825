//! The players as the API knows them: by id, where the engine knows seats.

use serde::{Deserialize, Serialize};

use crate::base::refusal::refusal;
use crate::map::board::Colour;
use crate::play::bots::Kind;
use crate::play::game::{Refusal, Seat};

/// A player, from [`Session::add_player`](super::Session::add_player). Ids count from 0, and none
/// is given twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub u64);

#[derive(Clone, Debug)]
pub(super) struct Member {
    pub id: PlayerId,
    pub name: String,
    pub bot: Option<Kind>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Roster {
    /// In the order of play.
    pub members: Vec<Member>,
    pub has_started: bool,
}

impl Roster {
    /// A game under way, in which each player's id is their seat and their name their colour.
    pub fn of_seats(players: usize) -> Self {
        let member = |seat| Member {
            id: PlayerId(seat as u64),
            name: Colour::of_seat(seat).to_string(),
            bot: None,
        };
        Self { members: (0..players).map(member).collect(), has_started: true }
    }

    pub fn seat_of(&self, player: PlayerId) -> Result<Seat, Refusal> {
        let seat = self.members.iter().position(|member| member.id == player);
        seat.ok_or_else(|| refusal!(Unknown, "there is no player {}", player.0))
    }

    /// Only for a seat that is taken, as all are once the game has started.
    pub fn id_of(&self, seat: Seat) -> PlayerId {
        self.members[seat].id
    }
}
