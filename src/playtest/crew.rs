//! Sharing a job among workers that have no memory in common and can't wait, as in a browser.
//! It is no part of the stable API.
//!
//! Each worker runs the whole job, again and again. A run passes over the stages whose results are
//! known, does one piece of the first that is not, and breaks off. Once all its pieces have been
//! handed round, the next run gets a stage further.

use std::any::Any;
use std::cell::RefCell;
use std::collections::VecDeque;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::piece::Piece;
use super::progress::{GameCounter, PlaytestError};

/// What one worker knows of a job.
pub struct Worker {
    piece: Piece,
    /// In the order in which they begin. One that has ended takes the place of those within it.
    stages: Vec<Option<Ended>>,
    next: usize,
    /// The pieces of the stages that this worker has not come to yet.
    handed: VecDeque<Vec<u8>>,
    made: Option<Vec<u8>>,
}

struct Ended {
    result: Box<dyn Any>,
    games: usize,
}

/// How far a run got.
pub enum Run<T> {
    /// To the end of this piece, which every worker must [learn](Worker::learn).
    Piece(Vec<u8>),
    /// To the end of the job.
    End(T),
}

thread_local! {
    static AT_WORK: RefCell<Option<Worker>> = const { RefCell::new(None) };
}

fn at_work<T>(look: impl FnOnce(&mut Worker) -> T) -> Option<T> {
    AT_WORK.with_borrow_mut(|worker| worker.as_mut().map(look))
}

impl Worker {
    /// For a job whose stages are each cut into so many pieces.
    pub fn new(pieces: usize) -> Self {
        let piece = Piece { index: 0, of: pieces.max(1) };
        Self { piece, stages: Vec::new(), next: 0, handed: VecDeque::new(), made: None }
    }

    /// Takes a stage's pieces, all of them and in order.
    pub fn learn(&mut self, piece: Vec<u8>) {
        self.handed.push_back(piece);
    }

    /// `job` must do the same each time, and on every worker.
    pub fn run<T>(&mut self, piece: usize, job: impl FnOnce() -> T) -> Run<T> {
        (self.piece.index, self.next) = (piece, 0);
        AT_WORK.set(Some(std::mem::replace(self, Self::new(1))));
        let end = job();
        AT_WORK.take().into_iter().for_each(|worker| *self = worker);
        self.made.take().map_or(Run::End(end), Run::Piece)
    }
}

/// A stage that later runs need not do again.
pub(super) fn once<T: Clone + 'static>(
    counter: &GameCounter<'_>,
    work: impl FnOnce() -> Result<T, PlaytestError>,
) -> Result<T, PlaytestError> {
    let begun = at_work(|worker| {
        let at = worker.next;
        worker.next += 1;
        worker.stages.resize_with(worker.stages.len().max(at + 1), || None);
        let ended = worker.stages[at].as_ref();
        (at, ended.and_then(|it| Some((it.result.downcast_ref::<T>()?.clone(), it.games))))
    });
    let at = match begun {
        None => return work(),
        Some((at, None)) => at,
        Some((_, Some((result, games)))) => {
            counter.skip(games);
            return Ok(result);
        }
    };
    let before = counter.games();
    let result = work()?;
    let ended = Ended { result: Box::new(result.clone()), games: counter.games() - before };
    at_work(|worker| {
        worker.stages.splice(at.., [Some(ended)]);
        worker.next = at + 1;
    });
    Ok(result)
}

/// A stage that is done in pieces. It must have no stage within it.
pub(super) fn shared<T: Clone + Serialize + DeserializeOwned + 'static>(
    counter: &GameCounter<'_>,
    work: impl Fn(Piece) -> Result<T, PlaytestError>,
) -> Result<Vec<T>, PlaytestError> {
    let garbled = |error| PlaytestError::Unplayable(format!("a worker's result is lost: {error}"));
    let Some(piece) = at_work(|worker| worker.piece) else { return Ok(vec![work(Piece::WHOLE)?]) };
    once(counter, || {
        let handed = at_work(|worker| {
            let count = if worker.handed.len() < piece.of { 0 } else { piece.of };
            Vec::from_iter(worker.handed.drain(..count))
        });
        let Some(handed) = handed.filter(|handed| !handed.is_empty()) else {
            // The first report of a run says where its stage begins.
            counter.advance(0)?;
            let (before, result) = (counter.games(), work(piece)?);
            let made = postcard::to_stdvec(&(result, counter.games() - before)).map_err(garbled)?;
            at_work(|worker| worker.made = Some(made));
            return Err(PlaytestError::Cancelled);
        };
        let read = |bytes: &Vec<u8>| {
            let (result, games) = postcard::from_bytes(bytes).map_err(garbled)?;
            counter.skip(games);
            Ok(result)
        };
        handed.iter().map(read).collect()
    })
}
