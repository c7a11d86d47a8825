//! A tournament's file of results.

use std::path::{Path, PathBuf};

use mapkey::app::text::decode;
use mapkey::app::tournament::{Results, Scoring};

use super::failure::{Failure, Outcome};
use super::files::{self, Purpose};
use super::output;

pub struct ResultsFile {
    pub path: PathBuf,
    bytes: Vec<u8>,
    pub results: Results,
}

impl ResultsFile {
    /// It reports each doubtful line, and then fails.
    pub fn read(path: &Path) -> Outcome<Self> {
        files::note_file(path);
        Self::of(path, files::read_bytes(path)?)
    }

    /// One that is not there has no games yet.
    pub fn read_or_begin(path: &Path) -> Outcome<Self> {
        if path.exists() { Self::read(path) } else { Self::of(path, Vec::new()) }
    }

    fn of(path: &Path, bytes: Vec<u8>) -> Outcome<Self> {
        let name = files::shown(path);
        let text = decode(&bytes).map_err(|error| error.to_string());
        let results = text.and_then(|text| Results::read(&text));
        let results = results.map_err(|cause| Failure::Board(format!("{name}: {cause}")))?;
        results.faults.iter().for_each(|fault| output::error(format_args!("{name}: {fault}")));
        match results.faults.is_empty() {
            true => Ok(Self { path: path.into(), bytes, results }),
            false => Err(Failure::Reported(1)),
        }
    }

    pub fn warn(&self, scoring: Scoring) {
        let name = files::shown(&self.path);
        let likelier_goal = scoring.likelier_goal(&self.results);
        let doubts = scoring.doubts(&self.results).filter(|_| likelier_goal.is_none());
        self.results
            .awaited()
            .chain(doubts)
            .for_each(|game| output::warn(format_args!("{name}: {game}")));
        if let Some(goal) = likelier_goal {
            output::warn(format_args!(
                "every winner has more than {} points, which count as that; if the goal was {goal}, pass --points {goal}",
                scoring.goal
            ));
        }
    }

    /// Whether writing what `other` has over it would lose nothing that was entered.
    pub fn may_become(&self, other: Option<&Self>) -> bool {
        self.results.last_begun().is_none() || other.is_some_and(|other| other.bytes == self.bytes)
    }

    pub fn write(&self, text: &str) -> Outcome {
        if text.contains(char::REPLACEMENT_CHARACTER) {
            return Err(Failure::board(
                "the results are not all UTF-8, and would lose letters; save them as CSV UTF-8",
            ));
        }
        // Excel reads UTF-8 only after its mark.
        let mark = if text.is_ascii() { "" } else { "\u{feff}" };
        files::write_for(Purpose::Rewrite(&self.bytes), &self.path, format!("{mark}{text}"))
    }
}
