//! The words of a list, sorted into its tiles, its ports and its frame.

use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::text::{NUMBER_WORDS, closest, is_line_end, quoted};
use crate::map::board::Terrain;
use crate::map::tabletop::OWN_SHAPE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Terrain(Terrain),
    Number(usize),
    /// Such as `3:1`.
    Ratio(usize),
    Any,
    None,
    Port,
    Row,
    Top,
    Bottom,
    Left,
    Right,
    /// It starts a part of the list.
    Heading(Part),
    /// It only helps people read.
    Filler,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Land,
    Ports,
    Frame,
}

const VOCABULARY: [(Word, &str); 11] = [
    (Word::Any, "any generic ?"),
    (Word::None, "none plain blank"),
    (Word::Port, "port harbor harbour"),
    (Word::Row, "row"),
    (Word::Top, "top upper"),
    (Word::Bottom, "bottom lower"),
    (Word::Left, "left"),
    (Word::Right, "right"),
    (Word::Heading(Part::Ports), "ports harbors harbours"),
    (Word::Heading(Part::Frame), "frame"),
    (Word::Filler, "and then at on the short long tile tiles terrain resource number token"),
];

fn spellings() -> impl Iterator<Item = (Word, &'static str)> {
    let numbers =
        NUMBER_WORDS.into_iter().enumerate().map(|(value, name)| (Word::Number(value), name));
    let of_word =
        |(word, names): (Word, &'static str)| names.split(' ').map(move |name| (word, name));
    let of_terrain = |&it: &Terrain| it.synonyms().map(move |name| (Word::Terrain(it), name));
    Terrain::ALL
        .iter()
        .flat_map(of_terrain)
        .chain(VOCABULARY.into_iter().flat_map(of_word))
        .chain(numbers)
}

/// What lies between two commas or line ends. It has at least one word.
#[derive(Clone, Debug)]
pub(super) struct Item {
    pub words: Vec<(Word, Span)>,
    pub line: usize,
}

impl Item {
    pub fn span(&self) -> Span {
        Span::new(self.words[0].1.start(), self.words[self.words.len() - 1].1.end())
    }

    pub fn has(&self, word: Word) -> bool {
        self.words.iter().any(|&(own, _)| own == word)
    }

    /// What `pick` makes of the words that it knows.
    pub fn all<T>(&self, pick: impl Fn(Word) -> Option<T>) -> Vec<T> {
        self.words.iter().filter_map(|&(word, _)| pick(word)).collect()
    }
}

#[derive(Default)]
pub(super) struct List {
    pub land: Vec<Item>,
    pub ports: Vec<Item>,
    pub frame: Vec<Item>,
    /// Where it says that it is of a board with a shape of its own.
    own_shape: Option<Span>,
}

/// Ten times the words of the longest list, so that a text of another kind is soon given up.
const MOST_WORDS: usize = 2_000;

impl List {
    pub fn of(text: &str) -> Self {
        let (mut list, mut part, mut room) = (Self::default(), Part::Land, MOST_WORDS);
        for (line, written) in text.split(is_line_end).enumerate() {
            let start = written.trim_start_matches('\u{feff}').trim_start().get(..OWN_SHAPE.len());
            if let Some(mark) = start.filter(|start| start.eq_ignore_ascii_case(OWN_SHAPE)) {
                list.own_shape = Some(Span::of(mark, text));
            }
            let mut rest = without_numbering(written.split('#').next().unwrap_or_default());
            let mut words = Vec::new();
            while let Some((word, spelling)) = next_word(&mut rest).filter(|_| room > 0) {
                room -= usize::from(word.is_some());
                match word {
                    Some(Word::Filler) => {}
                    // A gold field is one tile, and no wheat.
                    Some(Word::Terrain(Terrain::Fields))
                        if is_after_gold(&words) && spelling.eq_ignore_ascii_case("field") => {}
                    Some(Word::Heading(next)) => {
                        list.add(part, std::mem::take(&mut words), line);
                        (part, rest) = (next, after_heading(rest));
                    }
                    Some(word) => words.push((word, Span::of(spelling, text))),
                    None => list.add(part, std::mem::take(&mut words), line),
                }
            }
            list.add(part, words, line);
        }
        list
    }

    fn add(&mut self, part: Part, words: Vec<(Word, Span)>, line: usize) {
        let is_port = words.iter().any(|(word, _)| matches!(word, Word::Port | Word::Ratio(_)));
        let items = match part {
            Part::Land if !is_port => &mut self.land,
            Part::Land | Part::Ports => &mut self.ports,
            Part::Frame => &mut self.frame,
        };
        items.extend((!words.is_empty()).then_some(Item { words, line }));
    }

    fn words(&self) -> impl Iterator<Item = (Word, Span)> + '_ {
        let items = self.land.iter().chain(&self.ports).chain(&self.frame);
        items.flat_map(|item| item.words.iter().copied())
    }

    /// Whether the text was meant as a list of tiles.
    pub fn is_of_tiles(&self) -> bool {
        let count = |is_counted: fn(Word) -> bool| {
            self.words().filter(|&(word, _)| is_counted(word)).count()
        };
        self.own_shape.is_some() && count(|word| word == Word::Row) > 0
            || count(|word| matches!(word, Word::Terrain(_)))
                > count(|word| word == Word::Unknown).max(1)
    }

    pub fn unreadable_words(&self, text: &str) -> Vec<Diagnostic> {
        if let Some(span) = self.own_shape {
            let message =
                "these words are of a board with a shape of its own, which they don't give";
            return vec![error(span, message, "use its key")];
        }
        let unknown = |(_, span): (Word, Span)| {
            let written = &text[span.range()];
            let help = match closest(
                written,
                spellings().map(|(_, name)| name).filter(|name| name.len() > 2),
            ) {
                Some(name) => format!("did you mean `{name}`?"),
                None => "the tiles are lumber, brick, sheep, wheat, ore, gold and desert".into(),
            };
            error(span, format!("{} is no tile or number", quoted(written)), help)
        };
        self.words().filter(|&(word, _)| word == Word::Unknown).map(unknown).collect()
    }
}

pub(super) fn error(span: Span, message: impl Into<String>, help: impl Into<String>) -> Diagnostic {
    Diagnostic::error("bad-words", span, message.into()).with_help(help.into())
}

fn is_after_gold(words: &[(Word, Span)]) -> bool {
    matches!(words.last(), Some((Word::Terrain(Terrain::Gold), _)))
}

/// A line without the `1.` or `1)` that numbers it.
fn without_numbering(line: &str) -> &str {
    let after_digits = line.trim_start().trim_start_matches(|letter: char| letter.is_ascii_digit());
    after_digits.strip_prefix(['.', ')']).filter(|rest| !rest.trim().is_empty()).unwrap_or(line)
}

/// A heading may go on to its colon: `Ports, clockwise:`.
fn after_heading(rest: &str) -> &str {
    let is_wordy = |words: &str| !words.contains(|letter: char| letter.is_ascii_digit());
    rest.split_once(':').filter(|(words, _)| is_wordy(words)).map_or(rest, |(_, list)| list)
}

/// Takes a word off the front of `rest`, or a mark that parts two items, which is no word.
fn next_word<'a>(rest: &mut &'a str) -> Option<(Option<Word>, &'a str)> {
    const PARTINGS: [char; 6] = [',', ';', '.', '|', '，', '、'];
    let matters =
        |letter: char| letter.is_alphanumeric() || letter == '?' || PARTINGS.contains(&letter);
    let text = &rest[rest.find(matters)?..];
    let first = text.chars().next()?;
    let run =
        |is_alike: fn(char) -> bool| text.find(|letter| !is_alike(letter)).unwrap_or(text.len());
    let (word, length) = if first.is_ascii_digit() {
        let digits = run(|letter| letter.is_ascii_digit());
        let value = text[..digits].parse().unwrap_or(usize::MAX);
        let after = text[digits..].strip_prefix(":1");
        match after.is_some_and(|after| !after.starts_with(|letter: char| letter.is_ascii_digit()))
        {
            true => (Some(Word::Ratio(value)), digits + 2),
            false => (Some(Word::Number(value)), digits),
        }
    } else {
        let length = run(char::is_alphabetic).max(first.len_utf8());
        let word = || {
            let known = spellings().find(|(_, name)| name.eq_ignore_ascii_case(&text[..length]));
            known.map_or(Word::Unknown, |(word, _)| word)
        };
        ((!PARTINGS.contains(&first)).then(word), length)
    };
    *rest = &text[length..];
    Some((word, &text[..length]))
}
