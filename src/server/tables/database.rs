//! The tables' logs in SQLite. docs/hosting.md describes the schema.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;

use mapkey::room::Time;
use rusqlite::{Connection, ErrorCode, params};

const FILE: &str = "tables.sqlite";
const VERSION: i64 = 1;
/// "mkey" in ASCII.
const APPLICATION: i64 = 0x6D6B_6579;
const SCHEMA: &str = "
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        expires INTEGER NOT NULL,
        awake_until INTEGER
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX expiring ON tables (expires);
    CREATE INDEX awake ON tables (awake_until) WHERE awake_until IS NOT NULL;
    CREATE TABLE entries (
        table_id TEXT NOT NULL,
        number INTEGER NOT NULL,
        time INTEGER NOT NULL,
        entry TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) STRICT, WITHOUT ROWID;";

/// Clients read these, so none names a path.
#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the server's disk is full")]
    Full,
    #[error("another `mapkey serve` keeps its tables in this folder; give this one its own --data")]
    Taken,
    #[error("the database has version {0}, and this mapkey reads up to {VERSION}; upgrade mapkey")]
    Later(i64),
    #[error("{FILE} in the data folder is not a database of mapkey's; move it away")]
    Foreign,
    #[error("the server can't use its data folder: {0}")]
    Other(String),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::NotADatabase) => Self::Foreign,
            Some(ErrorCode::CannotOpen) => Self::Other("the database can't be opened".into()),
            Some(ErrorCode::SystemIoFailure) => Self::Other(format!("{error}; is its disk full?")),
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::Full,
            _ => Self::Other(error.to_string()),
        }
    }
}

/// When a table is deleted, and until when a server that starts takes it up unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lease {
    pub expires: Time,
    pub awake_until: Option<Time>,
}

/// Entries for the end of one table's log.
pub struct Addition {
    pub id: String,
    pub first_number: usize,
    pub time: Time,
    pub entries: Vec<String>,
    /// If it has changed.
    pub lease: Option<Lease>,
}

pub struct Database {
    connection: Connection,
    _lock: File,
}

impl Database {
    pub fn exists_in(folder: &Path) -> bool {
        folder.join(FILE).exists()
    }

    /// Makes the folder and the database if need be.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        fs::create_dir_all(folder)?;
        let lock = private_file(&folder.join("lock"))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => StoreError::Taken,
            TryLockError::Error(error) => error.into(),
        })?;
        private_file(&folder.join(FILE))?;
        let connection = Connection::open(folder.join(FILE))?;
        let number = |query| connection.query_row(query, [], |row| row.get::<_, i64>(0));
        let is_new = number("SELECT count(*) FROM sqlite_schema")? == 0;
        match (number("PRAGMA application_id")?, number("PRAGMA user_version")?) {
            (APPLICATION, VERSION) => {}
            (APPLICATION, later) => return Err(StoreError::Later(later)),
            (0, 0) if is_new => connection.execute_batch(&format!(
                "BEGIN; {SCHEMA} PRAGMA application_id = {APPLICATION};
                 PRAGMA user_version = {VERSION}; COMMIT;"
            ))?,
            _ => return Err(StoreError::Foreign),
        }
        // FULL, so that a move that was acknowledged outlasts a power cut too.
        connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")?;
        Ok(Self { connection, _lock: lock })
    }

    /// All of them, or none.
    pub fn add<'a>(
        &mut self,
        additions: impl Iterator<Item = &'a Addition>,
    ) -> Result<(), StoreError> {
        let transaction = self.connection.transaction()?;
        for Addition { id, first_number, time, entries, lease } in additions {
            // A commit that reported a failure may yet have reached the disk.
            let mut insert =
                transaction.prepare_cached("INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?)")?;
            for (number, entry) in (*first_number as i64..).zip(entries) {
                insert.execute(params![id, number, *time as i64, entry])?;
            }
            if let Some(Lease { expires, awake_until }) = *lease {
                transaction
                    .prepare_cached("INSERT OR REPLACE INTO tables VALUES (?, ?, ?)")?
                    .execute(params![id, expires as i64, awake_until.map(|time| time as i64)])?;
            }
        }
        Ok(transaction.commit()?)
    }

    /// A table's entries with their times. One that has expired has none.
    pub fn log(&self, id: &str, now: Time) -> Result<Vec<(Time, String)>, StoreError> {
        let mut query = self.connection.prepare_cached(
            "SELECT time, entry FROM entries JOIN tables ON id = table_id
             WHERE table_id = ? AND expires > ? ORDER BY number",
        )?;
        let rows = query.query_map(params![id, now as i64], |row| {
            Ok((row.get::<_, i64>(0)? as Time, row.get(1)?))
        })?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    /// The newest first.
    pub fn awake(&self, now: Time, most: usize) -> Result<Vec<String>, StoreError> {
        let mut query = self.connection.prepare(
            "SELECT id FROM tables WHERE awake_until > ? ORDER BY awake_until DESC LIMIT ?",
        )?;
        let ids = query.query_map([now as i64, most as i64], |row| row.get(0))?;
        Ok(ids.collect::<Result<_, _>>()?)
    }

    /// Deletes up to `most` tables that have expired, and says how many.
    pub fn sweep(&mut self, now: Time, most: usize) -> Result<usize, StoreError> {
        let transaction = self.connection.transaction()?;
        let ids: Vec<String> = transaction
            .prepare_cached("SELECT id FROM tables WHERE expires <= ? LIMIT ?")?
            .query_map([now as i64, most as i64], |row| row.get(0))?
            .collect::<Result<_, _>>()?;
        for id in &ids {
            transaction.execute("DELETE FROM entries WHERE table_id = ?", [id])?;
            transaction.execute("DELETE FROM tables WHERE id = ?", [id])?;
        }
        transaction.commit()?;
        Ok(ids.len())
    }
}

/// The logs hold the dice to come, so other users of the machine may not read them.
fn private_file(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path)
}
