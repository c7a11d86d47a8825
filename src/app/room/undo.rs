//! Taking a slip back: at once among bots, and with the others' leave among people.

use serde::Serialize;

use super::entry::Entry;
use super::state::{Room, UndoRequest};
use crate::base::refusal::{refusal, require};
use crate::play::game::{Refusal, Seat};

/// Each replays the game, whenever the table is read.
const MOST_UNDOS: usize = 200;

/// A request to take a move back.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct AskedUndo {
    seat: Seat,
    /// Who has yet to agree.
    waiting: Vec<Seat>,
}

impl Room {
    /// The step that an undo by `seat` would go back to.
    pub(super) fn slip_of(&self, seat: Seat) -> Result<usize, Refusal> {
        require!(self.is_running(), WrongMoment, "no game is being played");
        require!(self.undos < MOST_UNDOS, OverLimit, "a table allows {MOST_UNDOS} undos");
        let step = self.table.slip_of(seat)?;
        require!(step >= self.settled_until, WrongMoment, "that move stands");
        Ok(step)
    }

    fn undecided(&self, request: &UndoRequest) -> Vec<Seat> {
        let people = self.players().filter(|(_, it)| it.is_played_by_hand()).map(|(seat, _)| seat);
        people.filter(|seat| *seat != request.seat && !request.agreed.contains(seat)).collect()
    }

    pub(super) fn asked_undo(&self) -> Option<AskedUndo> {
        let request = self.undo.as_ref().filter(|it| self.slip_of(it.seat).is_ok())?;
        Some(AskedUndo { seat: request.seat, waiting: self.undecided(request) })
    }

    /// `step` is the table's as the player saw it, so that a second tap takes no second move back.
    pub(super) fn ask_undo(&self, seat: Seat, step: usize) -> Result<Entry, Refusal> {
        require!(step == self.step(), Stale, "the game has moved on since step {step}");
        let to = self.slip_of(seat)?;
        require!(self.asked_undo().is_none(), WrongMoment, "you have asked already");
        Ok(match self.undecided(&UndoRequest { seat, agreed: Vec::new() }).is_empty() {
            true => Entry::Undone { seat, step: to },
            false => Entry::UndoAsked { seat },
        })
    }

    pub(super) fn answer_undo(&self, seat: Seat, agrees: bool) -> Result<Entry, Refusal> {
        let asked = self.asked_undo().filter(|asked| asked.waiting.contains(&seat));
        let asked = asked.ok_or_else(|| refusal!(Stale, "nobody is asking you for an undo"))?;
        Ok(match agrees && asked.waiting.len() == 1 {
            true => Entry::Undone { seat: asked.seat, step: self.slip_of(asked.seat)? },
            false => Entry::UndoAnswered { seat, agrees },
        })
    }
}
