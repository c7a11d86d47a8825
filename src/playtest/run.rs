//! Many games, shared among threads.

use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::game::{Reporting, Trace, Trusting, play_from, play_out};
use super::good::{GoodTally, Venue};
use super::played::{Played, SeatResult};
use super::progress::{GameCounter, PlaytestError, Progress, Watcher};
use super::report::Report;
use super::stage::shared;
use super::tally::Tally;
use crate::board::Board;
use crate::bots::{Bot, Kind, Random, seed_of_seat};
use crate::game::{Action, Game, Record, Rules, Seat};
use crate::opening::Survey;
use crate::rng::Seed;
use crate::shuffle::Shuffler;

/// The turns after which a game counts as unfinished, unless a playtest is told otherwise.
pub const DEFAULT_TURNS: u32 = 1_000;
/// The games that a thread plays between two reports of progress.
const BATCH: usize = 25;
/// The games that wait to be handed over in order, with their records and without.
const MOST_WAITING: [usize; 2] = [128, 2_048];

type BotMaker<'a> = dyn Fn(Seat, Seed) -> Box<dyn Bot> + Sync + 'a;

enum Boards<'a> {
    One(&'a Board),
    Fresh(&'a Shuffler),
}

enum Bots<'a> {
    All(Kind),
    Made(Box<BotMaker<'a>>),
}

/// Many games on one board. By default, 2,000 among `standard` bots.
#[must_use]
pub struct Playtest<'a> {
    boards: Boards<'a>,
    rules: Rules,
    games: usize,
    turns: u32,
    bots: Bots<'a>,
    rotates: bool,
    has_open_hands: bool,
    keeps_records: bool,
    tries_good_openings: bool,
    watcher: Box<Watcher<'a>>,
}

/// A game as it was left.
struct Ended {
    game: Game,
    trace: Trace,
    record: Option<Record>,
    verdict: Result<(), PlaytestError>,
}

impl<'a> Playtest<'a> {
    /// A playtest of `board` by `rules`.
    pub fn new(board: &'a Board, rules: Rules) -> Self {
        Self::on(Boards::One(board), rules)
    }

    /// A playtest with a fresh board for each game, which judges a template.
    pub fn of_shuffles(shuffler: &'a Shuffler, rules: Rules) -> Self {
        Self::on(Boards::Fresh(shuffler), rules)
    }

    fn on(boards: Boards<'a>, rules: Rules) -> Self {
        Self {
            boards,
            rules,
            games: 2_000,
            turns: DEFAULT_TURNS,
            bots: Bots::All(Kind::Standard),
            rotates: false,
            has_open_hands: false,
            keeps_records: false,
            tries_good_openings: false,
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

    /// With one of our bots in every seat, which is quicker than [`Playtest::bots`].
    pub fn all(self, kind: Kind) -> Self {
        Self { bots: Bots::All(kind), ..self }
    }

    /// With other bots. `make` is called for each seat of each game, with a seed for that bot.
    pub fn bots(self, make: impl Fn(Seat, Seed) -> Box<dyn Bot> + Sync + 'a) -> Self {
        Self { bots: Bots::Made(Box::new(make)), ..self }
    }

    /// With each bot a seat further on in each game. [`Playtest::bots`] is then told the seat
    /// that a bot has in the first game, and [`Report::by_bot`] has their shares.
    pub fn rotate(self, rotates: bool) -> Self {
        Self { rotates, ..self }
    }

    /// With [`Game::open_view`]s and unveiled events for the bots. Ours make no use of them.
    pub fn open_hands(self, has_open_hands: bool) -> Self {
        Self { has_open_hands, ..self }
    }

    /// With [`Played::record`] filled in.
    pub fn records(self, keeps_records: bool) -> Self {
        Self { keeps_records, ..self }
    }

    /// With as many games again in which every seat opens well, and with [`Report::reasons`].
    /// It does nothing unless [all](Playtest::all) the bots are `standard`.
    pub fn good_openings(self, tries_good_openings: bool) -> Self {
        Self { tries_good_openings, ..self }
    }

    /// With a watcher, which is called often, from any thread, and may break the playtest off.
    pub fn watch(self, watcher: impl Fn(Progress) -> ControlFlow<()> + Sync + 'a) -> Self {
        Self { watcher: Box::new(watcher), ..self }
    }

    /// Plays the games.
    pub fn run(&self, seed: Seed) -> Result<Report, PlaytestError> {
        self.run_counted(seed, &self.counter())
    }

    pub(super) fn run_counted(
        &self,
        seed: Seed,
        counter: &GameCounter<'_>,
    ) -> Result<Report, PlaytestError> {
        self.report(&self.play(seed, 0..self.games, counter)?, seed, counter)
    }

    fn is_thorough(&self) -> bool {
        self.tries_good_openings && matches!(self.bots, Bots::All(Kind::Standard))
    }

    fn counter(&self) -> GameCounter<'_> {
        GameCounter::new(
            self.games.saturating_mul(1 + usize::from(self.is_thorough())),
            &*self.watcher,
        )
    }

    fn tally(&self, model: &Game) -> Tally {
        if self.is_thorough() { Tally::with_profiles(model) } else { Tally::new(model) }
    }

    /// Goes on to the good openings, if they are wanted.
    fn report(
        &self,
        casual: &Tally,
        seed: Seed,
        counter: &GameCounter<'_>,
    ) -> Result<Report, PlaytestError> {
        if !self.is_thorough() {
            return Ok(Report::new(casual, self.rotates));
        }
        let play = |venue: Venue<'_>| {
            GoodTally::play(&venue, self.games, self.turns, seed.child(u64::MAX), counter)
        };
        let (survey, fresh) = (Survey::new(self.model(seed)?), |seed| self.model(seed));
        let (good, board) = match self.boards {
            Boards::One(_) => (play(Venue::One(&survey))?, Some(survey.game.board())),
            Boards::Fresh(_) => (play(Venue::Fresh(&fresh))?, None),
        };
        Ok(Report::thorough(casual, &good, self.rotates, &self.rules, board))
    }

    /// As [`Playtest::run`], and hands `each` every casual game, in order. It may break the playtest off.
    pub fn run_with(
        &self,
        seed: Seed,
        mut each: impl FnMut(Played) -> ControlFlow<()>,
    ) -> Result<Report, PlaytestError> {
        let (model, counter) = (self.model(seed)?, self.counter());
        let (mut tally, first_failure) = (self.tally(&model), AtomicUsize::new(usize::MAX));
        let play = |number: usize| {
            // Games before a failure are still played, so that it is the same on any threads.
            (number < first_failure.load(Ordering::Relaxed)).then(|| {
                let mut ended = self.play_one(&model, seed, number)?;
                ended.verdict = ended.verdict.and_then(|()| counter.advance(1));
                if ended.verdict.is_err() {
                    first_failure.fetch_min(number, Ordering::Relaxed);
                }
                Ok::<_, PlaytestError>(ended)
            })
        };
        let waiting = MOST_WAITING[usize::from(!self.keeps_records)];
        for first in (0..self.games).step_by(waiting) {
            let numbers = first..self.games.min(first.saturating_add(waiting));
            let games: Vec<_> = numbers.clone().into_par_iter().map(play).collect();
            for (number, ended) in numbers.zip(games.into_iter().flatten()) {
                let mut ended = ended?;
                let flow = match ended.verdict {
                    Err(PlaytestError::Cancelled) => ControlFlow::Break(()),
                    _ => each(self.row(seed, number, &mut ended)),
                };
                ended.verdict?;
                flow.continue_value().ok_or(PlaytestError::Cancelled)?;
                tally.add(&ended.game, &ended.trace, self.turns, self.shift(number));
            }
        }
        self.report(&tally, seed, &counter)
    }

    pub(super) fn play(
        &self,
        seed: Seed,
        games: Range<usize>,
        counter: &GameCounter<'_>,
    ) -> Result<Tally, PlaytestError> {
        let model = self.model(seed)?;
        let play_batch = |mut tally: Tally, batch: usize| {
            let first = games.start + batch * BATCH;
            let batch = first..games.end.min(first.saturating_add(BATCH));
            for number in batch.clone() {
                let ended = self.play_one(&model, seed, number)?;
                ended.verdict?;
                tally.add(&ended.game, &ended.trace, self.turns, self.shift(number));
            }
            counter.advance(batch.len()).map(|()| tally)
        };
        let empty = || self.tally(&model);
        let tallies = shared(counter, |piece| {
            let batches =
                (0..games.len().div_ceil(BATCH)).into_par_iter().filter(|&it| piece.has(it));
            batches.try_fold(empty, play_batch).try_reduce(empty, |sum, more| Ok(sum.plus(&more)))
        })?;
        Ok(tallies.iter().fold(empty(), Tally::plus))
    }

    fn model(&self, seed: Seed) -> Result<Game, PlaytestError> {
        Ok(match self.boards {
            Boards::One(board) => Game::new(board, self.rules, seed),
            Boards::Fresh(shuffler) => Game::new(&shuffler.shuffle(seed), self.rules, seed),
        }?)
    }

    /// How many seats on from their own the bots sit in a game.
    fn shift(&self, number: usize) -> usize {
        if self.rotates { number % self.rules.players } else { 0 }
    }

    fn bot_in(&self, seat: Seat, number: usize) -> usize {
        (seat + self.rules.players - self.shift(number)) % self.rules.players
    }

    /// Game number `i` depends on the seed and on `i` alone.
    fn play_one(&self, model: &Game, seed: Seed, number: usize) -> Result<Ended, PlaytestError> {
        let (seed, mut trace) = (seed.child(number as u64), Trace::default());
        let mut game = match self.boards {
            Boards::One(_) => model.rematch(seed),
            Boards::Fresh(_) => self.model(seed)?,
        };
        let seeds = (0..self.rules.players).map(|seat| seed_of_seat(seed, seat));
        let mut record = None;
        let verdict = match &self.bots {
            Bots::All(Kind::Random) if !self.keeps_records => {
                let mut bots: Vec<_> = seeds.map(Random::new).map(Box::new).collect();
                play_out(&mut game, &mut bots, &mut Trusting, self.turns, &mut trace)
            }
            Bots::All(Kind::Standard) if !self.keeps_records => {
                play_from(&mut game, &[], seed, self.turns, &mut trace)
            }
            bots => {
                let make = |(seat, seed)| match bots {
                    Bots::All(kind) => kind.bot(seed),
                    Bots::Made(make) => make(self.bot_in(seat, number), seed),
                };
                let mut bots: Vec<_> = seeds.enumerate().map(make).collect();
                let mut referee = Reporting {
                    observers: (0..bots.len()).filter(|&seat| bots[seat].is_observant()).collect(),
                    has_open_hands: self.has_open_hands,
                    actions: self.keeps_records.then(Vec::new),
                };
                let verdict = play_out(&mut game, &mut bots, &mut referee, self.turns, &mut trace);
                (0..).zip(&mut bots).for_each(|(seat, bot)| bot.leave(referee.view(&game, seat)));
                record = referee.actions.map(|actions| self.record(&game, seed, actions));
                verdict
            }
        };
        Ok(Ended { game, trace, record, verdict })
    }

    fn record(&self, game: &Game, seed: Seed, actions: Vec<(Seat, Action)>) -> Record {
        let mut record = Record::new(self.board_of(game, seed), self.rules, seed);
        record.seat_bots(0..self.rules.players);
        record.actions = actions;
        record
    }

    /// With its ports, which a game by rules that have none leaves out.
    fn board_of(&self, game: &Game, seed: Seed) -> Board {
        match self.boards {
            Boards::One(board) => board.clone(),
            Boards::Fresh(_) if self.rules.ports => {
                game.table().layout().board_at_the_start().clone()
            }
            Boards::Fresh(shuffler) => shuffler.shuffle(seed),
        }
    }

    fn row(&self, seed: Seed, number: usize, ended: &mut Ended) -> Played {
        let (Ended { game, trace, .. }, seed) = (&*ended, seed.child(number as u64));
        let result = |seat| SeatResult {
            bot: self.bot_in(seat, number),
            opening: trace.openings.iter().filter(|own| own.0 == seat).map(|own| own.1).collect(),
            points: game.points(seat),
        };
        Played {
            number,
            seed,
            board: self.board_of(game, seed),
            outcome: game.outcome().filter(|_| game.turn() <= self.turns),
            turns: game.turn().min(self.turns),
            seats: (0..self.rules.players).map(result).collect(),
            is_broken_off: ended.verdict.is_err(),
            record: ended.record.take(),
        }
    }
}
