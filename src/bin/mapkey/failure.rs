//! How a command fails, and with which exit code.

use std::fmt::Display;
use std::io;
use std::path::Path;

use super::output;

pub type Outcome<T = ()> = Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    /// Exit 1: the board is at fault, a rule can't be met, or a comparison differs.
    Board(String),
    /// Exit 2: bad usage, or a file that can't be read or written.
    Usage(String),
    /// The user has been told already.
    Reported(u8),
    /// Standard output can't be written, so there is no point in going on.
    Output(io::Error),
}

impl Failure {
    pub fn board(error: impl Display) -> Self {
        Self::Board(error.to_string())
    }

    pub fn usage(error: impl Display) -> Self {
        Self::Usage(error.to_string())
    }

    pub fn file(verb: &str, path: &Path, error: &io::Error) -> Self {
        let cause = match error.kind() {
            io::ErrorKind::NotFound => "no such file or folder".to_owned(),
            io::ErrorKind::Other => error.to_string(),
            kind => error
                .to_string()
                .split(" (os error")
                .next()
                .map_or(kind.to_string(), str::to_lowercase),
        };
        Self::Usage(format!("can't {verb} {}: {cause}", path.display()))
    }

    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }

    /// Tells the user, and gives the exit code.
    pub fn report(self) -> u8 {
        let (message, code) = match self {
            _ if self.is_closed_pipe() => return 0,
            Self::Reported(code) => return code,
            Self::Board(message) => (message, 1),
            Self::Usage(message) => (message, 2),
            Self::Output(error) => (format!("can't write the output: {error}"), 2),
        };
        output::error(message);
        code
    }
}

/// Every other I/O error is given its path by [`Failure::file`].
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// The worst failure of a batch, in which one bad board doesn't stop the rest.
#[derive(Default)]
pub struct Batch {
    worst: u8,
}

impl Batch {
    pub fn note(&mut self, outcome: Outcome) -> Outcome {
        match outcome {
            Err(failure @ Failure::Output(_)) => return Err(failure),
            Err(failure) => self.worst = self.worst.max(failure.report()),
            Ok(()) => {}
        }
        Ok(())
    }

    pub fn finish(self) -> Outcome {
        if self.worst == 0 { Ok(()) } else { Err(Failure::Reported(self.worst)) }
    }
}
