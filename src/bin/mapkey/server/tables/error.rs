//! Why tables can't be stored or read.

use std::io;

use rusqlite::ErrorCode;

pub const FILE: &str = "tables.sqlite";

/// Clients read these, so none names a path.
#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the server's disk is full")]
    Full,
    #[error("the server keeps as many tables as it may; its owner can delete old ones with --keep")]
    NoRoom,
    #[error("the server's database is damaged ({FILE} in its data folder); restore a backup")]
    Damaged,
    #[error("another `mapkey serve` keeps its tables in this folder; give this one its own --data")]
    Taken,
    #[error("the database has version {0}, which is later than this mapkey reads; upgrade mapkey")]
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
            Some(ErrorCode::DatabaseCorrupt) => Self::Damaged,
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
