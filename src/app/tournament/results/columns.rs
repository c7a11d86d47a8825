//! Which column holds what, and how its cells are read.

use crate::app::tournament::names::{self, NameColumns};
use crate::app::tournament::spreadsheet::Row;
use crate::app::tournament::stage::Stage;
use crate::base::text::{from_spreadsheet, quoted};

pub(super) const HEADING: &str = "round,table,seat,player,points,won";
const MOST_POINTS: usize = 999;
const YES: &str = "x y yes 1 1.0 true w win won winner * ✓ ✔ ✅ j ja wahr oui vrai si sí";
const NO: &str = "n no 0 0.0 false l lost - nein falsch non faux";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Field {
    Round,
    Table,
    Game,
    Seat,
    Points,
    Won,
    Seed,
}

/// The first of each is the one that we write.
const HEADINGS: [(Field, &[&str]); 7] = [
    (Field::Round, &["round", "runde", "ronde", "ronda"]),
    (Field::Table, &["table", "tisch", "mesa", "tafel"]),
    (Field::Game, &["game", "spiel", "partie", "partida"]),
    (Field::Seat, &["seat", "sitz"]),
    (Field::Points, &["points", "vp", "vps", "victorypoints", "punkte", "siegpunkte", "puntos"]),
    (Field::Won, &["won", "winner", "win", "sieger", "gewonnen"]),
    (Field::Seed, &["seed"]),
];

impl Field {
    pub fn of(heading: &str) -> Option<Self> {
        let letters = String::from_iter(heading.chars().filter(|it| it.is_alphabetic()));
        let is_it = |names: &[&str]| names.contains(&&*letters.to_lowercase());
        HEADINGS.iter().find(|(_, names)| is_it(names)).map(|&(field, _)| field)
    }

    pub fn heading(self) -> &'static str {
        HEADINGS[self as usize].1[0]
    }
}

#[derive(Clone)]
pub(super) struct Columns {
    pub fields: Vec<Option<Field>>,
    pub names: NameColumns,
}

/// Where a row's game is played. Without a stage, the order of the games tells.
pub(super) type Venue = (Option<Stage>, String);

impl Columns {
    pub fn of(heading: &Row) -> Result<Self, String> {
        let mut fields = Vec::from_iter(heading.cells.iter().map(|cell| Field::of(cell)));
        let count = |field| fields.iter().filter(|&&it| it == Some(field)).count();
        let lacks = |name| format!("line {}: no column is headed {name}", heading.line);
        if let Some((field, _)) = HEADINGS.iter().find(|&&(field, _)| count(field) > 1) {
            return Err(format!("line {}: two columns hold `{}`", heading.line, field.heading()));
        }
        // Beside one of the two, `game` is the other.
        let game_means = match [Field::Round, Field::Table, Field::Game].map(count) {
            [1, 1, _] => None,
            [1, 0, 1] => Some(Field::Table),
            [0, 1, 1] => Some(Field::Round),
            [0, 0, 1] => Some(Field::Game),
            [1, ..] => return Err(lacks("`table`")),
            _ => return Err(lacks("`round`, or `game`")),
        };
        fields.iter_mut().filter(|it| **it == Some(Field::Game)).for_each(|it| *it = game_means);
        Ok(Self { fields, names: NameColumns::of(heading)?.ok_or_else(|| lacks("`player`"))? })
    }

    pub fn place_of(&self, field: Field) -> Option<usize> {
        self.fields.iter().position(|&it| it == Some(field))
    }

    pub fn cell<'a>(&self, row: &'a Row, field: Field) -> &'a str {
        self.place_of(field).and_then(|at| row.cells.get(at)).map_or("", |cell| cell.trim())
    }

    pub fn name(&self, cell: &str) -> Result<String, String> {
        names::checked(from_spreadsheet(&cell.replace(names::INVISIBLE, "")))
    }

    pub fn venue(&self, row: &Row) -> Result<Venue, String> {
        let filled = |field: Field| match self.cell(row, field) {
            "" => Err(format!("`{}` is empty; fill it in on each row", field.heading())),
            cell => Ok(cell),
        };
        let label = |cell: &str| numbered(cell).map_or(cell.to_uppercase(), |it| it.to_string());
        if self.place_of(Field::Game).is_some() {
            let game = filled(Field::Game)?;
            return Ok((Stage::of_the_cut(game), label(game)));
        }
        let round = filled(Field::Round)?;
        let number = numbered(round).filter(|&number| number > 0).map(Stage::Round);
        match Stage::of_the_cut(round).or(number) {
            Some(Stage::Final) if filled(Field::Table).is_err() => {
                Ok((Some(Stage::Final), "1".into()))
            }
            Some(stage) => Ok((Some(stage), label(filled(Field::Table)?))),
            None => {
                Err(format!("{} is no round; write a number, `semi` or `final`", quoted(round)))
            }
        }
    }

    pub fn number(&self, row: &Row, field: Field) -> Result<Option<usize>, String> {
        let (cell, name) = (self.cell(row, field), field.heading());
        let number = whole(cell).filter(|&number| number <= MOST_POINTS);
        let wrong = || format!("`{name}` takes a whole number, and this is {}", quoted(cell));
        (!cell.is_empty()).then(|| number.ok_or_else(wrong)).transpose()
    }

    pub fn won(&self, row: &Row) -> Result<bool, String> {
        let cell = self.cell(row, Field::Won);
        let is_in = |list: &str| list.split(' ').any(|word| word == cell.to_lowercase());
        match is_in(YES) || is_in(NO) || cell.is_empty() {
            true => Ok(is_in(YES)),
            false => Err(format!("`won` takes `x` or nothing, and this is {}", quoted(cell))),
        }
    }
}

/// A spreadsheet may write 10 as `10.0`, `10,00` or `1E+01`.
fn whole(cell: &str) -> Option<usize> {
    let number: f64 = cell.replace(',', ".").parse().ok()?;
    (number.fract() == 0.0 && number >= 0.0).then_some(number as usize)
}

/// Such as `2`, `R2` or `Table 2`.
fn numbered(cell: &str) -> Option<usize> {
    let (word, number) = cell.split_at(cell.find(|it: char| it.is_ascii_digit())?);
    let is_its_name = word.is_empty() || Field::of(word).is_some() || "RrTt#".contains(word.trim());
    whole(number).filter(|_| is_its_name)
}
