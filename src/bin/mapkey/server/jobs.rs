//! Playtests and searches. Each streams JSON lines: its progress, then its result or its error.
//!
//! Jobs take short turns in a few lanes, so a small one is done soon however many large ones run.

use std::convert::Infallible;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use mapkey::Seed;
use mapkey::app::builder::{JobLine, Refusal, RefusalKind, Reply, Request, Route};
use mapkey::playtest::Progress;
use tokio::runtime::Handle;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};
use tokio_stream::StreamExt;
use tokio_stream::wrappers::ReceiverStream;

use super::bounds::Bounds;
use super::clients::Place;
use super::memory::Held;
use super::refusal::{Refused, when_free};

const BETWEEN_REPORTS: Duration = Duration::from_millis(100);

pub struct Jobs {
    places: Arc<Semaphore>,
    lanes: Arc<Semaphore>,
    bounds: Bounds,
}

impl Jobs {
    pub fn new(bounds: Bounds) -> Self {
        let [places, lanes] =
            [bounds.jobs, bounds.lanes].map(|count| Arc::new(Semaphore::new(count)));
        Self { places, lanes, bounds }
    }

    /// The job ends when nobody reads its stream any more.
    pub async fn start(
        &self,
        route: Route,
        body: Held,
        fresh: Seed,
        share: Place,
    ) -> Result<Response, Refused> {
        let request = Request::parse(route, body.as_ref())?;
        let place = when_free(&self.places, 1, self.bounds.queue_wait).await?;
        let (sender, receiver) = mpsc::channel(4);
        let job = Job {
            lines: sender,
            lanes: self.lanes.clone(),
            runtime: Handle::current(),
            began: Instant::now(),
            bounds: self.bounds,
        };
        tokio::task::spawn_blocking(move || {
            let end = job.run(request, fresh);
            drop((place, share));
            let _ = job.lines.blocking_send(JobLine::End(end));
        });
        let lines = ReceiverStream::new(receiver).map(move |line| {
            // The result is about as large as the request, whose room it keeps until it is sent.
            let _room = &body;
            Ok::<_, Infallible>(format!("{line}\n"))
        });
        let media_type = [(header::CONTENT_TYPE, "application/x-ndjson")];
        Ok((media_type, Body::from_stream(lines)).into_response())
    }
}

struct Job {
    lines: mpsc::Sender<JobLine>,
    lanes: Arc<Semaphore>,
    runtime: Handle,
    began: Instant,
    bounds: Bounds,
}

struct Turn {
    lane: Option<OwnedSemaphorePermit>,
    began: Instant,
    last_report: Instant,
}

impl Job {
    fn run(&self, request: Request, fresh: Seed) -> Result<Reply, Refusal> {
        // In a shared pool, the threads of a job that waits its turn would be lost to the others.
        let pool = rayon::ThreadPoolBuilder::new().build();
        let pool = pool.map_err(|error| RefusalKind::Busy.because(error))?;
        let lane = self.next_lane();
        let turn = Mutex::new(Turn { lane, began: Instant::now(), last_report: self.began });
        // While one thread waits for the next turn, the lock stops the others.
        let watcher = |progress| {
            self.watch(&mut turn.lock().unwrap_or_else(PoisonError::into_inner), progress)
        };
        pool.install(|| request.job(fresh).watch(watcher)).map_err(|refusal| match refusal.kind {
            RefusalKind::Cancelled => RefusalKind::OverLimit.because(format_args!(
                "it took over {} minutes; the command line has no such limit",
                self.bounds.job_life.as_secs() / 60
            )),
            _ => refusal,
        })
    }

    /// Lanes go to jobs in the order of their asking.
    fn next_lane(&self) -> Option<OwnedSemaphorePermit> {
        self.runtime.block_on(self.lanes.clone().acquire_owned()).ok()
    }

    fn watch(&self, turn: &mut Turn, progress: Progress) -> ControlFlow<()> {
        if self.lines.is_closed() || self.began.elapsed() > self.bounds.job_life {
            return ControlFlow::Break(());
        }
        if progress.games > 0 && turn.last_report.elapsed() >= BETWEEN_REPORTS {
            turn.last_report = Instant::now();
            let _ = self.lines.try_send(JobLine::Progress(progress));
        }
        if turn.began.elapsed() >= self.bounds.job_turn {
            drop(turn.lane.take());
            turn.lane = self.next_lane();
            turn.began = Instant::now();
        }
        ControlFlow::Continue(())
    }
}
