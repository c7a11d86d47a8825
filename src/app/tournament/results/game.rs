//! One table's game, as the results have it.

use crate::app::tournament::stage::Stage;

/// What is wrong with a line of the results.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Fault {
    /// From 1.
    pub line: u64,
    /// With its mend.
    pub cause: String,
}

/// A player's row.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Where it is in the file.
    pub line: u64,
    /// The player's place in [`Results::names`](super::Results::names).
    pub player: usize,
    /// From 1.
    pub seat: Option<usize>,
    /// Until they are entered, there are none.
    pub points: Option<u32>,
    /// Whether `won` is marked.
    pub won: bool,
}

/// The rows of one table in one round.
#[derive(Clone, Debug)]
pub struct Game {
    /// Its round.
    pub stage: Stage,
    /// Its table, as the file calls it.
    pub table: String,
    /// In the file's order. There is one at least.
    pub entries: Vec<Entry>,
}

impl Game {
    /// Where it starts.
    pub fn line(&self) -> u64 {
        self.entries[0].line
    }

    /// Whether anything is entered for it.
    pub fn has_begun(&self) -> bool {
        self.entries.iter().any(|entry| entry.points.is_some() || entry.won)
    }

    /// The winner's place among the entries, once the result is whole and clear.
    pub fn winner(&self) -> Option<usize> {
        let points: Vec<u32> = self.entries.iter().map(|it| it.points).collect::<Option<_>>()?;
        let is_marked = self.entries.iter().any(|entry| entry.won);
        let has_won = |&at: &usize| match is_marked {
            true => self.entries[at].won,
            false => points.iter().all(|&other| other <= points[at]),
        };
        match Vec::from_iter((0..points.len()).filter(has_won))[..] {
            [only] => Some(only),
            _ => None,
        }
    }

    /// For a sentence.
    pub fn in_words(&self) -> String {
        match self.stage {
            Stage::Final => self.stage.in_words(),
            _ => format!("table {} of {}", self.table, self.stage.in_words()),
        }
    }
}
