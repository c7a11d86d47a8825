//! Shuffling the board of a text.

use serde::{Deserialize, Serialize};

use super::hints;
use super::players::{self, rules, usual_for};
use super::reading::read;
use super::refusal::{Refusal, RefusalKind};
use super::watcher::{Watcher, check_in};
use crate::board::Template;
use crate::edit;
use crate::game::RuleSet;
use crate::hex::Hex;
use crate::rng::Seed;
use crate::shape::usual_board;
use crate::shuffle::{Options, Shuffler};
use crate::tournament::{Dealt, Recipe, Series};

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct ShuffleRequest {
    text: String,
    #[serde(default)]
    options: Options,
    seed: Option<String>,
    /// For the search for a fair board, and for `resize`.
    players: Option<usize>,
    /// Whether one of the usual boards gives way to the usual one for the players.
    #[serde(default)]
    resize: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Shuffled {
    text: String,
    seed: String,
    /// The command line that makes this board again.
    command: String,
    /// Where the locked tiles are now.
    locked: Vec<Hex>,
    warnings: Vec<String>,
}

/// A shuffle that is ready to draw from.
pub(super) struct Planned {
    pub series: Series,
    pub players: usize,
    board: Template,
    locked: Vec<Hex>,
}

impl ShuffleRequest {
    pub fn answer(&self, fresh: Seed, watcher: Watcher<'_>) -> Result<Shuffled, Refusal> {
        Ok(self.first_board(fresh, false, watcher)?.0)
    }

    pub fn plan(&self, fresh: Seed, is_fair: bool) -> Result<Planned, Refusal> {
        let (mut board, mut options) =
            (read(&self.text)?.template()?.clone(), self.options.clone());
        let players =
            self.players.or(players::stated(&board)).unwrap_or(RuleSet::default().players());
        let all_moves = options.locked.is_empty() && options.only.is_empty();
        if self.resize
            && usual_for(&board).is_some_and(|suited| all_moves || !suited.contains(&players))
        {
            board = usual_board(players).map_err(|error| RefusalKind::OverLimit.because(error))?;
            (options.locked, options.only) = (Vec::new(), Vec::new());
        }
        // Scoring each of thousands of entrants would take minutes that nobody could cancel.
        options.optimize &= !is_fair;
        let series = Series {
            shuffler: Shuffler::plan(&board, &options)?,
            recipe: Recipe::new(&board, &options, players, is_fair.then_some(&[])),
            seed: self.seed.clone().unwrap_or_else(|| fresh.to_string()),
            fair: is_fair.then(|| rules(&board, self.players)).transpose()?,
        };
        Ok(Planned { series, players, board, locked: options.locked })
    }

    pub fn first_board(
        &self,
        fresh: Seed,
        is_fair: bool,
        watcher: Watcher<'_>,
    ) -> Result<(Shuffled, Dealt), Refusal> {
        let planned = self.plan(fresh, is_fair)?;
        check_in(watcher)?;
        let first = planned.series.boards(1, |_| watcher).next();
        let dealt =
            first.ok_or_else(|| RefusalKind::Failed.because("the shuffle gave no board"))??;
        // A frame may have brought sea that the key lacked.
        let corner = |board: &Template| board.land().next().map_or(Hex::default(), |(hex, _)| hex);
        let shift = corner(&dealt.board).minus(corner(&planned.board));
        let shuffled = Shuffled {
            text: edit::replace(&read(&self.text)?, &dealt.board),
            seed: planned.series.seed.clone(),
            command: planned.series.command(&dealt),
            locked: planned.locked.iter().map(|hex| hex.plus(shift)).collect(),
            warnings: planned.warnings(),
        };
        Ok((shuffled, dealt))
    }
}

impl Planned {
    pub fn warnings(&self) -> Vec<String> {
        let dropped = self.series.shuffler.dropped().iter().map(|unmet| {
            let lead = if unmet.is_excused { "" } else { "Dropped a rule: " };
            format!("{lead}{}.", hints::of_unmet(unmet))
        });
        dropped.collect()
    }
}
