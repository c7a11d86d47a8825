//! A list of players, as somebody types it or a spreadsheet saves it.

use std::collections::HashMap;

use crate::text::{printable, quoted};

const MOST_TITLE_ROWS: usize = 3;
const LONGEST_NAME: usize = 80;
/// Headings, in lower case and without their spaces.
const WHOLE_NAMES: &str =
    "name names fullname player players playername participant participants yourname yourfullname";
const FIRST_NAMES: &str = "firstname first givenname forename";
const LAST_NAMES: &str = "lastname last surname familyname";

struct Line {
    number: u64,
    cells: Vec<String>,
}

/// The names in `text`, or what is wrong with it.
pub fn read_names(text: &str) -> Result<Vec<String>, String> {
    let mut lines = lines(text)?;
    // A title may stand over the headings.
    let is_headings = |line: &Line| line.cells.len() > 1 && columns_of_names(line).is_some();
    lines.drain(..lines.iter().take(MOST_TITLE_ROWS + 1).position(is_headings).unwrap_or(0));
    let named: Vec<(u64, String)> =
        match (lines.as_slice(), lines.first().and_then(columns_of_names)) {
            ([heads, ..], Some(_)) if heads.cells.len() == 1 => {
                lines[1..].iter().map(only_cell).collect::<Result<_, _>>()?
            }
            ([_, rows @ ..], Some(columns)) => {
                rows.iter().map(|row| in_columns(row, &columns)).collect::<Result<_, _>>()?
            }
            ([only], None) => filled(only).map(|name| (only.number, name.into())).collect(),
            (rows, _) => rows.iter().map(only_cell).collect::<Result<_, _>>()?,
        };
    let (mut names, mut lines_by_name) = (Vec::new(), HashMap::new());
    for (line, name) in named {
        if name.trim().contains('\n') {
            return Err(format!("line {line}: a name runs over several lines; close any quotes"));
        }
        let name = printable(&name.split_whitespace().collect::<Vec<_>>().join(" ")).into_owned();
        let shown = quoted(&name);
        if name.contains(char::REPLACEMENT_CHARACTER) {
            return Err(format!(
                "line {line}: {shown} has a letter that is not UTF-8 text; save the list as CSV UTF-8"
            ));
        } else if name.chars().count() > LONGEST_NAME {
            return Err(format!(
                "line {line}: {shown} is over {LONGEST_NAME} characters; put one name on each line"
            ));
        } else if let Some(first) = lines_by_name.insert(name.to_lowercase(), line) {
            return Err(format!(
                "line {line}: {shown} is on line {first} too; remove one, or add an initial"
            ));
        }
        names.push(name);
    }
    if names.is_empty() { Err("it has no names; put one on each line".into()) } else { Ok(names) }
}

/// Those that are neither blank nor decoration.
fn lines(text: &str) -> Result<Vec<Line>, String> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let top: Vec<&str> =
        text.lines().filter(|line| !line.trim().is_empty()).take(MOST_TITLE_ROWS + 1).collect();
    let outside_quotes: String = top.concat().split('"').step_by(2).collect();
    let delimiter = [b'\t', b';'].into_iter().find(|mark| outside_quotes.as_bytes().contains(mark));
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(delimiter.unwrap_or(b','));
    let mut lines = Vec::new();
    for record in reader.from_reader(text.as_bytes()).into_records() {
        let record = record.map_err(|error| error.to_string())?;
        // A record's position is before the blank lines that lead up to it.
        let number = record.position().map_or(0, |start| {
            let blanks =
                text.as_bytes()[start.byte() as usize..].iter().take_while(|&&byte| byte == b'\n');
            start.line() + blanks.count() as u64
        });
        let line = Line { number, cells: record.iter().map(str::to_owned).collect() };
        if !filled(&line).all(is_decoration) {
            lines.push(line);
        }
    }
    Ok(lines)
}

/// A ruled line, or the fence round a list that was copied from a chat.
fn is_decoration(cell: &str) -> bool {
    let cell = cell.trim();
    cell.starts_with("```") || (cell.len() >= 3 && cell.trim_matches(['-', '=', '_']).is_empty())
}

fn filled(line: &Line) -> impl Iterator<Item = &str> {
    line.cells.iter().map(String::as_str).filter(|cell| !cell.trim().is_empty())
}

/// If `line` is a row of headings.
fn columns_of_names(line: &Line) -> Option<Vec<usize>> {
    let column = |headings: &str| {
        headings.split(' ').find_map(|heading| {
            let letters = |cell: &str| {
                cell.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "")
            };
            line.cells.iter().position(|cell| letters(cell) == heading)
        })
    };
    match [FIRST_NAMES, LAST_NAMES, WHOLE_NAMES].map(column) {
        [Some(first), Some(last), _] => Some(vec![first, last]),
        [None, Some(last), Some(first)] => Some(vec![first, last]),
        [first, last, whole] => whole.or(first).or(last).map(|column| vec![column]),
    }
}

fn in_columns(row: &Line, columns: &[usize]) -> Result<(u64, String), String> {
    let parts: Vec<&str> =
        columns.iter().filter_map(|&column| Some(row.cells.get(column)?.as_str())).collect();
    match parts.join(" ") {
        name if name.trim().is_empty() => {
            Err(format!("line {} has no name; add one, or remove the line", row.number))
        }
        name => Ok((row.number, name)),
    }
}

fn only_cell(row: &Line) -> Result<(u64, String), String> {
    match filled(row).collect::<Vec<_>>()[..] {
        [name] => Ok((row.number, name.into())),
        // Somebody typed `Smith, Ann`: a spreadsheet puts no space after its commas.
        [last, first] if first.starts_with(' ') => Ok((row.number, format!("{last},{first}"))),
        ref cells => Err(format!(
            "line {} has {} columns; head the one with the names `Name`",
            row.number,
            cells.len()
        )),
    }
}
