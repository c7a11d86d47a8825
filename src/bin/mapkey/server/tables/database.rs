//! The tables' logs in SQLite.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;

use mapkey::app::room::Time;
use rusqlite::{Connection, params};

use super::error::{FILE, StoreError};
use super::retention::Retention;
use super::schema;
use super::time::DAY;

/// What a table's expiry goes by, and until when a server that starts takes it up unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lease {
    pub has_started: bool,
    pub changed: Time,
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
        let mut connection = Connection::open(folder.join(FILE))?;
        // A move that was acknowledged outlasts a power cut. On macOS that takes `fullfsync` too.
        connection.execute_batch(
            "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;",
        )?;
        schema::prepare(&mut connection)?;
        connection.execute_batch("PRAGMA journal_mode = WAL")?;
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
            if let Some(Lease { has_started, changed, awake_until }) = *lease {
                let awake_until = awake_until.map(|time| time as i64);
                transaction
                    .prepare_cached("INSERT OR REPLACE INTO tables VALUES (?, ?, ?, ?)")?
                    .execute(params![id, has_started, changed as i64, awake_until])?;
            }
        }
        Ok(transaction.commit()?)
    }

    /// A table's entries with their times. One that has expired has none.
    pub fn log(
        &self,
        id: &str,
        retention: Retention,
        now: Time,
    ) -> Result<Vec<(Time, String)>, StoreError> {
        let mut query = self.connection.prepare_cached(
            "SELECT time, entry FROM entries JOIN tables ON id = table_id
             WHERE table_id = ? AND changed >= iif(started, ?, ?) ORDER BY number",
        )?;
        let [game, lobby] = [true, false].map(|started| retention.cutoff(started, now) as i64);
        let rows = query.query_map(params![id, game, lobby], |row| {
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

    /// Up to `most` tables that have expired.
    pub fn expired(
        &self,
        retention: Retention,
        now: Time,
        most: usize,
    ) -> Result<Vec<String>, StoreError> {
        let mut query = self.connection.prepare_cached(
            "SELECT id FROM tables
             WHERE started = 1 AND changed < ? OR started = 0 AND changed < ? LIMIT ?",
        )?;
        let [game, lobby] = [true, false].map(|started| retention.cutoff(started, now) as i64);
        let ids = query.query_map([game, lobby, most as i64], |row| row.get(0))?;
        Ok(ids.collect::<Result<_, _>>()?)
    }

    /// Some of their text stays in the files until [`Self::erase`].
    pub fn delete(&mut self, ids: &[String], now: Time) -> Result<(), StoreError> {
        let transaction = self.connection.transaction()?;
        for id in ids {
            transaction.execute("DELETE FROM entries WHERE table_id = ?", [id])?;
            transaction.execute("DELETE FROM tables WHERE id = ?", [id])?;
            transaction.execute("INSERT INTO deletions VALUES (?)", [now as i64])?;
        }
        Ok(transaction.commit()?)
    }

    /// Clears the files of what was deleted. `secure_delete` misses the copies that a row leaves
    /// when it moves between pages, so the database is rewritten. That holds up every move, so a
    /// large one waits until a deletion is a day old.
    pub fn erase(&mut self, now: Time) -> Result<(), StoreError> {
        const SMALL_BYTES: u64 = 16 << 20;
        let first: Option<i64> =
            self.connection.query_row("SELECT min(time) FROM deletions", [], |row| row.get(0))?;
        let Some(first) = first else { return Ok(()) };
        let is_due = self.bytes()? <= SMALL_BYTES || now >= first as Time + DAY;
        let rewritten = match is_due {
            true => self.connection.execute_batch("VACUUM; DELETE FROM deletions"),
            false => Ok(()),
        };
        self.connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?;
        Ok(rewritten?)
    }

    /// What the tables take.
    pub fn bytes(&self) -> Result<u64, StoreError> {
        let mut query = self.connection.prepare_cached(
            "SELECT (page_count - freelist_count) * page_size
             FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
        )?;
        Ok(query.query_row([], |row| row.get::<_, i64>(0))? as u64)
    }
}

/// The logs hold the dice to come, so other users of the machine may not read them. Windows locks
/// no file that is open only to append.
fn private_file(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).write(true).create(true).truncate(false).open(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_commit_is_flushed_in_full_also_after_reopening() {
        let folder = tempfile::tempdir().unwrap();
        for _ in 0..2 {
            let database = Database::open(folder.path()).unwrap();
            let pragma = |name| database.connection.pragma_query_value(None, name, |it| it.get(0));
            assert_eq!(
                ["synchronous", "fullfsync"].map(|name| pragma(name).ok()),
                [2, 1].map(Some)
            );
        }
    }

    #[test]
    fn the_lock_file_is_open_for_reading_as_windows_requires() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("lock"), "kept").unwrap();
        let database = Database::open(folder.path()).unwrap();
        assert_eq!(io::read_to_string(&database._lock).unwrap(), "kept");
    }

    #[test]
    fn nothing_is_left_of_tables_whose_rows_moved_between_pages() {
        let folder = tempfile::tempdir().unwrap();
        let mut database = Database::open(folder.path()).unwrap();
        let mut rng = mapkey::Rng::new(1.into());
        let additions = Vec::from_iter((0..20_000).map(|first_number| {
            let id = format!("{:02}", rng.below(60));
            let entries = vec![format!("said at {id}{}", " ".repeat(rng.below(90)))];
            Addition { id, first_number, time: 0, entries, lease: None }
        }));
        database.add(additions.iter()).unwrap();
        let is_in_the_files = |text: &str| {
            let read = |name| fs::read(folder.path().join(name)).unwrap();
            let files = [FILE, "tables.sqlite-wal"].map(read);
            files.iter().any(|bytes| String::from_utf8_lossy(bytes).contains(text))
        };
        for id in (0..60).map(|id| format!("{id:02}")) {
            let text = format!("said at {id}");
            assert!(is_in_the_files(&text));
            database.delete(&[id], 0).and_then(|()| database.erase(0)).unwrap();
            assert!(!is_in_the_files(&text), "{text}");
        }
    }
}
