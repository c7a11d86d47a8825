//! The game with its record and its bots.

use std::fmt::Write;

use mapkey::Colour;
use mapkey::bots::{Bot, Kind};
use mapkey::game::{Action, Deed, Game, Phase, Record, Refusal, Seat, View};

use super::places;

pub struct Table {
    pub game: Game,
    pub record: Record,
    /// The person whose secrets the log shows: the one who moved last.
    pub reader: Option<Seat>,
    /// The roll, if that was the last move.
    pub fresh_roll: Option<u8>,
    bots: Vec<Box<dyn Bot>>,
    /// Who declines every offer until their own turn.
    muted: Vec<Seat>,
}

impl Table {
    pub fn new(record: Record, game: Game) -> Self {
        let mut table = Self {
            game,
            reader: None,
            fresh_roll: None,
            bots: bots_for(&record),
            muted: Vec::new(),
            record,
        };
        table.reader = table.sole_person();
        table
    }

    /// What the person at the keyboard may see. Between turns, no seat is asked.
    pub fn view(&self, asked: Option<Seat>) -> View<'_> {
        asked.or(self.reader).map_or(self.game.table(), |seat| self.game.view(seat))
    }

    pub fn is_bot(&self, seat: Seat) -> bool {
        self.record.bots.contains(&seat)
    }

    pub fn people(&self) -> impl Iterator<Item = Seat> {
        (0..self.record.rules.players).filter(|&seat| !self.is_bot(seat))
    }

    pub fn has_people(&self) -> bool {
        self.people().next().is_some()
    }

    fn sole_person(&self) -> Option<Seat> {
        self.people().next().filter(|_| self.people().count() == 1)
    }

    pub fn hand_to_bot(&mut self, seat: Seat) {
        self.record.seat_bots([&self.record.bots[..], &[seat]].concat());
        self.reader = self.sole_person();
    }

    pub fn mute_offers(&mut self, seat: Seat) {
        self.muted.push(seat);
    }

    /// The move of a bot, or of a person who has no choice worth asking about.
    pub fn unasked_action(&mut self, seat: Seat) -> Option<Action> {
        let view = self.game.view(seat);
        if self.is_bot(seat) {
            return Some(self.bots[seat].act(view));
        }
        self.muted.retain(|&muted| muted != view.current());
        let is_muted = view.phase() == Phase::Offer && self.muted.contains(&seat);
        is_muted.then_some(Action::Decline).or_else(|| forced(view))
    }

    /// Makes all the moves or none, and gives their lines of the log.
    pub fn apply(&mut self, seat: Seat, actions: &[Action]) -> Result<String, Refusal> {
        let (mut game, mut events) = (self.game.clone(), Vec::new());
        for &action in actions {
            game.apply_with(seat, action, |event| events.push(event))?;
        }
        self.game = game;
        self.record.actions.extend(actions.iter().map(|&action| (seat, action)));

        self.fresh_roll = events.iter().find_map(|event| match event.deed {
            Deed::Rolled(sum) => Some(sum),
            _ => None,
        });
        let mut log = String::new();
        for event in events {
            let event = if self.has_people() { event.seen_by(self.reader) } else { event };
            let _ = match event.deed {
                Deed::MovedRobber(hex) => {
                    writeln!(log, "{event}: {}", places::tile(self.game.board(), hex))
                }
                _ => writeln!(log, "{event}"),
            };
        }
        Ok(log)
    }

    /// Goes back to before the last move that a person chose, and says so.
    pub fn undo(&mut self) -> Result<String, String> {
        let (mut game, mut last_choice) = (self.game.rematch(self.record.seed), None);
        for (index, &(seat, action)) in self.record.actions.iter().enumerate() {
            if !self.is_bot(seat) && forced(game.view(seat)).is_none() {
                last_choice = Some((index, seat, game.clone()));
            }
            game.apply(seat, action).map_err(|refusal| refusal.to_string())?;
        }
        let (index, seat, before) =
            last_choice.ok_or("nobody at this table has made a move to undo")?;
        self.record.actions.truncate(index);
        (self.game, self.bots) = (before, bots_for(&self.record));
        self.muted.clear();
        self.fresh_roll = None;
        Ok(format!(
            "Undid {}'s last move, and all that followed. It is turn {}.",
            Colour::of_seat(seat),
            self.game.turn()
        ))
    }
}

/// One for every seat, ready for a person who leaves.
fn bots_for(record: &Record) -> Vec<Box<dyn Bot>> {
    let bot = |seat| Kind::Standard.bot(record.seed.child(100 + seat));
    (0..record.rules.players as u64).map(bot).collect()
}

/// The only move, unless making it is part of the fun or a chance to look round.
fn forced(view: View<'_>) -> Option<Action> {
    let is_chore = matches!(view.phase(), Phase::Steal | Phase::SpecialBuild | Phase::Offer);
    match is_chore.then(|| view.legal_actions())?.as_slice() {
        &[only] => Some(only),
        _ => None,
    }
}
