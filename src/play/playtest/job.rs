//! Long work as a value, which hands out batches and absorbs their results.
//!
//! The work itself is an `async fn` that waits on its [`Queue`], so it reads from top to bottom.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::task::{Context, Poll, Waker};

use rayon::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::error::PlaytestError;

/// The most batches of one stage, whose results are all held at once.
pub(super) const MOST_BATCHES: usize = 256;

type Results = Result<Vec<Vec<u8>>, PlaytestError>;

/// How far a job has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The games played so far. A search counts its other work as so many games too.
    pub games: usize,
    /// The games that are planned in all.
    pub planned: usize,
}

/// A playtest or a search. Its result doesn't depend on who does the batches, or in what order.
///
/// [`Job::run`] does them on rayon's current pool. Workers that share no memory each make the same
/// job, do some of its batches, and all absorb every result:
///
/// ```
/// use mapkey::playtest::{Job, Playtest};
///
/// let board = mapkey::Board::base();
/// let playtest = Playtest::new(&board, Default::default()).games(100);
/// let mut job = playtest.job(1.into());
/// while let Job::Busy(batches) = job {
///     let results = (0..batches.count()).map(|batch| batches.work(batch)).collect();
///     job = batches.absorb(results);
/// }
/// assert_eq!(job.run(), playtest.run(1.into()));
/// ```
#[must_use]
pub enum Job<'a, T> {
    /// It waits for these.
    Busy(Batches<'a, T>),
    /// It has this result.
    Done(T),
}

/// The work that a job waits for. It may be none, where the job only lets itself be stopped.
pub struct Batches<'a, T> {
    stage: Stage<'a>,
    queue: Queue<'a>,
    rest: Pin<Box<dyn Future<Output = T> + 'a>>,
}

struct Stage<'a> {
    count: usize,
    before: Progress,
    games: usize,
    work: Box<dyn Fn(usize) -> Result<Vec<u8>, PlaytestError> + Sync + 'a>,
}

impl<'a, T> Job<'a, T> {
    pub(crate) fn new<F: Future<Output = T> + 'a>(work: impl FnOnce(Queue<'a>) -> F) -> Self {
        let queue = Queue::default();
        Self::resume(Box::pin(work(queue.clone())), queue)
    }

    fn resume(mut rest: Pin<Box<dyn Future<Output = T> + 'a>>, queue: Queue<'a>) -> Self {
        loop {
            if let Poll::Ready(end) = rest.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                return Self::Done(end);
            }
            let stage = queue.0.borrow_mut().stage.take();
            if let Some(stage) = stage {
                return Self::Busy(Batches { stage, queue, rest });
            }
        }
    }

    /// Does all of it.
    pub fn run(self) -> T {
        self.watch(|_| ControlFlow::Continue(()))
    }

    /// As [`Job::run`]. The watcher is called often, from any thread, and may break the job off.
    pub fn watch(mut self, watcher: impl Fn(Progress) -> ControlFlow<()> + Sync) -> T {
        loop {
            self = match self {
                Self::Done(end) => return end,
                Self::Busy(batches) => {
                    let results = batches.stage.on_threads(&watcher);
                    batches.absorb(results)
                }
            }
        }
    }
}

impl<'a, T> Batches<'a, T> {
    /// How many there are.
    pub fn count(&self) -> usize {
        self.stage.count
    }

    /// Does one, counted from 0.
    pub fn work(&self, batch: usize) -> Result<Vec<u8>, PlaytestError> {
        (self.stage.work)(batch.min(self.count().saturating_sub(1)))
    }

    /// The job's progress once so many are `done`.
    pub fn progress(&self, done: usize) -> Progress {
        self.stage.progress(done)
    }

    /// Goes on with all their results, in order, or with the error of one.
    pub fn absorb(self, results: Results) -> Job<'a, T> {
        self.queue.0.borrow_mut().results = Some(results);
        Job::resume(self.rest, self.queue)
    }
}

impl Stage<'_> {
    fn progress(&self, done: usize) -> Progress {
        let games = self.before.games + self.games * done / self.count.max(1);
        Progress { games, planned: self.before.planned.max(games) }
    }

    fn on_threads(&self, watcher: &(impl Fn(Progress) -> ControlFlow<()> + Sync)) -> Results {
        let (done, first_failure) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
        let report = |done| watcher(self.progress(done)).continue_value();
        report(0).ok_or(PlaytestError::Cancelled)?;
        let work = |batch: usize| {
            // Those before a failure are still done, so that it is the same on any threads.
            if batch > first_failure.load(Ordering::Relaxed) {
                return None;
            }
            let result = (self.work)(batch);
            if report(done.fetch_add(1, Ordering::Relaxed) + 1).is_none() {
                first_failure.store(0, Ordering::Relaxed);
                return Some(Err(PlaytestError::Cancelled));
            }
            Some(result.inspect_err(|_| _ = first_failure.fetch_min(batch, Ordering::Relaxed)))
        };
        let results: Vec<_> = (0..self.count).into_par_iter().with_max_len(1).map(work).collect();
        results.into_iter().flatten().collect()
    }
}

/// Where a job leaves its batches, and finds their results.
#[derive(Clone, Default)]
pub(crate) struct Queue<'a>(Rc<RefCell<Shared<'a>>>);

#[derive(Default)]
struct Shared<'a> {
    stage: Option<Stage<'a>>,
    results: Option<Results>,
    progress: Progress,
    repeats: usize,
}

impl<'a> Queue<'a> {
    /// Expects so many more games than have been played.
    pub fn plan(&self, games: usize) {
        let Shared { progress, repeats, .. } = &mut *self.0.borrow_mut();
        progress.planned = progress.games.saturating_add(games.saturating_mul(1 + *repeats));
    }

    /// The same, unless more are expected already.
    pub fn plan_at_least(&self, games: usize) {
        let planned = self.0.borrow().progress.planned;
        self.plan(games);
        let progress = &mut self.0.borrow_mut().progress;
        progress.planned = progress.planned.max(planned);
    }

    /// Expects whatever is planned from now on so many times again.
    pub fn repeat(&self, repeats: usize) {
        self.0.borrow_mut().repeats = repeats;
    }

    /// Has `count` batches done, which come to so many `games` in all.
    pub async fn share<R: Serialize + DeserializeOwned>(
        &self,
        count: usize,
        games: usize,
        work: impl Fn(usize) -> Result<R, PlaytestError> + Sync + 'a,
    ) -> Result<Vec<R>, PlaytestError> {
        let lost = |error| PlaytestError::Unplayable(format!("a batch's result is lost: {error}"));
        let work = Box::new(move |batch| postcard::to_stdvec(&work(batch)?).map_err(lost));
        let before = self.0.borrow().progress;
        self.0.borrow_mut().stage = Some(Stage { count, before, games, work });
        let results = || self.0.borrow_mut().results.take().map_or(Poll::Pending, Poll::Ready);
        let results = std::future::poll_fn(|_| results()).await?;
        self.0.borrow_mut().progress.games += games;
        results.iter().map(|bytes| postcard::from_bytes(bytes).map_err(lost)).collect()
    }

    /// Lets the job be stopped, between steps that play no games.
    pub async fn pause(&self) -> Result<(), PlaytestError> {
        self.share(0, 0, |_| Ok(())).await.map(drop)
    }
}
