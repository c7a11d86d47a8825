//! The players in a list, as somebody types it or a spreadsheet saves it.
//!
//! A heading such as `Name` marks the column of the names, and what is above it is a title. With no
//! heading, each line is a name. Totals are left out, and what could be read two ways is refused.

use std::collections::HashMap;
use std::fmt;

use super::headings::{self, Column};
use super::spreadsheet::{Row, Spreadsheet};
use crate::base::text::{counted, listed, printable, quoted};

const LONGEST_NAME: usize = 80;
const MOST_SHOWN_AS_LEFT_OUT: usize = 5;
/// The most lines that a gap can set apart as a title or a footnote.
const LONGEST_NOTE: usize = 2;
/// Chats and web pages leave these in what is copied from them.
pub(super) const INVISIBLE: [char; 6] =
    ['\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}'];
const BULLETS: [char; 8] = ['-', '*', '+', '•', '◦', '·', '–', '—'];

/// The players of a list. It displays as who was read, and what was left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NameList {
    /// In the list's order.
    pub names: Vec<String>,
    /// Titles, headings and totals.
    left_out: Vec<String>,
}

impl NameList {
    /// The names in `text`, or what is wrong with it.
    pub fn read(text: &str) -> Result<Self, String> {
        let text = text.replace(INVISIBLE, "");
        let sheet = Spreadsheet::read(&text, |cell| headings::column(cell).is_some())?;
        let mut list = Self::default();
        sheet.title.iter().chain(&sheet.heading).for_each(|row| list.leave_out(row));
        let columns = sheet.heading.as_ref().map(NameColumns::of).transpose()?.flatten();

        let mut named: Vec<(&Row, String)> = Vec::new();
        for row in &sheet.rows {
            let is_heading_again = sheet.heading.as_ref().is_some_and(|it| it.cells == row.cells);
            if is_heading_again || is_total(row, named.len()) {
                list.leave_out(row);
                continue;
            }
            let names = match &columns {
                Some(columns) => Vec::from_iter(columns.player_in(row)?),
                None if sheet.rows.len() == 1 => row.filled().map(str::to_owned).collect(),
                None => vec![only_cell(row)?],
            };
            for name in names {
                let name = without_marker(&name, named.len() + 1);
                named.extend((!name.is_empty()).then(|| (row, name.to_owned())));
            }
        }
        check_for_notes(&named, sheet.heading.is_some())?;

        let mut lines_by_name = HashMap::new();
        for (Row { line, .. }, name) in named {
            let name = checked(&name).map_err(|cause| format!("line {line}: {cause}"))?;
            if let Some(first) = lines_by_name.insert(name.to_lowercase(), line) {
                let name = quoted(&name);
                return Err(format!(
                    "line {line}: {name} is on line {first} too; remove one, or add an initial"
                ));
            }
            list.names.push(name);
        }
        match list.names.is_empty() {
            true => Err("it has no names; put one on each line".into()),
            false => Ok(list),
        }
    }

    fn leave_out(&mut self, row: &Row) {
        let cells: Vec<&str> = row.filled().map(str::trim).collect();
        self.left_out.push(format!("{} (line {})", quoted(&cells.join(", ")), row.line));
    }
}

impl fmt::Display for NameList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Read {}", counted(self.names.len(), "name"))?;
        match &self.names[..] {
            [] => f.write_str(".")?,
            [only] => write!(f, ": `{only}`.")?,
            [first, .., last] => write!(f, ", from `{first}` to `{last}`.")?,
        }
        if self.left_out.is_empty() {
            return Ok(());
        }
        let more = self.left_out.len().saturating_sub(MOST_SHOWN_AS_LEFT_OUT);
        let shown = self.left_out.iter().take(MOST_SHOWN_AS_LEFT_OUT).cloned();
        write!(f, " Left out {}.", listed(shown.chain((more > 0).then(|| format!("{more} more")))))
    }
}

/// Where the names are in a list of several columns.
#[derive(Clone)]
pub(super) struct NameColumns {
    /// One column, or those of the first and the last name.
    of_names: Vec<usize>,
    count: usize,
}

impl NameColumns {
    /// `None` if the heading is of one column.
    pub fn of(heading: &Row) -> Result<Option<Self>, String> {
        use Column::*;
        const BEST_FIRST: [&[Column]; 10] = [
            &[FirstName, LastName],
            &[FullName],
            &[Name, LastName],
            &[FirstName, Name],
            &[Name],
            &[Player, LastName],
            &[Player],
            &[FirstName],
            &[LastName],
            &[Username],
        ];
        let kinds: Vec<_> = heading.cells.iter().map(|cell| headings::column(cell)).collect();
        let all_of = |kind: Column| {
            kinds.iter().enumerate().filter(move |(_, own)| **own == Some(kind)).map(|(at, _)| at)
        };
        let is_there = |wanted: &&[Column]| wanted.iter().all(|&kind| kinds.contains(&Some(kind)));
        let Some(wanted) = BEST_FIRST.into_iter().find(is_there).filter(|_| kinds.len() > 1) else {
            return Ok(None);
        };
        let of_names: Vec<usize> = wanted.iter().flat_map(|&kind| all_of(kind)).collect();
        if of_names.len() > wanted.len() {
            let heads = of_names.iter().take(4).map(|&at| quoted(heading.cells[at].trim()));
            return Err(format!(
                "line {}: {} could each head the names; rename those that don't",
                heading.line,
                listed(heads)
            ));
        }
        Ok(Some(Self { of_names, count: kinds.len() }))
    }

    pub fn first(&self) -> usize {
        self.of_names[0]
    }

    /// `None` for a row of numbers alone, such as a place that nobody took.
    fn player_in(&self, row: &Row) -> Result<Option<String>, String> {
        let name = self.name_in(row).map_err(|cause| format!("line {}: {cause}", row.line))?;
        match name.is_empty() {
            true if row.filled().all(is_number) => Ok(None),
            true => Err(format!("line {} has no name; add one, or remove the line", row.line)),
            false => Ok(Some(name)),
        }
    }

    pub fn name_in(&self, row: &Row) -> Result<String, String> {
        let cell = |at: usize| row.cells.get(at).map_or("", String::as_str);
        let spills = row.cells.iter().skip(self.count).any(|extra| !extra.trim().is_empty());
        let is_split = self.of_names.iter().any(|&at| cell(at + 1).starts_with(' '));
        if spills || (row.cells.len() > self.count && is_split) {
            return Err(format!(
                "it has {} cells, and the heading has {}; put quotes round any cell with a \
                 comma in it, or add the missing heading",
                row.cells.len(),
                self.count
            ));
        }
        Ok(match self.of_names[..] {
            [first, last] => joined(cell(first).trim(), cell(last).trim()),
            _ => self.of_names.iter().map(|&at| cell(at).trim()).collect(),
        })
    }
}

/// A column `Name` may hold the other column's part too.
fn joined(first: &str, last: &str) -> String {
    match () {
        () if last.starts_with(&format!("{first} ")) => last.into(),
        () if first.ends_with(&format!(" {last}")) => first.into(),
        () => format!("{first} {last}").trim().into(),
    }
}

fn only_cell(row: &Row) -> Result<String, String> {
    let mut cells: Vec<&str> = row.filled().collect();
    if cells.len() > 1 && (is_number(cells[0]) || cells[0].trim_matches(BULLETS).is_empty()) {
        cells.remove(0);
    }
    // Somebody typed `Smith, Ann`: a spreadsheet puts no space after its commas.
    let is_typed = |first: &str| {
        first.starts_with(' ') && !first.contains(|it: char| it.is_ascii_digit() || it == '@')
    };
    match cells[..] {
        [name] if !name.trim().contains(['\t', ';']) => Ok(name.into()),
        [last, first] if row.delimiter == b',' && is_typed(first) => Ok(format!("{last},{first}")),
        _ => Err(format!(
            "line {} has {} columns; put a row of headings above them, with `Name` over the names",
            row.line,
            cells.len().max(2)
        )),
    }
}

fn is_number(cell: &str) -> bool {
    cell.trim().chars().all(|letter| letter.is_ascii_digit() || ".,)#".contains(letter))
}

/// It says so, or it is the bare count of the names above it.
fn is_total(row: &Row, names_above: usize) -> bool {
    match row.filled().collect::<Vec<_>>()[..] {
        [only] if names_above > 1 && only.trim().parse() == Ok(names_above) => true,
        ref cells => {
            cells.iter().find(|cell| !is_number(cell)).is_some_and(|it| headings::is_total(it))
        }
    }
}

/// Without the bullet, the tick box or the number that a list puts before its item at `place`.
fn without_marker(item: &str, place: usize) -> &str {
    let item = item.trim();
    let is_bullet = |rest: &&str| rest.is_empty() || rest.starts_with(char::is_whitespace);
    if let Some(rest) = item.strip_prefix(BULLETS).filter(is_bullet).or(item.strip_prefix('•')) {
        let rest = rest.trim_start();
        let unboxed = ["[ ]", "[x]", "[X]"].into_iter().find_map(|tick| rest.strip_prefix(tick));
        return unboxed.unwrap_or(rest).trim_start();
    }
    let rest = item.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let Ok(number) = item[..item.len() - rest.len()].parse::<usize>() else { return item };
    match rest.trim_start().strip_prefix(['.', ')', ':', '-', '–']) {
        Some(name) if !name.starts_with(|letter: char| letter.is_ascii_digit()) => {
            name.trim_start()
        }
        // `50 Cent` keeps his.
        _ if number == place && rest.starts_with(' ') => rest.trim_start(),
        _ => item,
    }
}

/// Refuses a line that may be a title, a heading or a footnote as well as a player.
fn check_for_notes(named: &[(&Row, String)], has_heading: bool) -> Result<(), String> {
    let doubt = |at: usize, cause: &str| {
        let (row, name) = &named[at];
        Err(format!("line {}: {} {cause}", row.line, quoted(name)))
    };
    let is_label = |name: &str| {
        name.ends_with(':')
            || name.starts_with("# ")
            || headings::column(name).is_some()
            || headings::is_of_another_list(name)
    };
    let gaps: Vec<usize> = (1..named.len())
        .filter(|&at| named[at].0.follows_a_gap && named[at].0.line != named[at - 1].0.line)
        .collect();
    let is_a_note = |lines: usize| lines <= LONGEST_NOTE && named.len() > 2 * lines;
    let has_a_title = matches!(gaps[..], [gap] if is_a_note(gap))
        || named.first().is_some_and(|(_, name)| is_label(name) || headings::is_like_a_title(name));
    if has_a_title && !has_heading {
        return doubt(0, "may be a title; put a line `Name` above the first player");
    }
    if let Some(at) = named.iter().position(|(_, name)| is_label(name)) {
        return doubt(at, "looks like a heading; keep one list, with one heading above it");
    }
    let is_a_sum =
        |name: &str| headings::is_like_a_total(name) || name.parse() == Ok(named.len() - 1);
    if named.len() > 2 && named.last().is_some_and(|(_, name)| is_a_sum(name)) {
        return doubt(
            named.len() - 1,
            "may be a total; remove it, or if it is a player, move it up",
        );
    }
    let is_prose = |(row, name): &(&Row, String)| {
        let mut later_words = name.split(' ').skip(1);
        row.filled().count() == 1 && later_words.any(|word| !word.starts_with(char::is_uppercase))
    };
    match gaps[..] {
        [gap] if is_a_note(named.len() - gap) && is_prose(&named[gap]) => doubt(
            gap,
            "stands apart, and may be a note; remove it, or remove the blank line above it",
        ),
        _ => Ok(()),
    }
}

/// On one line, with single spaces.
pub(super) fn checked(name: &str) -> Result<String, String> {
    if name.contains('\n') {
        return Err("a name runs over several lines; close any quotes".into());
    }
    let name = printable(&name.split_whitespace().collect::<Vec<_>>().join(" ")).into_owned();
    let shown = quoted(&name);
    if name.contains(char::REPLACEMENT_CHARACTER) {
        Err(format!("{shown} has a letter that is not UTF-8 text; save the list as CSV UTF-8"))
    } else if name.chars().count() > LONGEST_NAME {
        Err(format!("{shown} is over {LONGEST_NAME} characters; put one name on each line"))
    } else {
        Ok(name)
    }
}
