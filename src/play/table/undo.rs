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
        let record = self.record.until_step(index);
        self.game = record.replay().map_err(|error| refusal!(Unreadable, "{error}"))?;
        self.record = record;
        self.steps.truncate(index);
        self.events.truncate(first_event);
        for (seat, chair) in self.chairs.iter_mut().enumerate() {
            *chair = Chair::new(chair.occupant, seat, self.record.seed);
        }
        Ok(seat)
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
