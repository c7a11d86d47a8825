//! The thread that owns the database. All the moves that wait for it share one commit.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError, mpsc};

use mapkey::app::room::Time;
use tokio::sync::oneshot;

use super::database::{Addition, Database};
use super::error::StoreError;
use super::retention::Retention;
use super::time::{MINUTE, now};

type Reply<T> = oneshot::Sender<Result<T, StoreError>>;
/// It gets `None` while no table has been made.
type Query = Box<dyn FnOnce(Result<Option<&mut Database>, StoreError>) + Send>;

enum Job {
    Add(Addition, Reply<()>),
    Query(Query),
}

pub struct Store {
    pub retention: Retention,
    jobs: mpsc::Sender<Job>,
    log: fn(&str),
    /// What was logged in the last minute, and when.
    logged: Mutex<HashMap<String, Time>>,
}

struct Keeper {
    folder: Option<PathBuf>,
    database: Option<Database>,
}

impl Store {
    /// With what is wrong with the folder's database, if it has one. It is tried again at each use.
    /// `log` tells the server's owner of failures.
    pub fn start(
        folder: Option<PathBuf>,
        retention: Retention,
        log: fn(&str),
    ) -> (Self, Option<StoreError>) {
        let mut keeper = Keeper { folder, database: None };
        let trouble = keeper.existing().err();
        let (jobs, queue) = mpsc::channel();
        std::thread::spawn(move || keeper.serve(&queue));
        (Self { retention, jobs, log, logged: Mutex::default() }, trouble)
    }

    /// Logs a failure, but the same one only once a minute, since pages and bots keep trying.
    pub fn report(&self, failure: String) {
        let (mut logged, now) = (self.logged.lock().unwrap_or_else(PoisonError::into_inner), now());
        logged.retain(|_, time| now < *time + MINUTE);
        logged.entry(failure).or_insert_with_key(|failure| {
            (self.log)(failure);
            now
        });
    }

    /// It returns once the entries are on the disk.
    pub async fn add(&self, addition: Addition) -> Result<(), StoreError> {
        self.ask(|reply| Job::Add(addition, reply)).await
    }

    /// Where there is no database yet, the answer is the default.
    pub async fn query<T: Default + Send + 'static>(
        &self,
        query: impl FnOnce(&mut Database) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        self.ask(|reply| {
            Job::Query(Box::new(|database| {
                let _ = reply.send(database.and_then(|it| it.map_or(Ok(T::default()), query)));
            }))
        })
        .await
    }

    async fn ask<T>(&self, job: impl FnOnce(Reply<T>) -> Job) -> Result<T, StoreError> {
        let (reply, answer) = oneshot::channel();
        let _ = self.jobs.send(job(reply));
        let ended = |_| Err(StoreError::Other("its thread has ended".into()));
        answer.await.unwrap_or_else(ended).inspect_err(|error| self.report(error.to_string()))
    }
}

impl Keeper {
    fn serve(&mut self, queue: &mpsc::Receiver<Job>) {
        const LARGEST_BATCH: usize = 512;
        while let Ok(first) = queue.recv() {
            let (mut additions, mut queries) = (Vec::new(), Vec::new());
            for job in [first].into_iter().chain(queue.try_iter()).take(LARGEST_BATCH) {
                match job {
                    Job::Add(addition, reply) => additions.push((addition, reply)),
                    Job::Query(query) => queries.push(query),
                }
            }
            if !additions.is_empty() {
                let all = additions.iter().map(|(addition, _)| addition);
                let result = self.made().and_then(|database| database.add(all));
                additions.into_iter().for_each(|(_, reply)| drop(reply.send(result.clone())));
            }
            queries.into_iter().for_each(|query| query(self.existing()));
        }
    }

    fn existing(&mut self) -> Result<Option<&mut Database>, StoreError> {
        let exists =
            self.database.is_some() || self.folder.as_deref().is_some_and(Database::exists_in);
        exists.then(|| self.made()).transpose()
    }

    fn made(&mut self) -> Result<&mut Database, StoreError> {
        let database = match (self.database.take(), &self.folder) {
            (Some(database), _) => database,
            (None, Some(folder)) => Database::open(folder)?,
            (None, None) => return Err(StoreError::Other("it has none; give --data".into())),
        };
        Ok(self.database.insert(database))
    }
}
