//! Taking a move back.

use super::seats::{Chair, Occupant};
use super::state::Table;
use crate::base::refusal::{refusal, require};
use crate::play::game::{Development, Event, EventKind, Refusal, Seat};

impl Table {
    /// Goes back to before the last move that a person chose, and says whose it was.
    ///
    /// Where several people play, it is refused once one of them has seen a hidden card.
    /// A move that lifted fog is never taken back.
    pub fn undo(&mut self) -> Result<Seat, Refusal> {
        let is_undoable = |&index: &usize| {
            self.steps[index].is_choice
                && self.occupant(self.record.actions[index].0) == Some(Occupant::Person)
        };
        let index = (0..self.steps.len())
            .rfind(is_undoable)
            .ok_or_else(|| refusal!(WrongMoment, "nobody at this table has made a move to undo"))?;
        let (seat, first_event) = (self.record.actions[index].0, self.steps[index].first_event);
        let is_own_find = |event: &Event| {
            matches!(event.kind, EventKind::Found(..))
                && self.occupant(event.seat) == Some(Occupant::Person)
        };
        require!(
            !self.events[first_event..].iter().any(is_own_find),
            Revealing,
            "that move lifted fog, which can't be undone"
        );
        require!(
            self.people().count() < 2
                || !self.events[first_event..].iter().any(|&event| self.reveals(event)),
            Revealing,
            "a hidden card or tile has been seen since, and others are playing"
        );
        self.go_back(index).map(|()| seat)
    }

    /// The step before the last move of `seat`, if nothing that was hidden has shown since, and only
    /// bots have moved, in set-up.
    pub(crate) fn slip_of(&self, seat: Seat) -> Result<usize, Refusal> {
        let is_of_a_bot = |&index: &usize| {
            let is_set_up =
                self.events.get(self.steps[index].first_event).is_some_and(|it| it.turn == 0);
            is_set_up && self.chairs[self.record.actions[index].0].bot.is_some()
        };
        let index = (0..self.steps.len()).rfind(|index| !is_of_a_bot(index));
        let index = index.filter(|&index| self.record.actions[index].0 == seat);
        let index = index.ok_or_else(|| refusal!(WrongMoment, "the last move was not yours"))?;
        let rules = self.game.rules();
        let is_open = |event: &Event| match event.kind {
            EventKind::MovedRobber(_) => !rules.random_robber,
            EventKind::Discarded(_) => !rules.random_discard,
            EventKind::Traded(.., with) => with.is_none(),
            EventKind::Rolled(_)
            | EventKind::Bought(_)
            | EventKind::Played(_)
            | EventKind::Stole(..)
            | EventKind::Found(..)
            | EventKind::Offered(..)
            | EventKind::Countered(..)
            | EventKind::Answered(_)
            | EventKind::Cancelled
            | EventKind::Finished(_) => false,
            _ => true,
        };
        let since = &self.events[self.steps[index].first_event..];
        require!(
            since.iter().all(is_open),
            Revealing,
            "that move showed something that was hidden"
        );
        Ok(index)
    }

    /// Forgets the steps from `index` on.
    pub(crate) fn go_back(&mut self, index: usize) -> Result<(), Refusal> {
        let (record, first_event) = (self.record.until_step(index), self.steps[index].first_event);
        self.game = record.replay().map_err(|error| refusal!(Unreadable, "{error}"))?;
        self.record = record;
        self.steps.truncate(index);
        self.events.truncate(first_event);
        for (seat, chair) in self.chairs.iter_mut().enumerate() {
            *chair = Chair::new(chair.occupant, seat, self.record.seed);
        }
        Ok(())
    }

    fn reveals(&self, event: Event) -> bool {
        match event.kind {
            EventKind::Played(Development::Monopoly) => {
                self.occupant(event.seat) == Some(Occupant::Person)
            }
            EventKind::Found(..) => true,
            EventKind::Discarded(_) => self.game.rules().random_discard,
            _ => self.people().any(|person| event.seen_by(Some(person)) != event.seen_by(None)),
        }
    }
}
