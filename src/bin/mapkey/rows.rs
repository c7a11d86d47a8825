//! Results as rows that can be joined, in JSON lines or in CSV.

use std::io::{self, Write};

use mapkey::app::calls::Subject;
use mapkey::app::text::{for_spreadsheet, printable};
use serde::Serialize;
use serde_json::Value;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum ReportFormat {
    Human,
    Json,
    Csv,
}

/// A row of CSV: flat columns, in order.
#[derive(Default)]
pub struct Row(Vec<(String, String)>);

impl Row {
    pub fn about(subject: &Subject) -> Self {
        let mut row = Self::default();
        row.put("mapkey", &subject.mapkey).put("source", &subject.source);
        row
    }

    pub fn put(&mut self, column: impl Into<String>, value: impl Serialize) -> &mut Self {
        let cell = match serde_json::to_value(value).unwrap_or_default() {
            Value::Null => String::new(),
            Value::String(text) => for_spreadsheet(&printable(&text)),
            other => other.to_string(),
        };
        self.0.push((column.into(), cell));
        self
    }

    /// Words in one cell.
    pub fn put_all(
        &mut self,
        column: impl Into<String>,
        words: impl IntoIterator<Item: ToString>,
    ) -> &mut Self {
        self.put(
            column,
            words.into_iter().map(|word| word.to_string()).collect::<Vec<_>>().join(" "),
        )
    }

    pub fn width(&self) -> usize {
        self.0.len()
    }
}

/// A header, and then rows.
#[derive(Default)]
pub struct Csv {
    columns: Vec<String>,
}

impl Csv {
    /// Takes the columns of `row`, unless it has some already.
    pub fn head(&mut self, out: &mut impl Write, row: &Row) -> io::Result<()> {
        if !self.columns.is_empty() {
            return Ok(());
        }
        self.columns = row.0.iter().map(|(column, _)| column.clone()).collect();
        write_record(out, self.columns.iter().map(String::as_str))
    }

    /// A column that `row` lacks is left empty.
    pub fn write(&mut self, out: &mut impl Write, row: &Row) -> io::Result<()> {
        self.head(out, row)?;
        let mut cells = row.0.iter().peekable();
        let cell = |column| cells.next_if(|(own, _)| own == column).map_or("", |(_, cell)| cell);
        write_record(out, self.columns.iter().map(cell))
    }
}

fn write_record<'a>(out: &mut impl Write, cells: impl Iterator<Item = &'a str>) -> io::Result<()> {
    // Into memory, since the writer would flush `out` after every row.
    let mut record = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    record.write_record(cells)?;
    out.write_all(&record.into_inner().map_err(csv::IntoInnerError::into_error)?)
}
