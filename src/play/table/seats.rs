//! Who sits in a seat.

use crate::base::rng::Seed;
use crate::play::bots::{Kind, OwnBot, seed_of_seat};
use crate::play::game::Seat;

/// Who plays a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Occupant {
    /// Somebody whom the front end asks, but for moves that are no choice.
    Person,
    /// One of our bots, which the table runs.
    Bot(Kind),
    /// Another program, which the front end asks for every move.
    Program,
}

#[derive(Clone, Debug)]
pub(super) struct Chair {
    pub occupant: Occupant,
    pub bot: Option<OwnBot>,
    /// How many events the bot has been told of.
    pub told: usize,
    /// Until their own turn comes.
    pub declines_offers: bool,
    /// The turn in which they last answered a bot's offer.
    pub asked_in: Option<u32>,
}

impl Chair {
    pub fn new(occupant: Occupant, seat: Seat, game: Seed) -> Self {
        let bot = match occupant {
            Occupant::Bot(kind) => Some(OwnBot::new(kind, seed_of_seat(game, seat))),
            Occupant::Person | Occupant::Program => None,
        };
        Self { occupant, bot, told: 0, declines_offers: false, asked_in: None }
    }
}
