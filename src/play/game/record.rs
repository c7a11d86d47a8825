//! A game as its key, rules, seed and actions, from which it replays.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::action::Action;
use super::chance::Draw;
use super::colonist;
use super::seats::Seat;
use super::secret::Secret;
use super::state::Game;
use crate::base::object::{Object, brief, unwrapped};
use crate::base::refusal::Refusal;
use crate::base::rng::Seed;
use crate::map::board::{Board, Colour};
use crate::map::formats::colonist::Replay;
use crate::map::rules::Rules;

const VERSION: u64 = 4;
/// The last version that mapkey 0.1 wrote.
const OF_0_1: u64 = 3;

/// Who sat in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Player {
    /// What they were called.
    pub name: String,
    /// The colour of their pieces.
    pub colour: Colour,
}

/// A saved game. It holds every action, the bots' too, so it replays the same when they change.
///
/// ```
/// use mapkey::game::{Action, Record, Rules};
/// use mapkey::{Board, CornerId};
///
/// let mut record = Record::new(Board::base(), Rules::default(), 7.into());
/// record.actions.push((0, Action::Settlement(CornerId(12))));
/// let game = Record::from_json(&record.to_json())?.replay()?;
/// assert_eq!(game.points(0), 1);
/// # Ok::<(), mapkey::game::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The board.
    pub board: Board,
    /// The rule set.
    pub rules: Rules,
    /// The seed of the dice, the deck, thefts and the fog.
    pub seed: Seed,
    /// What decides them instead, in a game that was played online.
    pub secret: Option<Secret>,
    /// By seat. Without them, players go by [`Colour::of_seat`].
    pub players: Vec<Player>,
    /// The seats that bots were playing. A replay doesn't depend on it.
    pub bots: Vec<Seat>,
    /// Those of `bots` that took a person's place.
    pub stand_ins: Vec<Seat>,
    /// The name of each of `bots` that is one of ours, and not `standard`.
    pub bot_names: BTreeMap<Seat, String>,
    /// Who did what, in order.
    pub actions: Vec<(Seat, Action)>,
    /// The chance that the seed did not decide, by its action's place among them.
    pub draws: BTreeMap<usize, Draw>,
}

#[derive(Deserialize)]
#[serde(expecting = "a seat and its move")]
struct Step(Seat, Action, #[serde(default)] Option<Draw>);

/// Why a record can't be loaded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// It is not a record, or a part of it is unreadable.
    #[error("the save is damaged: {0}")]
    Damaged(String),
    /// It has this later version.
    #[error("the save has version {0}, and this mapkey reads up to {VERSION}; upgrade mapkey")]
    Later(u64),
    /// The action with this number, counted from 1, is unreadable or illegal.
    #[error("the save is damaged at step {0}: {1}")]
    Step(usize, String),
    /// The game has only this many turns.
    #[error("the game has no such turn: its last is {0}")]
    NoSuchTurn(u32),
    /// It is a replay of Colonist's that can't be followed.
    #[error("Colonist's replay can't be read: {0}")]
    Colonist(String),
}

impl Record {
    /// The record of a game that has not begun.
    pub fn new(board: Board, rules: Rules, seed: Seed) -> Self {
        Self {
            board,
            rules,
            seed,
            secret: None,
            players: Vec::new(),
            bots: Vec::new(),
            stand_ins: Vec::new(),
            bot_names: BTreeMap::new(),
            actions: Vec::new(),
            draws: BTreeMap::new(),
        }
    }

    /// Whether no person ever had a seat in the game.
    pub fn is_of_bots_alone(&self) -> bool {
        self.stand_ins.is_empty() && (0..self.rules.players).all(|seat| self.bots.contains(&seat))
    }

    /// Gives these seats to bots from here on, and the others to people.
    pub fn seat_bots(&mut self, bots: impl IntoIterator<Item = Seat>) {
        let old = std::mem::replace(&mut self.bots, bots.into_iter().collect());
        self.bots.sort();
        self.bot_names.retain(|seat, _| self.bots.contains(seat));
        let has_played = |seat: &Seat| self.actions.iter().any(|(mover, _)| mover == seat);
        let is_stand_in =
            |seat: &Seat| self.stand_ins.contains(seat) || !old.contains(seat) && has_played(seat);
        self.stand_ins = self.bots.iter().copied().filter(is_stand_in).collect();
    }

    /// The seats of people, with those for whom a bot stands in.
    pub fn people(&self) -> impl Iterator<Item = Seat> {
        (0..self.rules.players)
            .filter(|seat| !self.bots.contains(seat) || self.stand_ins.contains(seat))
    }

    /// Whether `text` is meant as a record, damaged or not, rather than as a board.
    pub fn is_record(text: &str) -> bool {
        unwrapped(text).starts_with('{')
            && ["\"actions\"", "\"rules\"", "\"mapkey\""].iter().all(|field| text.contains(field))
    }

    /// JSON with an action on each line.
    pub fn to_json(&self) -> String {
        let spelt = |(number, (seat, action))| match self.draws.get(&number) {
            Some(draw) => format!("\n    {}", json!((seat, action, draw))),
            None => format!("\n    {}", json!((seat, action))),
        };
        let actions = Vec::from_iter(self.actions.iter().copied().enumerate().map(spelt));
        let fields = [
            ("version", json!(VERSION)),
            ("mapkey", json!(self.board)),
            ("rules", json!(self.rules)),
            ("seed", json!(self.seed)),
            ("bots", json!(self.bots)),
        ];
        let secret = self.secret.map(|secret| ("secret", json!(secret)));
        let players = (!self.players.is_empty()).then(|| ("players", json!(self.players)));
        let stand_ins = (!self.stand_ins.is_empty()).then(|| ("stand_ins", json!(self.stand_ins)));
        let names = (!self.bot_names.is_empty()).then(|| ("bot_names", json!(self.bot_names)));
        let head: String = fields
            .iter()
            .chain(&secret)
            .chain(&players)
            .chain(&stand_ins)
            .chain(&names)
            .map(|(name, value)| format!("  \"{name}\": {value},\n"))
            .collect();
        format!("{{\n{head}  \"actions\": [{}\n  ]\n}}\n", actions.join(","))
    }

    /// Reads [`Record::to_json`], or a replay of Colonist's. Only [`Record::replay`] shows that the actions are legal.
    pub fn from_json(text: &str) -> Result<Self, RecordError> {
        if let Some(replay) = Replay::read(unwrapped(text)) {
            return replay
                .and_then(|it| colonist::game(&it))
                .map(Self::of_colonist)
                .map_err(RecordError::Colonist);
        }
        let mut fields = Object::parse(unwrapped(text))?;
        let version = match fields.take("version")? {
            version @ 1..=VERSION => version,
            0 => return Err(RecordError::Damaged("there is no version 0".into())),
            later => return Err(RecordError::Later(later)),
        };
        let (board, rules): (Board, Rules) = (fields.take("mapkey")?, fields.take("rules")?);
        let (mut actions, mut draws) = (Vec::new(), BTreeMap::new());
        for (number, step) in fields.take::<Vec<Value>>("actions")?.into_iter().enumerate() {
            let Step(seat, action, draw) = serde_json::from_value(step)
                .map_err(|error| RecordError::Step(number + 1, brief(&error)))?;
            actions.push((seat, action));
            draws.extend(draw.map(|draw| (number, draw)));
        }
        let record = Self {
            rules: if version <= OF_0_1 { rules.migrated_from_0_1(&board) } else { rules },
            board,
            seed: fields.take("seed")?,
            secret: fields.optional("secret")?,
            players: fields.optional("players")?.unwrap_or_default(),
            bots: fields.optional("bots")?.unwrap_or_default(),
            stand_ins: fields.optional("stand_ins")?.unwrap_or_default(),
            bot_names: fields.optional("bot_names")?.unwrap_or_default(),
            actions,
            draws,
        };
        record.check_seats().map(|()| record).map_err(RecordError::Damaged)
    }

    fn of_colonist(
        colonist::Followed { start, names, actions, draws }: colonist::Followed,
    ) -> Self {
        let player = |(seat, name)| Player { name, colour: Colour::of_seat(seat) };
        let players = names.into_iter().enumerate().map(player).collect();
        Self {
            players,
            actions,
            draws,
            ..Self::new(start.board().clone(), *start.rules(), 0.into())
        }
    }

    fn check_seats(&self) -> Result<(), String> {
        let colours = BTreeSet::from_iter(self.players.iter().map(|player| player.colour));
        let is_whole = [self.players.len(), colours.len()] == [self.rules.players; 2];
        match self.bots.iter().find(|&&seat| seat >= self.rules.players) {
            Some(seat) => Err(format!("in `bots`, there is no seat {seat}")),
            None if is_whole || self.players.is_empty() => Ok(()),
            None => {
                Err("`players` must have one for each seat, each in a colour of their own".into())
            }
        }
    }

    /// The game after every action, each of which is checked.
    pub fn replay(&self) -> Result<Game, RecordError> {
        self.replay_by(Game::apply)
    }

    /// The game after so many turns; 0 is after set-up.
    pub fn replay_to(&self, turns: u32) -> Result<Game, RecordError> {
        self.until_turn(turns)?.replay()
    }

    /// The record of the first so many turns; 0 is set-up.
    pub fn until_turn(&self, turns: u32) -> Result<Self, RecordError> {
        let mut steps = 0;
        let end = self.replay_by(|game, seat, action| {
            steps += usize::from(game.turn() <= turns);
            game.apply(seat, action)
        })?;
        match end.turn() {
            last if last < turns => Err(RecordError::NoSuchTurn(last)),
            _ => Ok(self.until_step(steps)),
        }
    }

    /// The record of the first so many actions.
    #[must_use]
    pub fn until_step(&self, steps: usize) -> Self {
        let mut record = self.clone();
        record.actions.truncate(steps);
        record.draws.split_off(&steps);
        record
    }

    /// Has `apply` make each move.
    pub(crate) fn replay_by(
        &self,
        mut apply: impl FnMut(&mut Game, Seat, Action) -> Result<(), Refusal>,
    ) -> Result<Game, RecordError> {
        let mut game = Game::with_rules(&self.board, self.rules, self.seed)?;
        game.colours.iter_mut().zip(&self.players).for_each(|(own, player)| *own = player.colour);
        for (&(seat, action), number) in self.actions.iter().zip(1..) {
            game.draw_from(self.secret.as_ref(), number - 1);
            let given =
                self.draws.get(&(number - 1)).map_or(Ok(()), |&draw| game.give(action, draw));
            given.and_then(|()| apply(&mut game, seat, action)).map_err(|refusal| {
                RecordError::Step(
                    number,
                    format!("{} is refused: {refusal}", json!((seat, action))),
                )
            })?;
        }
        Ok(game)
    }
}

impl From<Refusal> for RecordError {
    fn from(refusal: Refusal) -> Self {
        Self::Damaged(refusal.to_string())
    }
}
