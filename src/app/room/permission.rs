//! Who may ask for what, and the entries that it comes to.

use super::clock::Time;
use super::command::{Command, Instruction};
use super::entry::Entry;
use super::state::Room;
use super::wish::Wish;
use crate::base::refusal::require;
use crate::base::rng::Seed;
use crate::play::game::{Refusal, Seat};

/// About fifty long games.
const MOST_ENTRIES: usize = 50_000;
const MOST_MESSAGES: usize = 2_000;

impl Room {
    /// What follows if the person who is known by `key` gives `command`. One who joins is known by
    /// it from then on. `seed` makes any new board.
    pub fn decide(
        &self,
        key: &str,
        command: Command,
        seed: Seed,
        now: Time,
    ) -> Result<Vec<Entry>, Refusal> {
        self.require_not_full()?;
        let own = self.own_seat(key);
        let as_host = |what: &str| {
            self.require_host(own.clone()?, what, now)?;
            self.require_lobby()
        };
        match command.0 {
            Instruction::Join { name, colour, may_oust_bot } => {
                Ok(vec![self.join(key, name, colour, may_oust_bot)?])
            }
            Instruction::Style { seat, name, colour } => {
                let seat = seat.map_or(own.clone(), Ok)?;
                if seat != own.clone()? {
                    as_host("change a bot's name or colour")?;
                    let player = self.player(seat)?;
                    require!(
                        player.bot.is_some(),
                        BadTarget,
                        "that is for {} to choose",
                        player.name
                    );
                }
                self.require_lobby()?;
                self.restyle(seat, name, colour)
            }
            Instruction::Bot { seat, bot } => {
                as_host("add a bot")?;
                Ok(vec![self.seat_bot(seat, bot)?])
            }
            Instruction::Leave { seat } => {
                let seat = seat.map_or(own.clone(), Ok)?;
                if seat != own.clone()? {
                    as_host("empty another's seat")?;
                }
                self.require_lobby()?;
                self.player(seat).map(|_| vec![Entry::Unseated { seat }])
            }
            Instruction::Settings(given) => {
                as_host("change the settings")?;
                self.change_setup(&given, seed)
            }
            Instruction::Start => {
                as_host("start the game")?;
                Ok(vec![self.begin()?])
            }
            Instruction::Act { step, action } => {
                let seat = own?;
                let entry = self.play(seat, step, action)?;
                Ok(self.homecoming(seat).into_iter().chain([entry]).collect())
            }
            Instruction::Settle { step, seat, give, get } => {
                Ok(vec![self.settle(own?, step, seat, [give, get])?])
            }
            Instruction::Wish { give, get, to } => Ok(vec![self.make_wish(Wish {
                seat: own?,
                give,
                get,
                to,
                declined: Vec::new(),
            })?]),
            Instruction::Take { seat, give, get } => self.take_wish(own?, seat, [give, get]),
            Instruction::Refuse { seat } => Ok(vec![self.refuse_wish(own?, seat)?]),
            Instruction::Undo { step } => Ok(vec![self.ask_undo(own?, step)?]),
            Instruction::Allow { agrees } => Ok(vec![self.answer_undo(own?, agrees)?]),
            Instruction::Chat { text } => {
                let (seat, most) = (own?, MOST_MESSAGES);
                require!(self.messages < most, OverLimit, "a table's chat takes {most} messages");
                Ok(vec![Entry::Said { seat, text }])
            }
            Instruction::StandIn { seat } => {
                let own = own?;
                self.stand_in(own, seat.unwrap_or(own), now).map(|entry| vec![entry])
            }
            Instruction::Back => Ok(self.homecoming(own?).into_iter().collect()),
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.entries >= MOST_ENTRIES
    }

    pub(super) fn require_not_full(&self) -> Result<(), Refusal> {
        require!(
            !self.is_full(),
            OverLimit,
            "this table has reached its limit of {MOST_ENTRIES} moves and messages"
        );
        Ok(())
    }

    fn homecoming(&self, seat: Seat) -> Option<Entry> {
        let has_stand_in = self.player(seat).is_ok_and(|player| player.has_stand_in);
        (has_stand_in && !self.is_over()).then_some(Entry::Returned { seat })
    }

    fn stand_in(&self, asker: Seat, seat: Seat, now: Time) -> Result<Entry, Refusal> {
        let player = self.player(seat)?;
        require!(self.has_started && !self.is_over(), WrongMoment, "no game is being played");
        require!(player.is_played_by_hand(), BadTarget, "a bot plays that seat already");
        if seat != asker {
            self.require_host(asker, "put a bot in another's seat", now)?;
            require!(self.is_missed(seat, now), BadTarget, "{} is at the table", player.name);
        }
        Ok(Entry::StoodIn { seat, asked: seat == asker })
    }
}
