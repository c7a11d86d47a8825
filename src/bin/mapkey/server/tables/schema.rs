//! The database's tables, and the way to them from an earlier version. docs/hosting.md describes them.

use rusqlite::Connection;

use super::error::StoreError;

pub const VERSION: i64 = 2;
/// "mkey" in ASCII.
const APPLICATION: i64 = 0x6D6B_6579;
const ENTRIES: &str = "
    CREATE TABLE entries (
        table_id TEXT NOT NULL,
        number INTEGER NOT NULL,
        time INTEGER NOT NULL,
        entry TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) STRICT, WITHOUT ROWID;";
const TABLES: &str = "
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        started INTEGER NOT NULL,
        changed INTEGER NOT NULL,
        awake_until INTEGER
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX by_age ON tables (started, changed);
    CREATE INDEX awake ON tables (awake_until) WHERE awake_until IS NOT NULL;
    CREATE TABLE deletions (time INTEGER NOT NULL) STRICT;";
/// Version 1 had a date of deletion for each table, and left what it deleted in the file.
const FROM_VERSION_1: &str = r#"
    INSERT INTO tables SELECT
        id,
        EXISTS (SELECT 1 FROM entries WHERE table_id = id AND entry GLOB '{"started":*'),
        coalesce((SELECT time FROM entries WHERE table_id = id ORDER BY number DESC LIMIT 1), 0),
        awake_until
    FROM old_tables;
    DROP TABLE old_tables;
    INSERT INTO deletions VALUES (0);"#;

/// Makes the tables, or brings them up to date, all at once or not at all.
pub fn prepare(connection: &mut Connection) -> Result<(), StoreError> {
    let number = |query| connection.query_row(query, [], |row| row.get::<_, i64>(0));
    let is_new = number("SELECT count(*) FROM sqlite_schema")? == 0;
    let changes = match (number("PRAGMA application_id")?, number("PRAGMA user_version")?) {
        (APPLICATION, VERSION) => return Ok(()),
        (APPLICATION, 1) => format!(
            "DROP INDEX awake; ALTER TABLE tables RENAME TO old_tables; {TABLES} {FROM_VERSION_1}"
        ),
        (APPLICATION, later) => return Err(StoreError::Later(later)),
        (0, 0) if is_new => format!("{TABLES} {ENTRIES} PRAGMA application_id = {APPLICATION};"),
        _ => return Err(StoreError::Foreign),
    };
    let transaction = connection.transaction()?;
    transaction.execute_batch(&format!("{changes} PRAGMA user_version = {VERSION};"))?;
    Ok(transaction.commit()?)
}
