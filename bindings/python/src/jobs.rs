//! Long calls. They run on other threads, while this one shows progress and listens for Ctrl-C.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use mapkey::app::calls::{self, Outsider, Watcher};
use mapkey::bots::Bot;
use mapkey::game::{Refusal, RefusalKind};
use mapkey::playtest::Progress;
use pyo3::prelude::*;

use crate::boards::{Dealer, Warned, warned};
use crate::error::{Answer, bad_option};
use crate::game::{Action, Game};

pub const POLL: Duration = Duration::from_millis(50);

/// The first exception ends the job, and is then raised.
type Stop = Arc<OnceLock<PyErr>>;

/// How to run a job: the threads, or 0 for all, and a function to tell of progress.
#[derive(FromPyObject)]
pub struct Run<'py>(usize, Bound<'py, PyAny>);

impl Run<'_> {
    fn job<T: Send>(
        self,
        stop: &Stop,
        work: impl FnOnce(Watcher<'_>) -> Result<T, calls::Error> + Send,
    ) -> Answer<T> {
        let (Self(threads, show), progress) = (self, Mutex::new(Progress::default()));
        let py = show.py();
        // A pool that outlived the call would have no threads in a forked child.
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads.min(256))
            .build()
            .map_err(bad_option)?;
        let latest = || progress.lock().unwrap_or_else(PoisonError::into_inner);
        let watcher = |now| {
            *latest() = now;
            if stop.get().is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let (sender, mut results) = mpsc::channel();
        let result = pool.in_place_scope(|scope| {
            scope.spawn(|_| {
                let sender = sender;
                let _ = sender.send(work(&watcher));
            });
            loop {
                let results = &mut results;
                match py.detach(move || results.recv_timeout(POLL)) {
                    Err(RecvTimeoutError::Timeout) if stop.get().is_none() => {
                        let Progress { games, planned, .. } = *latest();
                        let told = py.check_signals().and_then(|()| show.call1((games, planned)));
                        told.err().into_iter().for_each(|error| _ = stop.set(error));
                    }
                    Err(RecvTimeoutError::Timeout) => {}
                    ended => return ended,
                }
            }
        });
        match stop.get() {
            Some(error) => Err(error.clone_ref(py).into()),
            None => Ok(result.map_err(bad_option)??),
        }
    }
}

/// `bots` has a function at the place of each of the caller's own.
#[pyfunction]
pub fn simulate(
    text: &str,
    options: &str,
    seed: &str,
    bots: Vec<Py<PyAny>>,
    run: Run<'_>,
) -> Answer<String> {
    let (stop, bots) = (Stop::default(), Arc::new(bots));
    let own = |place: usize, seed| -> Box<dyn Bot> {
        let (stop, bots) = (stop.clone(), bots.clone());
        Box::new(Outsider::new(seed, move |game| {
            let failed = || Refusal::new(RefusalKind::BotFailed, "it raised an exception");
            let bot = bots.get(place).filter(|_| stop.get().is_none()).ok_or_else(failed)?;
            let asked =
                Python::attach(|py| Ok(bot.call1(py, (Game(game),))?.extract::<Action>(py)?.0));
            asked.map_err(|error| _ = stop.set(error)).map_err(|()| failed())
        }))
    };
    run.job(&stop, |watcher| calls::simulate(text, options, seed.into(), &own, watcher))
}

#[pyfunction]
pub fn advise(text: &str, options: &str, seed: &str, run: Run<'_>) -> Answer<String> {
    run.job(&Stop::default(), |watcher| calls::advise(text, options, seed.into(), watcher))
}

#[pyfunction]
pub fn improve(text: &str, options: &str, seed: &str, run: Run<'_>) -> Answer<String> {
    run.job(&Stop::default(), |watcher| calls::improve(text, options, seed.into(), watcher))
}

#[pyfunction]
pub fn review(save: &str, seat: Option<usize>, seed: &str, run: Run<'_>) -> Answer<String> {
    run.job(&Stop::default(), |watcher| calls::review(save, seat, seed.into(), watcher))
}

#[pyfunction]
pub fn fair(dealer: &Dealer, rules: &str, seed: &str, run: Run<'_>) -> Answer<Warned> {
    run.job(&Stop::default(), |watcher| calls::fair(&dealer.0, rules, seed.into(), watcher))
        .map(warned)
}
