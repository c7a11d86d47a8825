//! The builder's requests and jobs.

use mapkey::app::builder::{self, JobLine, Refusal, RefusalKind, Request};
use mapkey::game::RuleSet;
use mapkey::playtest::{self, PlaytestError};
use mapkey::{shape, shuffle};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(getter_with_clone)]
pub struct Reply {
    pub media_type: String,
    pub body: Vec<u8>,
}

fn thrown(refusal: Refusal) -> String {
    serde_json::to_string(&refusal).unwrap_or_default()
}

fn read(route: &str, body: &[u8]) -> Result<Request, Refusal> {
    Request::parse(route.parse().map_err(|error| RefusalKind::BadRequest.because(error))?, body)
}

fn start() -> Result<builder::Reply, Refusal> {
    let players = RuleSet::default().players();
    let usual = shape::usual_board(players).map_err(|error| RefusalKind::Failed.because(error))?;
    let board = shuffle::filled(&usual, Default::default());
    builder::start(
        &format!("{}\n", board.map_err(|error| RefusalKind::Failed.because(error))?),
        players,
    )
}

#[wasm_bindgen]
pub fn answer(route: &str, body: &[u8], fresh: u32) -> Result<Reply, String> {
    let reply = match route {
        "start" => start(),
        _ => read(route, body).and_then(|request| request.job(u64::from(fresh).into()).run()),
    };
    let reply = reply.map_err(thrown)?;
    Ok(Reply { media_type: reply.media_type.into(), body: reply.body })
}

/// One worker's copy of a job.
#[wasm_bindgen]
pub struct Job {
    job: Option<playtest::Job<'static, Result<builder::Reply, Refusal>>>,
    results: Vec<Vec<u8>>,
}

#[wasm_bindgen]
impl Job {
    #[wasm_bindgen(constructor)]
    pub fn new(route: &str, body: &[u8], fresh: u32) -> Result<Job, String> {
        let job = read(route, body).map_err(thrown)?.job(u64::from(fresh).into());
        Ok(Self { job: Some(job), results: Vec::new() })
    }

    /// The job's last line, once it has ended.
    pub fn line(&self) -> Option<String> {
        let Some(playtest::Job::Done(end)) = &self.job else { return None };
        Some(JobLine::End(end.clone()).to_string())
    }

    /// How many batches it waits for, its games before and after them, and those that are planned.
    pub fn stage(&self) -> Vec<usize> {
        let Some(playtest::Job::Busy(batches)) = &self.job else { return Vec::new() };
        let [before, after] = [0, batches.count()].map(|done| batches.progress(done));
        vec![batches.count(), before.games, after.games, after.planned]
    }

    /// A batch that fails gives nothing, and ends the job.
    pub fn work(&mut self, batch: usize) -> Option<Vec<u8>> {
        let Some(playtest::Job::Busy(batches)) = &self.job else { return None };
        batches.work(batch).map_err(|error| self.go_on(Err(error))).ok()
    }

    /// Takes the result of the next batch.
    pub fn add(&mut self, result: Vec<u8>) {
        self.results.push(result);
    }

    /// Goes on with the results that were added.
    pub fn absorb(&mut self) {
        let results = std::mem::take(&mut self.results);
        self.go_on(Ok(results));
    }
}

impl Job {
    fn go_on(&mut self, results: Result<Vec<Vec<u8>>, PlaytestError>) {
        self.job = self.job.take().map(|job| match job {
            playtest::Job::Busy(batches) => batches.absorb(results),
            done => done,
        });
    }
}
