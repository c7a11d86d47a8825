//! A game with its record, its seats and its events.

use super::seats::{Chair, Occupant};
use crate::base::refusal::require;
use crate::base::rng::Seed;
use crate::map::board::Board;
use crate::play::bots::Kind;
use crate::play::game::{
    Action, Event, Game, Phase, Record, RecordError, Refusal, Rules, Seat, View,
};

/// What the table knows of an action besides what the record does.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    /// How many events came before it.
    pub first_event: usize,
    /// Whether it began something that a person chose to do.
    pub is_choice: bool,
}

/// One game in progress. A refused call changes nothing.
#[derive(Clone, Debug)]
pub struct Table {
    pub(super) game: Game,
    pub(super) record: Record,
    pub(super) chairs: Vec<Chair>,
    /// With their secrets.
    pub(super) events: Vec<Event>,
    /// One for each action of the record.
    pub(super) steps: Vec<Step>,
}

impl Table {
    /// Goes on from where `record` ends, with `standard` bots in its bots' seats.
    pub fn new(record: Record) -> Result<Self, RecordError> {
        let (mut events, mut steps) = (Vec::new(), Vec::with_capacity(record.actions.len()));
        let game = record.replay_by(|game, seat, action| {
            // A save doesn't say which refusals came from `decline_offers`.
            let is_choice = !record.bots.contains(&seat)
                && action != Action::Decline
                && only_move(game.view(seat)).is_none();
            steps.push(Step { first_event: events.len(), is_choice });
            game.apply_with(seat, action, |event| events.push(event))
        })?;
        // A later release's bot gives way to the usual one.
        let kind = |seat| record.bot_names.get(&seat).and_then(|name| name.parse().ok());
        let chair = |seat| match record.bots.contains(&seat) {
            true => {
                Chair::new(Occupant::Bot(kind(seat).unwrap_or(Kind::Standard)), seat, record.seed)
            }
            false => Chair::new(Occupant::Person, seat, record.seed),
        };
        let chairs = (0..record.rules.players).map(chair).collect();
        Ok(Self { game, record, chairs, events, steps })
    }

    /// A new game, with a person in every seat.
    pub fn start(board: Board, rules: Rules, seed: Seed) -> Result<Self, Refusal> {
        let game = Game::with_rules(&board, rules, seed)?;
        let chairs =
            (0..rules.players).map(|seat| Chair::new(Occupant::Person, seat, seed)).collect();
        let record = Record::new(board, rules, seed);
        Ok(Self { game, record, chairs, events: Vec::new(), steps: Vec::new() })
    }

    /// The game, secrets and all. Show a player only their [`Game::view`].
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game so far, to be saved. It gives the secrets away too.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Who plays `seat`, if there is such a seat.
    pub fn occupant(&self, seat: Seat) -> Option<Occupant> {
        self.chairs.get(seat).map(|chair| chair.occupant)
    }

    /// The seats of people.
    pub fn people(&self) -> impl Iterator<Item = Seat> {
        (0..self.chairs.len()).filter(|&seat| self.chairs[seat].occupant == Occupant::Person)
    }

    /// Gives a seat to someone else, at any point of the game.
    pub fn seat(&mut self, seat: Seat, occupant: Occupant) -> Result<(), Refusal> {
        require!(seat < self.chairs.len(), Unknown, "there is no seat {seat}");
        self.chairs[seat] = Chair::new(occupant, seat, self.record.seed);
        let seats = self.chairs.iter().enumerate();
        self.record.seat_bots(
            seats.filter(|(_, chair)| chair.occupant != Occupant::Person).map(|(seat, _)| seat),
        );
        match occupant {
            Occupant::Bot(kind) if kind != Kind::Standard => {
                self.record.bot_names.insert(seat, kind.to_string())
            }
            _ => self.record.bot_names.remove(&seat),
        };
        Ok(())
    }

    /// Makes all of `actions` for `seat`, or none. [`Table::undo`] takes them back together.
    pub fn act(&mut self, seat: Seat, actions: &[Action]) -> Result<(), Refusal> {
        if actions.len() > 1 {
            let mut trial = self.game.clone();
            for (step, &action) in (self.steps.len()..).zip(actions) {
                trial.draw_from(self.record.secret.as_ref(), step);
                trial.apply(seat, action)?;
            }
        }
        let is_person = self.occupant(seat) == Some(Occupant::Person);
        (0..)
            .zip(actions)
            .try_for_each(|(index, &action)| self.make(seat, action, is_person && index == 0))
    }

    pub(crate) fn make(
        &mut self,
        seat: Seat,
        action: Action,
        is_choice: bool,
    ) -> Result<(), Refusal> {
        let step = Step { first_event: self.events.len(), is_choice };
        let view = self.game.public_view();
        let answers_a_bot = view.offer().is_some() && self.chairs[view.current()].bot.is_some();
        self.game.draw_from(self.record.secret.as_ref(), self.steps.len());
        self.game.apply_with(seat, action, |event| self.events.push(event))?;
        if answers_a_bot && is_choice {
            self.chairs[seat].asked_in = Some(self.game.turn());
        }
        self.record.actions.push((seat, action));
        self.steps.push(step);
        self.chairs[self.game.public_view().current()].declines_offers = false;
        Ok(())
    }

    /// How many events there have been, which is the number of the next.
    pub fn event_count(&self) -> usize {
        self.events.len()
    }

    /// The events from number `since` on, as `seat` saw them; `None` is an onlooker. They are
    /// numbered from 0, alike for everyone.
    pub fn events(&self, seat: Option<Seat>, since: usize) -> impl Iterator<Item = (usize, Event)> {
        self.open_events(since).map(move |(number, event)| (number, event.seen_by(seat)))
    }

    /// How many actions there had been, with the one that led to the event of this `number`.
    pub(crate) fn step_of(&self, number: usize) -> usize {
        self.steps.partition_point(|step| step.first_event <= number)
    }

    pub(crate) fn event(&self, seat: Option<Seat>, number: usize) -> Option<Event> {
        Some(self.events.get(number)?.seen_by(seat))
    }

    /// As [`Table::events`], with the secrets left in.
    pub fn open_events(&self, since: usize) -> impl Iterator<Item = (usize, Event)> {
        self.events.iter().copied().enumerate().skip(since)
    }
}

/// The only move, unless making it is part of the fun or a chance to look round.
pub(super) fn only_move(view: View<'_>) -> Option<Action> {
    let is_chore = matches!(view.phase(), Phase::Steal | Phase::SpecialBuild | Phase::Offer);
    match is_chore.then(|| view.legal_actions())?.as_slice() {
        &[only] => Some(only),
        _ => None,
    }
}
