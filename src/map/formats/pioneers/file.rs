//! A file's lines, sorted by what they state.

use std::collections::BTreeMap;

use super::findings::Findings;
use super::keywords::{self, Kind};
use crate::base::limits::MAX_TILES;
use crate::base::text::{closest, is_line_end, quoted};

/// A number, with its text.
pub(super) type Figure<'a> = (i32, &'a str);

pub(super) struct Line<'a> {
    pub text: &'a str,
    pub figures: Vec<Figure<'a>>,
}

#[derive(Default)]
pub(super) struct File<'a> {
    /// The last line of each keyword.
    stated: BTreeMap<&'static str, Line<'a>>,
    pub rows: Vec<&'a str>,
    pub nosetup: Vec<Line<'a>>,
}

/// Whether `text` has a map or chits, and another keyword besides.
pub(super) fn is_of_pioneers(text: &str) -> bool {
    let keyword = |line| {
        let (word, rest) = keywords::split(line);
        let (name, kind) = keywords::find(word)?;
        let fits = match kind {
            Kind::Text => true,
            Kind::Switch | Kind::Map => rest.is_empty(),
            _ => rest.starts_with(|letter: char| letter.is_ascii_digit()),
        };
        fits.then_some(name)
    };
    let names = || lines(text).filter_map(keyword);
    let mark = names().find(|name| ["map", "chits"].contains(name));
    mark.is_some_and(|mark| names().any(|name| name != mark))
}

/// Trimmed and without comments. A line that is only a comment is left out, and an empty one not.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.split("\r\n").flat_map(|line| line.split(is_line_end)).map(str::trim);
    let lines = lines.filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split_once('#').map_or(line, |(before, _)| before.trim_end()))
}

impl<'a> File<'a> {
    pub fn read(text: &'a str, findings: &mut Findings<'_>) -> Self {
        let (mut file, mut lines) = (Self::default(), lines(text));
        let mut is_map_open = false;
        while let Some(line) = lines.next().filter(|_| !findings.is_full()) {
            let (word, rest) = keywords::split(line);
            match keywords::find(word) {
                Some(("map", _)) => {
                    is_map_open = !file.take_rows(line, &mut lines, findings);
                    file.take(("map", Kind::Map), line, rest, findings);
                }
                Some(keyword) => file.take(keyword, line, rest, findings),
                None if line.is_empty() => {}
                None if line.starts_with(['s', '-']) && line.contains(',') => {
                    let help = "the rows stand between a line `map` and a line with only a dot";
                    findings.error(line, "this row is outside the map", help);
                }
                None => unknown_keyword(line, findings),
            }
        }
        let missing = [
            ("map", "write `map`, then the rows, then a line with only a dot"),
            ("chits", "list the numbers before the map, as in `chits 5,2,6`"),
        ];
        for (name, help) in missing {
            if file.line(name).is_none() && !is_map_open && findings.errors.is_empty() {
                findings.error(&text[..0], format!("this file of Pioneers has no `{name}`"), help);
            }
        }
        file
    }

    /// Says whether the map has its end.
    fn take_rows(
        &mut self,
        heading: &str,
        lines: &mut impl Iterator<Item = &'a str>,
        findings: &mut Findings<'_>,
    ) -> bool {
        if self.line("map").is_some() {
            findings.error(heading, "this is a second map", "a file holds one");
            self.rows.clear();
        }
        for line in lines {
            if line == "." {
                return true;
            } else if keywords::find(keywords::split(line).0).is_some() {
                break;
            }
            self.rows.push(line);
        }
        findings.error(heading, "this map has no end", "after its last row, a line has only a dot");
        false
    }

    fn take(
        &mut self,
        (name, kind): (&'static str, Kind),
        text: &'a str,
        rest: &'a str,
        findings: &mut Findings<'_>,
    ) {
        let line = match kind {
            Kind::Text | Kind::Switch | Kind::Map => Line { text, figures: Vec::new() },
            _ => match figures(kind, text, rest) {
                Ok(figures) => Line { text, figures },
                Err((part, wanted)) => {
                    let found = if part == text {
                        String::new()
                    } else {
                        format!(", not {}", quoted(part))
                    };
                    let help = format!("write, say, `{name} {}`", example(kind));
                    return findings.error(part, format!("`{name}` takes {wanted}{found}"), help);
                }
            },
        };
        match kind {
            Kind::Corner => return self.nosetup.push(line),
            Kind::Map if !rest.is_empty() => {
                findings.error(rest, "`map` has a line to itself", "start the rows on the next");
            }
            Kind::Switch if !rest.is_empty() => {
                let message = format!("`{name}` is on, whatever follows it");
                findings.doubt(rest, message, "to turn it off, take the line out");
            }
            Kind::Text if name == "new-rule" => {
                findings.loss(
                    text,
                    format!("the rule {} is unknown", quoted(rest)),
                    "the game is played without it",
                );
            }
            _ => {}
        }
        if self.line(name).is_some_and(|first| !first.numbers().eq(line.numbers())) {
            findings.doubt(text, format!("`{name}` is given again"), "the last one counts");
        }
        self.stated.insert(name, line);
    }

    pub fn line(&self, keyword: &str) -> Option<&Line<'a>> {
        self.stated.get(keyword)
    }

    pub fn number(&self, keyword: &str) -> Option<i32> {
        self.line(keyword)?.numbers().next()
    }
}

impl Line<'_> {
    pub fn numbers(&self) -> impl Iterator<Item = i32> + '_ {
        self.figures.iter().map(|&(number, _)| number)
    }
}

/// What parts two tiles or two numbers.
pub(super) fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || [',', ';'].contains(&letter)
}

/// The numbers in the `rest` of a `line`, or the part that is wrong and what belongs there.
fn figures<'a>(
    kind: Kind,
    line: &'a str,
    rest: &'a str,
) -> Result<Vec<Figure<'a>>, (&'a str, &'static str)> {
    let (counts, wanted) = match kind {
        Kind::List => (1..=MAX_TILES, "a list of up to 50,000 whole numbers"),
        Kind::Corner => (3..=3, "a column, a row and a corner"),
        _ => (1..=1, "one whole number"),
    };
    let words = rest.split(is_separator).filter(|word| !word.is_empty());
    let figure = |word: &'a str| word.parse().map(|number| (number, word)).or(Err((word, wanted)));
    let figures: Vec<_> = words.take(MAX_TILES + 1).map(figure).collect::<Result<_, _>>()?;
    match counts.contains(&figures.len()) {
        true => Ok(figures),
        false => Err((if rest.is_empty() { line } else { rest }, wanted)),
    }
}

fn example(kind: Kind) -> &'static str {
    match kind {
        Kind::List => "2,3",
        Kind::Corner => "3 2 0",
        _ => "2",
    }
}

fn unknown_keyword(line: &str, findings: &mut Findings<'_>) {
    let word = line.split(char::is_whitespace).next().unwrap_or(line);
    let help = match closest(word, keywords::all().map(|(name, _)| name)) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => "a comment starts with #".into(),
    };
    findings.error(word, format!("{} is no keyword of Pioneers", quoted(word)), help);
}
