//! Other programs at the table.

use mapkey::bots::{Bot, seed_of_seat};
use mapkey::game::{Game, Seat, View};
use mapkey::limits::MAX_MOVES_IN_A_TURN;
use mapkey::table::{Occupant, Table};

use crate::bots::Contestant;
use crate::failure::{Failure, Outcome};

struct Guest {
    seat: Seat,
    bot: Box<dyn Bot>,
    /// How many events it has been told of.
    told: usize,
}

pub struct Guests<'a> {
    bots: &'a [(Seat, Contestant)],
    guests: Vec<Guest>,
    has_open_hands: bool,
    /// A turn, and the moves that the guest whose turn it is has made in it.
    moves: (u32, u32),
}

impl<'a> Guests<'a> {
    /// Seats `bots`, and people in the other seats.
    pub fn seat(
        table: &mut Table,
        bots: &'a [(Seat, Contestant)],
        has_open_hands: bool,
    ) -> Outcome<Self> {
        for seat in 0..table.game().rules().players {
            let bot = bots.iter().find(|(own, _)| *own == seat);
            let occupant = bot.map_or(Occupant::Person, |(_, bot)| {
                bot.kind().map_or(Occupant::Program, Occupant::Bot)
            });
            table.seat(seat, occupant).map_err(Failure::usage)?;
        }
        let mut guests = Self { bots, guests: Vec::new(), has_open_hands, moves: (0, 0) };
        guests.start_afresh(table);
        Ok(guests)
    }

    /// To a program, a game that has been taken back is a new one.
    pub fn start_afresh(&mut self, table: &Table) {
        self.guests.clear();
        for (seat, bot) in self.bots.iter().filter(|(_, bot)| bot.kind().is_none()) {
            let bot = bot.bot(seed_of_seat(table.record().seed, *seat));
            self.guests.push(Guest { seat: *seat, bot, told: 0 });
        }
    }

    /// Makes the move of `seat`, and says so, if a guest has that seat.
    pub fn play(&mut self, table: &mut Table, seat: Seat) -> Outcome<bool> {
        let Some(guest) = self.guests.iter_mut().find(|guest| guest.seat == seat) else {
            return Ok(false);
        };
        let colour = table.game().colour(seat);
        let at_fault = |cause: &dyn std::fmt::Display| {
            Failure::Board(format!("the bot that plays {colour} is at fault: {cause}"))
        };
        // Answering another's offers is no fault.
        let (turn, is_own) = (table.game().turn(), table.game().public_view().current() == seat);
        let so_far = if self.moves.0 == turn { self.moves.1 } else { 0 };
        self.moves = (turn, so_far + u32::from(is_own));
        if self.moves.1 > MAX_MOVES_IN_A_TURN {
            return Err(at_fault(&"it never ends its turn"));
        }
        let view = guest.catch_up(table, self.has_open_hands);
        let action = guest.bot.try_act(view);
        action.and_then(|action| table.act(seat, &[action])).map_err(|cause| at_fault(&cause))?;
        Ok(true)
    }

    pub fn leave(&mut self, table: &Table) {
        for guest in &mut self.guests {
            let view = guest.catch_up(table, self.has_open_hands);
            guest.bot.leave(view);
        }
    }
}

impl Guest {
    fn catch_up<'t>(&mut self, table: &'t Table, has_open_hands: bool) -> View<'t> {
        for (_, event) in table.open_events(self.told) {
            self.bot.observe(if has_open_hands { event } else { event.seen_by(Some(self.seat)) });
        }
        self.told = table.event_count();
        (if has_open_hands { Game::open_view } else { Game::view })(table.game(), self.seat)
    }
}
