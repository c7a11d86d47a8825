//! Reading the results. A doubtful row is a fault, and the rest are still read.

use std::collections::HashMap;

use super::check;
use super::columns::{Columns, Field, HEADING, Venue};
use super::game::{Entry, Fault, Game};
use crate::app::tournament::headings::is_total;
use crate::app::tournament::spreadsheet::{Row, Spreadsheet};
use crate::app::tournament::stage::Stage;
use crate::base::order::Order;
use crate::base::text::from_spreadsheet;

const MOST_PLAYERS: usize = 5_000;
const MOST_FAULTS: usize = 20;

/// A file of results.
pub struct Results {
    /// As each is first spelt.
    pub names: Vec<String>,
    /// By round, and then in the file's order.
    pub games: Vec<Game>,
    /// The first few, by line. Nothing should be ranked or seated while there are any.
    pub faults: Vec<Fault>,
    /// That of the tournament's boards, if the file has it.
    pub seed: Option<String>,
    pub(super) text: String,
    pub(super) heading: Row,
    pub(super) rows: Vec<Row>,
    pub(super) columns: Columns,
}

impl Results {
    /// An empty text is a tournament with no games yet.
    pub fn read(text: &str) -> Result<Self, String> {
        let text = text.trim_start_matches('\u{feff}');
        let text = if text.trim().is_empty() { HEADING } else { text };
        let sheet = Spreadsheet::read(text, |cell| Field::of(cell) == Some(Field::Points))?;
        let no_heading = || format!("no column is headed `points`; start it with `{HEADING}`");
        let heading = sheet.heading.ok_or_else(no_heading)?;
        let columns = Columns::of(&heading)?;

        let (mut gathered, mut faults) = (Gathered::default(), Vec::new());
        for row in sheet.rows.iter().filter(|row| row.cells != heading.cells) {
            let read = gathered.take(row, &columns);
            faults.extend(read.err().map(|cause| Fault { line: row.line, cause }));
            if gathered.names.len() > MOST_PLAYERS {
                return Err(format!("a tournament has up to {MOST_PLAYERS} players"));
            }
        }
        let (names, games) = gathered.finish();
        // A row that could not be read would be missed at its table too.
        if faults.is_empty() {
            faults = check::faults(&games, &names, MOST_FAULTS);
        }
        faults.truncate(MOST_FAULTS);
        let mut seeds = sheet.rows.iter().map(|row| columns.cell(row, Field::Seed));
        let seed = seeds.rfind(|seed| !seed.is_empty()).map(|seed| from_spreadsheet(seed).into());
        let (text, rows) = (text.into(), sheet.rows);
        Ok(Self { names, games, faults, seed, text, heading, rows, columns })
    }

    /// The last stage with anything entered. Those after it may be seated again.
    pub fn last_begun(&self) -> Option<Stage> {
        self.games.iter().rfind(|game| game.has_begun()).map(|game| game.stage)
    }

    /// The number of the last round before the cut.
    pub fn rounds(&self) -> usize {
        self.games.iter().rev().find_map(|game| game.stage.number()).unwrap_or(0)
    }

    /// Those who are seated in that round.
    pub fn present(&self) -> Vec<String> {
        let mut players = Vec::from_iter(self.players_in(Stage::Round(self.rounds())));
        players.order();
        players.dedup();
        players.into_iter().map(|player| self.names[player].clone()).collect()
    }

    pub(crate) fn games_in(&self, stage: Stage) -> impl Iterator<Item = &Game> {
        self.games.iter().filter(move |game| game.stage == stage)
    }

    pub(crate) fn players_in(&self, stage: Stage) -> impl Iterator<Item = usize> {
        self.games_in(stage).flat_map(|game| &game.entries).map(|entry| entry.player)
    }

    /// The games of the last stage that has begun which have no result yet.
    pub fn awaited(&self) -> impl Iterator<Item = Fault> {
        let games = self.last_begun().into_iter().flat_map(|stage| self.games_in(stage));
        games.filter(|game| !game.has_begun()).map(check::lacks_result)
    }
}

#[derive(Default)]
struct Gathered {
    names: Vec<String>,
    players: HashMap<String, usize>,
    games: Vec<(Venue, Vec<Entry>)>,
    places: HashMap<Venue, usize>,
}

impl Gathered {
    fn take(&mut self, row: &Row, columns: &Columns) -> Result<(), String> {
        if row.filled().next().is_some_and(is_total) {
            return Ok(());
        }
        let points = columns.number(row, Field::Points)?.map(|points| points as u32);
        let (seat, won) = (columns.number(row, Field::Seat)?, columns.won(row)?);
        let name = match columns.name(&columns.names.name_in(row)?)? {
            name if !name.is_empty() => name,
            _ if points.is_some() || won => return Err("this result has no player".into()),
            _ => return Ok(()),
        };
        let venue = columns.venue(row)?;
        let player = *self.players.entry(name.to_lowercase()).or_insert_with(|| {
            self.names.push(name);
            self.names.len() - 1
        });
        let place = *self.places.entry(venue.clone()).or_insert_with(|| {
            self.games.push((venue, Vec::new()));
            self.games.len() - 1
        });
        self.games[place].1.push(Entry { line: row.line, player, seat, points, won });
        Ok(())
    }

    /// A game with no round comes in the round after its players' last.
    fn finish(self) -> (Vec<String>, Vec<Game>) {
        let mut last_rounds = vec![0; self.names.len()];
        let mut next_round = |entries: &[Entry]| {
            let round = 1 + entries.iter().map(|it| last_rounds[it.player]).max().unwrap_or(0);
            entries.iter().for_each(|entry| last_rounds[entry.player] = round);
            Stage::Round(round)
        };
        let mut games = Vec::from_iter(self.games.into_iter().map(|((stage, table), entries)| {
            Game { stage: stage.unwrap_or_else(|| next_round(&entries)), table, entries }
        }));
        games.order_by_key(|game| game.stage);
        (self.names, games)
    }
}
