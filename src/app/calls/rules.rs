//! What a game is played by, as a caller states it.

use serde::Deserialize;

use super::boards::{read, to_play};
use super::error::Error;
use crate::base::rng::Seed;
use crate::map::board::{Board, Template};
use crate::map::rules::{RuleSet, Rules};
use crate::map::shape::usual_for_shuffle;
use crate::map::shuffle::{Options, Shuffler};
use crate::play::rl;

/// It overrides what a map states.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RuleChoice {
    players: Option<usize>,
    rules: Option<RuleSet>,
}

/// The boards that games are played on.
pub(super) enum Boards {
    One(Board),
    Fresh(Template, Box<Shuffler>),
}

impl RuleChoice {
    fn stated(&self) -> Result<RuleSet, Error> {
        let mut stated = self.rules.clone().unwrap_or_default();
        self.players.into_iter().try_for_each(|players| stated.set("players", players))?;
        Ok(stated)
    }

    pub(super) fn with_players(&self, players: usize) -> Result<Self, Error> {
        match self.players.filter(|&stated| stated != players) {
            Some(stated) => {
                Err(Error::bad_option(format!("{players} seats are named for {stated} players")))
            }
            None => Ok(Self { players: Some(players), ..self.clone() }),
        }
    }

    pub(super) fn rules_for(&self, board: &Template) -> Result<Rules, Error> {
        Ok(self.stated()?.on(board.settings()).rules()?)
    }

    /// A template is filled afresh for each game. With no text, the usual board is shuffled.
    pub(super) fn boards(&self, text: Option<&str>) -> Result<(Boards, Rules), Error> {
        let template = match text {
            Some(text) => to_play(&read(text))?.clone(),
            None => usual_for_shuffle(self.stated()?.players(), None)?,
        };
        let rules = self.rules_for(&template)?;
        let boards = match template.to_board().filter(|_| text.is_some()) {
            Some(board) => Boards::One(board),
            None => {
                let shuffler = Shuffler::new(&template, &Options::default())?;
                Boards::Fresh(template, shuffler.into())
            }
        };
        Ok((boards, rules))
    }

    /// The task of learning to play on the board of `text`, or else on shuffles of the usual one.
    /// `seats` says whether `bots` names each seat, and not one learner and its opponents.
    pub fn task(
        &self,
        text: Option<&str>,
        mut options: rl::Options,
        seats: bool,
    ) -> Result<rl::Task, Error> {
        let own = if seats { self.with_players(options.bots.len())? } else { self.clone() };
        let (boards, rules) = own.boards(text)?;
        if let Some(&opponent) = options.bots.last().filter(|_| !seats) {
            options.bots.resize(rules.players, opponent);
        }
        Ok(match boards {
            Boards::One(board) => rl::Task::new(&board, rules, &options)?,
            Boards::Fresh(template, shuffler) => {
                rl::Task::of_shuffles(&template, *shuffler, rules, &options)?
            }
        })
    }
}

impl Boards {
    pub fn board(self, seed: Seed) -> Board {
        match self {
            Self::One(board) => board,
            Self::Fresh(_, shuffler) => shuffler.shuffle(seed),
        }
    }
}
