//! Many games on one board.

use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};
use std::sync::{Arc, Mutex, PoisonError};

use super::error::PlaytestError;
use super::good::{GoodTally, Venue};
use super::job::{Job, MOST_BATCHES, Queue};
use super::played::Played;
use super::report::Report;
use super::schedule::{Boards, Bots, Schedule};
use super::tallies::{Openers, Tallies};
use super::tally::Tally;
use super::verdict::Verdict;
use crate::base::rng::Seed;
use crate::map::board::Board;
use crate::map::shuffle::Shuffler;
use crate::play::bots::{Bot, Kind};
use crate::play::game::{Rules, Seat};
use crate::play::opening::Survey;

/// The turns after which a game counts as unfinished, unless a playtest is told otherwise.
pub const DEFAULT_TURNS: u32 = 1_000;

/// How often a playtest may go on for want of a verdict, by half its first games at a time.
const MOST_STEPS: u64 = 6;

type Reader<'a> = dyn FnMut(Played) -> ControlFlow<()> + Send + 'a;

/// Many games on one board. By default, 2,000 among `standard` bots.
#[must_use]
pub struct Playtest<'a> {
    schedule: Schedule<'a>,
    games: usize,
    tries_good_openings: bool,
    goes_on: bool,
    reader: Option<Mutex<Box<Reader<'a>>>>,
}

impl<'a> Playtest<'a> {
    /// A playtest of `board` by `rules`.
    pub fn new(board: &Board, rules: Rules) -> Self {
        Self::on(Boards::One(board.clone()), rules)
    }

    /// A playtest with a fresh board for each game, which judges a template.
    pub fn of_shuffles(shuffler: &'a Shuffler, rules: Rules) -> Self {
        Self::on(Boards::Fresh(shuffler), rules)
    }

    fn on(boards: Boards<'a>, rules: Rules) -> Self {
        let schedule = Schedule {
            boards,
            rules,
            turns: DEFAULT_TURNS,
            bots: Bots::All(Kind::Standard),
            rotates: false,
            has_open_hands: false,
            keeps_records: false,
        };
        Self { schedule, games: 2_000, tries_good_openings: false, goes_on: false, reader: None }
    }

    /// With this many games.
    pub fn games(self, games: usize) -> Self {
        Self { games, ..self }
    }

    /// With games given up after this many turns.
    pub fn turns(self, turns: u32) -> Self {
        Self { schedule: Schedule { turns, ..self.schedule }, ..self }
    }

    /// With one of our bots in every seat, which is quicker than [`Playtest::bots`].
    pub fn all(self, kind: Kind) -> Self {
        Self { schedule: Schedule { bots: Bots::All(kind), ..self.schedule }, ..self }
    }

    /// With other bots. `make` is called for each seat of each game, with a seed for that bot.
    pub fn bots(self, make: impl Fn(Seat, Seed) -> Box<dyn Bot> + Send + Sync + 'a) -> Self {
        Self { schedule: Schedule { bots: Bots::Made(Arc::new(make)), ..self.schedule }, ..self }
    }

    /// With each bot a seat further on in each game. [`Playtest::bots`] is then told the seat
    /// that a bot has in the first game, and [`Report::by_bot`] has their shares.
    pub fn rotate(self, rotates: bool) -> Self {
        Self { schedule: Schedule { rotates, ..self.schedule }, ..self }
    }

    /// With [open views](crate::game::Game::open_view) and unveiled events for the bots. Ours make
    /// no use of them.
    pub fn open_hands(self, has_open_hands: bool) -> Self {
        Self { schedule: Schedule { has_open_hands, ..self.schedule }, ..self }
    }

    /// With [`Played::record`] filled in.
    pub fn records(self, keeps_records: bool) -> Self {
        Self { schedule: Schedule { keeps_records, ..self.schedule }, ..self }
    }

    /// With as many games again in which every seat opens well, and with [`Report::reasons`].
    /// It does nothing unless [all](Playtest::all) the bots are `standard`.
    pub fn good_openings(self, tries_good_openings: bool) -> Self {
        Self { tries_good_openings, ..self }
    }

    /// With up to four times the games of each kind, while its verdict is inconclusive.
    /// It does nothing without [good openings](Playtest::good_openings).
    pub fn until_sure(self, goes_on: bool) -> Self {
        Self { goes_on, ..self }
    }

    /// With every casual game handed to `read`, in order. It may break the playtest off.
    pub fn each(self, read: impl FnMut(Played) -> ControlFlow<()> + Send + 'a) -> Self {
        Self { reader: Some(Mutex::new(Box::new(read))), ..self }
    }

    /// Plays the games.
    pub fn run(&self, seed: Seed) -> Result<Report, PlaytestError> {
        self.job(seed).run()
    }

    /// The games as a job, to watch or to share out.
    pub fn job(&self, seed: Seed) -> Job<'_, Result<Report, PlaytestError>> {
        Job::new(async move |queue| {
            queue.plan(self.work());
            self.report(seed, &queue).await
        })
    }

    /// In games.
    pub(crate) fn work(&self) -> usize {
        self.games.saturating_mul(1 + usize::from(self.is_thorough()))
    }

    fn is_thorough(&self) -> bool {
        self.tries_good_openings && matches!(self.schedule.bots, Bots::All(Kind::Standard))
    }

    pub(crate) async fn report<'q>(
        &self,
        seed: Seed,
        queue: &Queue<'q>,
    ) -> Result<Report, PlaytestError>
    where
        'a: 'q,
    {
        let (schedule, casual) = (&self.schedule, self.tally(seed, queue).await?);
        if !self.is_thorough() {
            return Ok(Report::new(&casual, schedule.rotates));
        }
        let model = schedule.model(seed)?;
        let (venue, board) = match schedule.boards {
            Boards::One(_) => (Venue::One(Survey::new(model.clone()).into()), Some(model.board())),
            Boards::Fresh(shuffler) => (Venue::Fresh(shuffler, schedule.rules.into()), None),
        };
        let play_well = |games, stage| {
            let seed = seed.child(u64::MAX - stage);
            GoodTally::play(venue.clone(), games, games, schedule.turns, seed, queue)
        };
        let mut tallies = Tallies { casual, good: play_well(self.games, 0).await? };
        let step = self.games.div_ceil(2);
        for stage in (1..=MOST_STEPS).filter(|_| self.goes_on) {
            let [casual, good] = [Openers::Casual, Openers::Good].map(|kind| tallies.verdict(kind));
            if [casual, good].contains(&Verdict::Uneven) {
                break;
            }
            if casual == Verdict::Inconclusive {
                let first = tallies.casual.games;
                let more = self.tally_of(first..first + step, seed, queue).await?;
                tallies.casual = tallies.casual.plus(&more);
            }
            if good == Verdict::Inconclusive {
                tallies.good = tallies.good.plus(&play_well(step, stage).await?);
            }
        }
        Ok(Report::thorough(&tallies, schedule.rotates, &schedule.rules, board))
    }

    /// Plays the casual games.
    pub(super) async fn tally<'q>(
        &self,
        seed: Seed,
        queue: &Queue<'q>,
    ) -> Result<Tally, PlaytestError>
    where
        'a: 'q,
    {
        self.tally_of(0..self.games, seed, queue).await
    }

    pub(super) async fn tally_of<'q>(
        &self,
        numbers: Range<usize>,
        seed: Seed,
        queue: &Queue<'q>,
    ) -> Result<Tally, PlaytestError>
    where
        'a: 'q,
    {
        let (model, size) = (self.schedule.model(seed)?, self.schedule.games_of_a_batch());
        let empty =
            if self.is_thorough() { Tally::with_profiles(&model) } else { Tally::new(&model) };
        let mut sum = empty.clone();
        for first in numbers.clone().step_by(size * MOST_BATCHES) {
            let games = (numbers.end - first).min(size * MOST_BATCHES);
            let rows = self.reader.as_ref().map(|_| Arc::new(Mutex::new(BTreeMap::new())));
            let (schedule, model, empty, kept) =
                (self.schedule.clone(), model.clone(), empty.clone(), rows.clone());
            let play = move |batch: usize| {
                let keep = kept
                    .as_ref()
                    .map(|rows| |row: Played| _ = locked(rows).insert(row.number, row));
                let numbers = first + batch * size..first + games.min((batch + 1) * size);
                schedule.play((&model, seed), numbers, empty.clone(), keep)
            };
            let tallies = queue.share(games.div_ceil(size), games, play).await;
            if let Some(rows) =
                rows.filter(|_| tallies.as_ref().err() != Some(&PlaytestError::Cancelled))
            {
                self.hand_over(std::mem::take(&mut *locked(&rows)).into_values())?;
            }
            sum = tallies?.iter().fold(sum, Tally::plus);
        }
        Ok(sum)
    }

    /// Up to the first game that was broken off. Other threads may have played later ones.
    fn hand_over(&self, rows: impl Iterator<Item = Played>) -> Result<(), PlaytestError> {
        let Some(mut read) = self.reader.as_ref().map(locked) else { return Ok(()) };
        for row in rows {
            let is_last = row.is_broken_off;
            let flow = read(row);
            if is_last {
                break;
            }
            flow.continue_value().ok_or(PlaytestError::Cancelled)?;
        }
        Ok(())
    }
}

fn locked<T>(mutex: &Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
