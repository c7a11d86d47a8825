//! What is to be learnt: the boards, the rules and the opponents.

use std::sync::Arc;

use super::encoding::Encoding;
use crate::base::refusal::{Refusal, require};
use crate::base::rng::Seed;
use crate::base::setters::setters;
use crate::map::board::{Board, Template, Terrain};
use crate::map::shuffle::Shuffler;
use crate::play::bots::Kind;
use crate::play::game::{Game, Rules};
use crate::play::playtest::DEFAULT_TURNS;

/// How a task's games are played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The bot in each seat, or `None` for a learner; empty for learners all round. Where there
    /// are bots, the seat that starts is drawn for each game.
    pub bots: Vec<Option<Kind>>,
    /// The turns after which a game is cut short.
    pub turns: u32,
    /// How many offers a learner may begin in a turn.
    pub offers: u32,
}

setters!(Options { bots: all(Option<Kind>), turns: (u32), offers: (u32) });

impl Default for Options {
    fn default() -> Self {
        Self { bots: Vec::new(), turns: DEFAULT_TURNS, offers: 2 }
    }
}

/// Games of one outline and one rule set, with their [`Encoding`]. Copies share it.
#[derive(Clone)]
pub struct Task(pub(super) Arc<Shared>);

pub(super) struct Shared {
    model: Game,
    shuffler: Option<Shuffler>,
    pub options: Options,
    pub encoding: Encoding,
}

impl Task {
    /// Every game is on `board`.
    pub fn new(board: &Board, rules: Rules, options: &Options) -> Result<Self, Refusal> {
        Self::like(Game::with_rules(board, rules, Seed::default())?, None, options)
    }

    /// Each game has a new board of `shuffler`, which was made of `template`.
    pub fn of_shuffles(
        template: &Template,
        shuffler: Shuffler,
        rules: Rules,
        options: &Options,
    ) -> Result<Self, Refusal> {
        let mut holes = template.slots().filter_map(|(_, slot)| slot.choices());
        require!(
            !holes.any(|hole| hole.allow(Terrain::Sea)),
            BadSetup,
            "a hole that may be land or sea changes the outline, which the encoding rests on; write `?` or `S` there"
        );
        let model = Game::with_rules(&shuffler.shuffle(Seed::default()), rules, Seed::default())?;
        Self::like(model, Some(shuffler), options)
    }

    fn like(model: Game, shuffler: Option<Shuffler>, options: &Options) -> Result<Self, Refusal> {
        let (Options { bots, turns, offers }, players) = (options, model.rules().players);
        require!(
            bots.is_empty() || bots.len() == players,
            BadSetup,
            "{} seats are named for {players} players",
            bots.len()
        );
        require!(
            bots.is_empty() || bots.contains(&None),
            BadSetup,
            "no seat is left for a learner"
        );
        require!((1..=100_000).contains(turns), OverLimit, "a game has 1 to 100,000 turns");
        require!(*offers <= 100, OverLimit, "a turn has at most 100 offers");
        let encoding = Encoding::new(&model, *turns, *offers);
        Ok(Self(Arc::new(Shared { model, shuffler, options: options.clone(), encoding })))
    }

    /// The layout of its observations and actions.
    pub fn encoding(&self) -> &Encoding {
        &self.0.encoding
    }

    /// What its games are played by.
    pub fn rules(&self) -> &Rules {
        self.0.model.rules()
    }

    pub(super) fn deal(&self, seed: Seed) -> Result<Game, Refusal> {
        match &self.0.shuffler {
            Some(shuffler) => Game::with_rules(&shuffler.shuffle(seed), *self.rules(), seed),
            None => Ok(self.0.model.rematch(seed)),
        }
    }
}
