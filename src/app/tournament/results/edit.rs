//! Changing the results. Every other line stays as the organiser wrote it.

use std::collections::BTreeMap;

use super::columns::Field;
use super::file::Results;
use super::game::Game;
use crate::app::tournament::spreadsheet::Row;
use crate::app::tournament::stage::Stage;
use crate::base::text::for_spreadsheet;

struct Edit<'a> {
    results: &'a Results,
    fields: Vec<Option<Field>>,
    /// By first line: the row, and its new cells unless it goes.
    changed: BTreeMap<u64, (&'a Row, Option<Vec<String>>)>,
    added: Vec<Vec<String>>,
}

impl Results {
    /// The text with rows for these `stages`, each with its tables of names. They take the place of
    /// the stages that have not begun, from the first of them on.
    pub fn with_seating(&self, stages: &[(Stage, Vec<Vec<String>>)], seed: Option<&str>) -> String {
        let (mut edit, first) = (Edit::of(self), stages.first().map(|stage| stage.0));
        let last_begun = self.last_begun();
        let goes = |game: &&Game| Some(game.stage) >= first && Some(game.stage) > last_begun;
        for entry in self.games.iter().filter(goes).flat_map(|game| &game.entries) {
            edit.changed.extend(self.row(entry.line).map(|row| (row.line, (row, None))));
        }
        for (stage, tables) in stages {
            for (names, table) in tables.iter().zip(1..) {
                for (name, seat) in names.iter().zip(1..) {
                    let mut cells = Vec::new();
                    // After a cut, the players choose their seats.
                    let seat = stage.number().map_or(String::new(), |_| format!("{seat}"));
                    let known = [
                        (Field::Round, stage.to_string()),
                        (Field::Table, format!("{table}")),
                        (Field::Game, format!("{stage}/T{table}")),
                        (Field::Seat, seat),
                    ];
                    for (field, value) in known {
                        if self.columns.place_of(field).is_some() {
                            edit.put(&mut cells, field, value);
                        }
                    }
                    put(&mut cells, self.columns.names.first(), for_spreadsheet(name));
                    seed.iter()
                        .for_each(|it| edit.put(&mut cells, Field::Seed, for_spreadsheet(it)));
                    edit.added.push(cells);
                }
            }
        }
        edit.text()
    }

    /// The text with the `points` of each of a game's players, and with one of them marked as its `winner`.
    pub fn with_points(
        &self,
        game: &Game,
        points: &[Option<u32>],
        winner: Option<usize>,
    ) -> String {
        let mut edit = Edit::of(self);
        for (place, (entry, points)) in game.entries.iter().zip(points).enumerate() {
            let Some(row) = self.row(entry.line) else { continue };
            let mut cells = row.cells.clone();
            edit.put(&mut cells, Field::Points, points.map_or(String::new(), |it| it.to_string()));
            if entry.won != (winner == Some(place)) {
                edit.put(&mut cells, Field::Won, if entry.won { "" } else { "x" }.into());
            }
            edit.changed.insert(row.line, (row, Some(cells)));
        }
        edit.text()
    }

    fn row(&self, line: u64) -> Option<&Row> {
        self.rows.binary_search_by_key(&line, |row| row.line).ok().map(|at| &self.rows[at])
    }
}

impl<'a> Edit<'a> {
    fn of(results: &'a Results) -> Self {
        let fields = results.columns.fields.clone();
        Self { results, fields, changed: BTreeMap::new(), added: Vec::new() }
    }

    /// A column that the file lacks is added after its last.
    fn put(&mut self, cells: &mut Vec<String>, field: Field, value: String) {
        if !self.fields.contains(&Some(field)) {
            self.fields.push(Some(field));
            let heading = &self.results.heading;
            let whole = || (heading, Some(heading.cells.clone()));
            let (_, cells) = self.changed.entry(heading.line).or_insert_with(whole);
            cells.iter_mut().for_each(|cells| cells.push(field.heading().into()));
        }
        put(cells, self.fields.iter().take_while(|&&it| it != Some(field)).count(), value);
    }

    fn text(self) -> String {
        let old = &self.results.text;
        let end = if old.contains("\r\n") { "\r\n" } else { "\n" };
        let old = old.replace("\r\n", "\n").replace('\r', "\n");
        let (mut text, mut next) = (String::new(), 1);
        for (line, number) in old.lines().zip(1..) {
            if let Some((row, cells)) = self.changed.get(&number) {
                next = number + 1 + row.cells.concat().matches('\n').count() as u64;
                text.extend(cells.as_deref().map(|cells| self.line(cells)));
            } else if number >= next {
                text.extend([line, "\n"]);
            }
        }
        text.extend(self.added.iter().map(|cells| self.line(cells)));
        text.replace('\n', end)
    }

    fn line(&self, cells: &[String]) -> String {
        let mut writer = csv::WriterBuilder::new();
        writer.delimiter(self.results.heading.delimiter).buffer_capacity(256);
        let mut writer = writer.from_writer(Vec::new());
        let padding = std::iter::repeat_n("", self.fields.len().saturating_sub(cells.len()));
        // Memory takes any record.
        let _ = writer.write_record(cells.iter().map(String::as_str).chain(padding));
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into()
    }
}

fn put(cells: &mut Vec<String>, at: usize, value: String) {
    cells.resize(cells.len().max(at + 1), String::new());
    cells[at] = value;
}
