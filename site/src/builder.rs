//! The builder's requests, and its jobs in pieces.

use std::ops::ControlFlow;

use mapkey::builder::{self, JobLine, Refusal, RefusalKind, Request};
use mapkey::game::RuleSet;
use mapkey::playtest::Progress;
use mapkey::playtest::crew::{Run, Worker};
use mapkey::{shape, shuffle};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// The worker's script defines it.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(games: usize, planned: usize);
}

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
        _ => read(route, body).and_then(|request| {
            request.answer(u64::from(fresh).into(), &|_| ControlFlow::Continue(()))
        }),
    };
    let reply = reply.map_err(thrown)?;
    Ok(Reply { media_type: reply.media_type.into(), body: reply.body })
}

/// One worker's part in a job.
#[wasm_bindgen]
pub struct Job {
    request: Request,
    fresh: u32,
    worker: Worker,
}

/// It has either a piece for every worker to learn, or the job's last line.
#[wasm_bindgen(getter_with_clone)]
pub struct Turn {
    pub piece: Option<Vec<u8>>,
    pub line: Option<String>,
}

#[wasm_bindgen]
impl Job {
    #[wasm_bindgen(constructor)]
    pub fn new(route: &str, body: &[u8], fresh: u32, pieces: usize) -> Result<Job, String> {
        Ok(Self { request: read(route, body).map_err(thrown)?, fresh, worker: Worker::new(pieces) })
    }

    pub fn learn(&mut self, piece: Vec<u8>) {
        self.worker.learn(piece);
    }

    pub fn run(&mut self, piece: usize) -> Turn {
        let watcher = |progress: Progress| {
            report_progress(progress.games, progress.planned);
            ControlFlow::Continue(())
        };
        match self.worker.run(piece, || self.request.answer(u64::from(self.fresh).into(), &watcher))
        {
            Run::Piece(bytes) => Turn { piece: Some(bytes), line: None },
            Run::End(end) => Turn { piece: None, line: Some(JobLine::End(end).to_string()) },
        }
    }
}
