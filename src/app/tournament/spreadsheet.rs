//! A spreadsheet's text as rows, each with its line number.

/// In the order in which they are tried. Commas are last, since text has them too.
const DELIMITERS: [u8; 4] = [b'\t', b'|', b';', b','];
const MOST_ROWS_ABOVE_A_HEADING: usize = 10;

/// A row that is neither blank nor a ruled line.
pub(super) struct Row {
    /// Where it starts, from 1.
    pub line: u64,
    pub cells: Vec<String>,
    /// What parts its cells.
    pub delimiter: u8,
    /// Whether a blank line parts it from the row before.
    pub follows_a_gap: bool,
}

impl Row {
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.trim().is_empty())
    }
}

/// CSV with any of the usual delimiters, or a Markdown table.
pub(super) struct Spreadsheet {
    /// The rows above the heading.
    pub title: Vec<Row>,
    pub heading: Option<Row>,
    pub rows: Vec<Row>,
}

impl Spreadsheet {
    /// The heading is the first row with a cell that `is_heading`, and it settles the delimiter.
    pub fn read(text: &str, is_heading: impl Fn(&str) -> bool) -> Result<Self, String> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let top = |delimiter| rows(&text, delimiter).take(MOST_ROWS_ABOVE_A_HEADING + 1);
        let has_heading = |row: &Row| row.filled().any(&is_heading);
        let heads_columns = |row: &Row| row.filled().count() > 1 && has_heading(row);

        let of_columns = DELIMITERS.into_iter().filter_map(|delimiter| {
            let row = top(delimiter).find(heads_columns)?;
            Some((row.line, std::cmp::Reverse(row.cells.len()), delimiter))
        });
        let parts_a_row = |&delimiter: &u8| top(delimiter).any(|row| row.cells.len() > 1);
        let delimiter = of_columns.min().map(|(.., delimiter)| delimiter);
        let delimiter = delimiter.or_else(|| DELIMITERS.into_iter().find(parts_a_row));

        let mut rows: Vec<Row> = rows(&text, delimiter.unwrap_or(b',')).collect();
        if let Some(row) = rows.iter().find(|row| swallows_rows(row, &text)) {
            return Err(format!(
                "line {} opens a quote that never ends; close any quotes",
                row.line
            ));
        }
        let top = &rows[..rows.len().min(MOST_ROWS_ABOVE_A_HEADING + 1)];
        // Of `Players` and then `Name`, the first is a title.
        let of_one_column = || {
            let first = top.iter().position(has_heading)?;
            Some(first + top[first + 1..].iter().take_while(|row| has_heading(row)).count())
        };
        let Some(at) = top.iter().position(heads_columns).or_else(of_one_column) else {
            return Ok(Self { title: Vec::new(), heading: None, rows });
        };
        let mut title: Vec<Row> = rows.drain(..=at).collect();
        Ok(Self { heading: title.pop(), title, rows })
    }
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(delimiter);
    let mut follows_a_gap = false;
    // A flexible reader of a `str` has no errors.
    let records = reader.from_reader(text.as_bytes()).into_records().map_while(Result::ok);
    records.filter_map(move |record| {
        // A record's position is before the blank lines that lead up to it.
        let start = record.position()?;
        let rest = &text.as_bytes()[start.byte() as usize..];
        let blanks = rest.iter().take_while(|&&byte| byte == b'\n').count() as u64;
        let row = Row {
            line: start.line() + blanks,
            cells: record.iter().map(str::to_owned).collect(),
            delimiter,
            follows_a_gap: follows_a_gap || blanks > 0,
        };
        follows_a_gap = row.filled().all(is_decoration);
        (!follows_a_gap).then_some(row)
    })
}

/// The CSV reader lets a quote that is never closed take in the rest of the text.
fn swallows_rows(row: &Row, text: &str) -> bool {
    let last = row.cells.last().map_or("", String::as_str);
    last.trim().contains('\n') && text.ends_with(last)
}

/// A ruled line, the fence round a list that was copied from a chat, or Excel's `sep=;`.
fn is_decoration(cell: &str) -> bool {
    let cell = cell.trim();
    let is_ruled = cell.len() >= 3 && cell.trim_matches(['-', '=', '_', ':', '+', '|']).is_empty();
    is_ruled || cell.starts_with("```") || (cell.starts_with("sep=") && cell.len() <= 5)
}
