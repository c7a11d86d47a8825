//! Playing many games on a board, to see whether it is playable and whom it favours.
//!
//! Games are played on rayon's current pool, and the result is the same whatever its size.
//!
//! ```
//! use mapkey::Board;
//! use mapkey::game::Rules;
//! use mapkey::playtest::Playtest;
//!
//! let report = Playtest::new(&Board::base(), Rules::default()).games(200).run(1.into())?;
//! assert_eq!(report.seats.iter().map(|seat| seat.wins).sum::<usize>(), report.finished);
//! println!("{}", report.summary());
//! # Ok::<(), mapkey::playtest::PlaytestError>(())
//! ```

mod fair;
mod report;
mod table;
mod tally;
mod verdict;

use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use crate::board::{Board, Colour};
use crate::bots::{Bot, Kind};
use crate::game::{Game, Refusal, Rules, Seat};
use crate::rng::Seed;
pub use fair::{Fair, FairSearch};
pub use report::{Demand, Opening, Report, SeatShare, Unfinished, WinningPoints};
use tally::Tally;
pub use verdict::Verdict;

/// The turns after which a game counts as unfinished, unless a playtest is told otherwise.
pub const DEFAULT_TURNS: u32 = 1_000;
/// The games that a thread plays between two reports of progress.
const BATCH: usize = 25;

/// How far a playtest or a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The games played so far.
    pub games: usize,
    /// The games that are planned in all.
    pub planned: usize,
}

/// Why there is no report.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlaytestError {
    /// No game can be set up with this board and these rules.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The bot in this seat broke the rules, or never ended a turn.
    #[error("the bot that plays {colour} is at fault: {1}", colour = Colour::of_seat(*.0))]
    Bot(Seat, Refusal),
    /// The search has no board on which games finish.
    #[error("{0}")]
    Unplayable(String),
    /// The watcher asked to stop.
    #[error("it was cancelled")]
    Cancelled,
}

type BotMaker<'a> = dyn Fn(Seat, Seed) -> Box<dyn Bot> + Sync + 'a;
type Watcher<'a> = dyn Fn(Progress) -> ControlFlow<()> + Sync + 'a;

/// Many games on one board. By default, 2,000 among `standard` bots.
#[must_use]
pub struct Playtest<'a> {
    board: &'a Board,
    rules: Rules,
    games: usize,
    turns: u32,
    bots: Box<BotMaker<'a>>,
    watcher: Box<Watcher<'a>>,
}

impl<'a> Playtest<'a> {
    /// A playtest of `board` by `rules`.
    pub fn new(board: &'a Board, rules: Rules) -> Self {
        Self {
            board,
            rules,
            games: 2_000,
            turns: DEFAULT_TURNS,
            bots: Box::new(|_, seed| Kind::Standard.bot(seed)),
            watcher: Box::new(|_| ControlFlow::Continue(())),
        }
    }

    /// With this many games.
    pub fn games(self, games: usize) -> Self {
        Self { games, ..self }
    }

    /// With games given up after this many turns.
    pub fn turns(self, turns: u32) -> Self {
        Self { turns, ..self }
    }

    /// With other bots. `make` is called for each seat of each game, with a seed for that bot.
    pub fn bots(self, make: impl Fn(Seat, Seed) -> Box<dyn Bot> + Sync + 'a) -> Self {
        Self { bots: Box::new(make), ..self }
    }

    /// With a watcher, which is called often, from any thread, and may break the playtest off.
    pub fn watch(self, watcher: impl Fn(Progress) -> ControlFlow<()> + Sync + 'a) -> Self {
        Self { watcher: Box::new(watcher), ..self }
    }

    /// Plays the games.
    pub fn run(&self, seed: Seed) -> Result<Report, PlaytestError> {
        let meter = Meter::new(self.games, &*self.watcher);
        Ok(Report::new(self.board, &self.play(seed, 0..self.games, &meter)?))
    }

    /// Game number `i` depends on the seed and on `i` alone.
    fn play(
        &self,
        seed: Seed,
        games: Range<usize>,
        meter: &Meter<'_>,
    ) -> Result<Tally, PlaytestError> {
        let model = Game::new(self.board, self.rules, seed)?;
        let play_batch = |mut tally: Tally, batch: usize| {
            let first = games.start + batch * BATCH;
            let batch = first..games.end.min(first.saturating_add(BATCH));
            for number in batch.clone() {
                table::play(
                    &model,
                    seed.child(number as u64),
                    &*self.bots,
                    self.turns,
                    &mut tally,
                )?;
            }
            meter.advance(batch.len()).map(|()| tally)
        };
        let empty = || Tally::new(&model);
        let batches = (0..games.len().div_ceil(BATCH)).into_par_iter();
        batches.try_fold(empty, play_batch).try_reduce(empty, |sum, more| Ok(sum.plus(&more)))
    }
}

/// Counts the games of all threads for the watcher.
struct Meter<'a> {
    games: AtomicUsize,
    planned: usize,
    watcher: &'a Watcher<'a>,
}

impl<'a> Meter<'a> {
    fn new(planned: usize, watcher: &'a Watcher<'a>) -> Self {
        Self { games: AtomicUsize::new(0), planned, watcher }
    }

    fn advance(&self, more: usize) -> Result<(), PlaytestError> {
        let games = self.games.fetch_add(more, Ordering::Relaxed) + more;
        match (self.watcher)(Progress { games, planned: self.planned.max(games) }) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(PlaytestError::Cancelled),
        }
    }
}
