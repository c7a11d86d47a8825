//! The moves that nobody is asked for: a bot's, a forced one, and one for a player out of time.

use super::seats::Occupant;
use super::state::{Table, only_move};
use crate::play::bots::{Bot, OwnBot, Standard, seed_of_seat};
use crate::play::game::{Action, Phase, Refusal, Seat};

impl Table {
    /// Makes the move that is due from `seat`, if it is a bot's or leaves a person no choice worth
    /// asking about. Says whether it did.
    pub fn play_automatic(&mut self, seat: Seat) -> bool {
        self.inform_bot(seat);
        let (view, is_spared) = (self.game.view(seat), self.spares(&self.game, seat));
        let Some(chair) =
            self.chairs.get_mut(seat).filter(|_| view.waiting_for().any(|due| due == seat))
        else {
            return false;
        };
        let action = match &mut chair.bot {
            Some(bot) => Some(bot.act(view)),
            None if chair.occupant == Occupant::Program => None,
            None if is_spared => Some(Action::Decline),
            None if chair.declines_offers && view.phase() == Phase::Offer => Some(Action::Decline),
            None => only_move(view),
        };
        action.is_some_and(|action| self.make(seat, action, false).is_ok())
    }

    /// The bot in `seat`, once it has been told of every event.
    pub(crate) fn inform_bot(&mut self, seat: Seat) -> Option<&mut OwnBot> {
        let chair = self.chairs.get_mut(seat)?;
        let bot = chair.bot.as_mut()?;
        let news = &self.events[std::mem::replace(&mut chair.told, self.events.len())..];
        news.iter().for_each(|event| bot.observe(event.seen_by(Some(seat))));
        Some(bot)
    }

    /// Lets the bots move until the game waits for none of them, or is past turn `last_turn`.
    pub fn play_bots(&mut self, last_turn: u32) {
        while self.game.turn() <= last_turn {
            let is_bot = |&seat: &Seat| self.chairs[seat].bot.is_some();
            let next = self.game.next_to_act().filter(is_bot);
            match next.or_else(|| self.game.public_view().waiting_for().find(is_bot)) {
                Some(seat) if self.play_automatic(seat) => {}
                _ => return,
            }
        }
    }

    /// Declines the offer on the table, and every other until it is `seat`'s own turn.
    pub fn decline_offers(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.act(seat, &[Action::Decline])?;
        self.chairs[seat].declines_offers = true;
        Ok(())
    }

    /// The move to make for `seat` when its time runs out. It chooses well where there must be a
    /// choice, and otherwise spends nothing.
    pub fn fallback(&self, seat: Seat) -> Option<Action> {
        let view = Some(self.game.view(seat)).filter(|view| view.may_act())?;
        Some(match view.phase() {
            Phase::Roll => Action::Roll,
            Phase::Main | Phase::SpecialBuild => Action::End,
            Phase::Offer if seat == view.current() => Action::Cancel,
            Phase::Offer => Action::Decline,
            _ => Standard::new(seed_of_seat(self.record.seed, seat)).act(view),
        })
    }
}
