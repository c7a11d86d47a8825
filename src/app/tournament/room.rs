//! The rounds of a pack, its tables, and who sits at them.

use std::ops::Range;

use super::past::Attendance;
use super::results::{Fault, Results};
use super::seating::Seating;
use super::stage::Stage;
use crate::base::rng::Seed;
use crate::base::text::{counted, listed};

/// The most rounds in a pack.
pub const MOST_ROUNDS: usize = 20;
/// The most tables in a round.
pub const MOST_TABLES: usize = 500;
pub(super) const BY_RANK: &str =
    "The players are listed by rank, and choose their seats in that order.";
const FEWEST_AT_A_TABLE: usize = 2;
/// The rulebook has no game for fewer.
const FEWEST_BY_THE_BOOK: usize = 3;

/// Why the players can't be seated. Each front end adds the mend in its own terms.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum PackError {
    #[error("a pack has 1 to {MOST_ROUNDS} rounds, and 1 to {MOST_TABLES} tables")]
    OverLimit,
    #[error("there are {names} names, and {} of {seats} seat only {}", counted(*.tables, "table"), .tables * .seats)]
    TooFewSeats { names: usize, tables: usize, seats: usize },
    #[error("{} can't fill {}: a game takes {FEWEST_AT_A_TABLE} players", counted(*.names, "name"), counted(*.tables, "table"))]
    TooFewNames { names: usize, tables: usize, seats: usize },
    #[error("{} has results, so no round is left to seat", .0.in_words())]
    NoRoundLeft(Stage),
    #[error("{0}")]
    Cut(String),
    #[error("in the results, {0}")]
    Results(#[from] Fault),
}

impl PackError {
    /// The tables that the names would fill, if any number would do.
    pub fn tables_that_suit(&self) -> Option<usize> {
        let (Self::TooFewSeats { names, seats, .. } | Self::TooFewNames { names, seats, .. }) =
            *self
        else {
            return None;
        };
        Some(names.div_ceil(seats))
            .filter(|&tables| tables <= MOST_TABLES && FEWEST_AT_A_TABLE * tables <= names)
    }
}

/// The rounds, the tables, and who sits at them.
pub struct Room {
    /// Those that are seated.
    pub stages: Vec<Stage>,
    /// The boards of the series that the earlier rounds have.
    pub(super) boards_before: usize,
    pub(super) tables: usize,
    pub(super) seats: usize,
    pub(super) names: Vec<String>,
    /// If there are names.
    pub seating: Option<Seating>,
    /// Who has come and gone, and any lots that were drawn.
    pub notes: Vec<String>,
}

impl Room {
    /// Of so many `rounds`, those that have no `results` yet. Without a number of `tables`, there are as many as the names need.
    pub fn new(
        rounds: usize,
        tables: Option<usize>,
        seats: usize,
        names: Vec<String>,
        results: &Results,
        seed: Seed,
    ) -> Result<Self, PackError> {
        let (players, tables) = (names.len(), tables.unwrap_or(names.len().div_ceil(seats).max(1)));
        if !(1..=MOST_ROUNDS).contains(&rounds) || !(1..=MOST_TABLES).contains(&tables) {
            return Err(PackError::OverLimit);
        } else if players > tables * seats {
            return Err(PackError::TooFewSeats { names: players, tables, seats });
        } else if (1..tables * FEWEST_AT_A_TABLE).contains(&players) {
            return Err(PackError::TooFewNames { names: players, tables, seats });
        }
        let boards_before = match results.last_begun() {
            None => 0,
            Some(Stage::Round(played)) if played < rounds => played,
            Some(stage) => return Err(PackError::NoRoundLeft(stage)),
        };
        let stages = Vec::from_iter((boards_before + 1..=rounds).map(Stage::Round));
        let attendance = Attendance::of(&names, results)?;
        let (pasts, seed) = (attendance.pasts(players, results), seed.child(u64::MAX - 1));
        let seating = (players > 0).then(|| Seating::draw(pasts, tables, stages.len(), seed));
        Ok(Self { stages, boards_before, tables, seats, names, seating, notes: attendance.notes })
    }

    /// The places of its boards in their series, from 0.
    pub fn boards(&self) -> Range<usize> {
        self.boards_before..self.boards_before + self.stages.len()
    }

    /// Each stage with its tables of names.
    pub fn schedule(&self) -> Vec<(Stage, Vec<Vec<String>>)> {
        self.stages.iter().zip(0..).map(|(&stage, round)| (stage, self.names_in(round))).collect()
    }

    /// The players at the fullest table.
    pub fn largest_table(&self) -> usize {
        self.seating.as_ref().map_or(self.seats, |seating| seating.tables(0)[0].len())
    }

    /// If tables that were meant for more have only two players: that, and the seats at a table
    /// and the number of tables that would avoid it, if any would.
    pub fn tables_of_two(&self) -> Option<(String, Option<[usize; 2]>)> {
        let tables = self.seating.as_ref().filter(|_| self.seats >= FEWEST_BY_THE_BOOK)?.tables(0);
        let short = tables.iter().filter(|table| table.len() < FEWEST_BY_THE_BOOK).count();
        let players = self.names.len();
        let warning = format!(
            "{players} names leave {} with two players, and the rulebook's game takes three",
            counted(short, "table")
        );
        let mend = Some(players / FEWEST_BY_THE_BOOK).filter(|&most| most > 0).map(|most| {
            let tables = players.div_ceil(self.seats).min(most);
            [players.div_ceil(tables).max(self.seats), tables]
        });
        (short > 0).then_some((warning, mend))
    }

    /// Each table's names in the order of play, or blanks.
    pub fn names_in(&self, round: usize) -> Vec<Vec<String>> {
        let named =
            |table: &Vec<usize>| table.iter().map(|&player| self.names[player].clone()).collect();
        match &self.seating {
            Some(seating) => seating.tables(round).iter().map(named).collect(),
            None => vec![vec![String::new(); self.seats]; self.tables],
        }
    }

    /// A few sentences for the organiser.
    pub fn summary(&self) -> String {
        let rounds = match self.stages[..] {
            [first, ..] if self.boards_before == 0 && first.number().is_some() => {
                counted(self.stages.len(), "round")
            }
            [Stage::Round(first), .., Stage::Round(last)] => format!("Rounds {first} to {last}"),
            _ => self.stages.iter().map(|stage| stage.title()).collect(),
        };
        let Some(seating) = &self.seating else {
            return format!("{rounds} at {}.", counted(self.tables, "table"));
        };
        let sizes: Vec<usize> = seating.tables(0).iter().map(Vec::len).collect();
        let kinds = sizes.chunk_by(|a, b| a == b);
        let kinds = kinds.map(|same| format!("{} of {}", counted(same.len(), "table"), same[0]));
        let seats = if self.is_cut() { BY_RANK.into() } else { seating.summary() };
        format!("{rounds} for {} players, at {}. {seats}", self.names.len(), listed(kinds))
    }

    pub(super) fn is_cut(&self) -> bool {
        self.stages.iter().any(|stage| stage.number().is_none())
    }
}
