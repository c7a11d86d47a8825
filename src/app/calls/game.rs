//! A game for a program to step, copy, save and search.

use std::sync::Arc;

use super::boards::read;
use super::drawing::Look;
use super::error::{Error, json, options};
use super::position::Position;
use super::rules::RuleChoice;
use crate::base::refusal::{Refusal, refusal, require};
use crate::base::rng::{Rng, Seed};
use crate::play::bots::{Bot, CardCount, Expert, Kind, Standard, seed_of_seat};
use crate::play::game::{self, Action, Event, Record, Seat, View};
use crate::play::scene;

/// A game, with what each seat has counted of the others' cards. Copies are cheap.
#[derive(Clone)]
pub struct Game {
    game: game::Game,
    /// By seat.
    counts: Vec<CardCount>,
    /// Its record at the start. A game that was imagined has none.
    start: Option<Arc<Record>>,
    actions: Vec<(Seat, Action)>,
}

impl Game {
    /// On the board of `text`, or else on a shuffled one. `rules` is a [`RuleChoice`].
    pub fn new(text: Option<&str>, rules: &str, seed: Seed) -> Result<Self, Error> {
        let (boards, rules) = options::<RuleChoice>(rules)?.boards(text)?;
        Self::of(Record::new(boards.board(seed), rules, seed))
    }

    /// Goes on from a save.
    pub fn load(text: &str) -> Result<Self, Error> {
        Self::of(Record::from_json(text)?)
    }

    fn of(mut record: Record) -> Result<Self, Error> {
        let mut counts = vec![CardCount::default(); record.rules.players];
        let game = record.replay_by(|game, seat, action| apply(game, &mut counts, seat, action))?;
        let actions = std::mem::take(&mut record.actions);
        Ok(Self { game, counts, start: Some(record.into()), actions })
    }

    /// As every command reads it.
    pub fn save(&self) -> Result<String, Error> {
        let imagined = || Error::new("bad-save", "a resampled game has no history to save");
        let start = self.start.as_deref().ok_or_else(imagined)?;
        Ok(Record { actions: self.actions.clone(), ..start.clone() }.to_json())
    }

    /// The engine's game.
    pub fn inner(&self) -> &game::Game {
        &self.game
    }

    /// `seat` if it is in the game, or else the one that must act.
    pub fn seat(&self, seat: Option<Seat>) -> Result<Seat, Refusal> {
        let seat = seat
            .or(self.game.next_to_act())
            .ok_or_else(|| refusal!(OutOfTurn, "the game is over"))?;
        require!(seat < self.counts.len(), Unknown, "there is no seat {seat}; they count from 0");
        Ok(seat)
    }

    /// Makes a move. A refused one changes nothing.
    pub fn step(&mut self, seat: Option<Seat>, action: Action) -> Result<(), Refusal> {
        let seat = self.seat(seat)?;
        self.game.check(seat, action)?;
        let secret = self.start.as_ref().and_then(|start| start.secret.as_ref());
        self.game.draw_from(secret, self.actions.len());
        apply(&mut self.game, &mut self.counts, seat, action)?;
        self.actions.push((seat, action));
        Ok(())
    }

    /// What one of our bots would do for the seat that must act.
    pub fn suggest(&self, bot: Kind, seed: Seed) -> Result<Action, Refusal> {
        let seat = self.seat(None)?;
        let (view, seed) = (self.game.view(seat), seed_of_seat(seed, seat));
        // A bot that is made for one move must still know what it has offered in this turn.
        let this_turn = self.actions.iter().rev().take_while(|(_, action)| *action != Action::End);
        let earlier = Vec::from_iter(this_turn.filter(|it| it.0 == seat).map(|it| it.1));
        Ok(match bot {
            Kind::Random => bot.bot(seed.child(self.actions.len() as u64)).act(view),
            Kind::Standard => Standard::recalling(seed, view, earlier.into_iter().rev()).act(view),
            Kind::Expert => {
                let mut expert = Expert::new(seed).counting(self.counts[seat].clone());
                expert.recall(view, earlier.into_iter().rev());
                expert.act(view)
            }
        })
    }

    /// A game that `seat` could not tell from this one, with all that it can't see drawn afresh.
    pub fn resample(&self, seat: Seat, seed: Seed) -> Self {
        let mut counts = self.counts.clone();
        let game = counts[seat].imagine(self.game.view(seat), &mut Rng::new(seed));
        let own = counts[seat].clone();
        // What the others have counted would tell of their hands.
        counts.fill(own);
        let turn = self.actions.iter().rposition(|it| it.1 == Action::End).map_or(0, |end| end + 1);
        Self { game, counts, start: None, actions: self.actions[turn..].into() }
    }

    /// What `seat` sees, or else an onlooker, in JSON.
    pub fn view(&self, seat: Option<Seat>) -> Result<String, Refusal> {
        let seat = seat.map(|_| self.seat(seat)).transpose()?;
        Ok(json(&Position::of(seat.map_or(self.game.public_view(), |seat| self.game.view(seat)))))
    }

    /// Its picture. `look` is a [`Look`].
    pub fn svg(&self, look: &str) -> Result<String, Error> {
        let (board, key) = (self.game.board(), self.game.board().to_string());
        let players = self.start.as_ref().map_or(&[][..], |start| &start.players);
        Ok(options::<Look>(look)?.apply(scene::game(&self.game, players), board, &read(&key)).svg())
    }
}

fn apply(
    game: &mut game::Game,
    counts: &mut [CardCount],
    seat: Seat,
    action: Action,
) -> Result<(), Refusal> {
    let rules = *game.rules();
    game.apply_with(seat, action, |event| {
        counts
            .iter_mut()
            .enumerate()
            .for_each(|(seat, count)| count.count(event.seen_by(Some(seat)), &rules));
    })
}

/// A bot that is a function of a [`Game`]. It gets one that is resampled for its seat, so it can
/// search freely and can't peek.
pub struct Outsider<F> {
    decide: F,
    count: CardCount,
    rng: Rng,
    /// Its own, since it last ended a turn.
    actions: Vec<(Seat, Action)>,
}

impl<F: FnMut(Game) -> Result<Action, Refusal>> Outsider<F> {
    /// For one seat of one game.
    pub fn new(seed: Seed, decide: F) -> Self {
        Self { decide, count: CardCount::default(), rng: Rng::new(seed), actions: Vec::new() }
    }
}

impl<F: FnMut(Game) -> Result<Action, Refusal>> Bot for Outsider<F> {
    fn act(&mut self, view: View<'_>) -> Action {
        self.try_act(view).unwrap_or(Action::End)
    }

    fn try_act(&mut self, view: View<'_>) -> Result<Action, Refusal> {
        let game = self.count.imagine(view, &mut self.rng);
        let counts = vec![self.count.clone(); game.rules().players];
        let game = Game { game, counts, start: None, actions: self.actions.clone() };
        let action = (self.decide)(game)?;
        match action {
            Action::End => self.actions.clear(),
            _ => self.actions.push((view.seat(), action)),
        }
        Ok(action)
    }

    fn is_observant(&self) -> bool {
        true
    }

    fn observe(&mut self, event: Event) {
        self.count.note(event);
    }
}
