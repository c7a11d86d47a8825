//! Reading, checking and writing a board's text.

use serde::{Deserialize, Serialize};

use super::error::{Error, json, options};
use super::rows::row;
use crate::base::diagnostic::Report;
use crate::base::limits::{LimitError, MAX_WANTS};
use crate::base::rng::Seed;
use crate::map::balance::Score;
use crate::map::board::{Board, Number, Template, Terrain};
use crate::map::formats::{self, Format};
use crate::map::lint;
use crate::map::notation::{Document, Preset, Style};
use crate::map::shape::{Scenario, Shape, tiles_for};
use crate::map::want::{Want, judge_all};

/// A result, and what the user should be told of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Text {
    /// The result.
    pub text: String,
    /// What was guessed at, dropped or lost.
    pub warnings: Vec<String>,
}

/// A preset's name, or a board in any format.
pub(super) fn read(text: &str) -> Document<'_> {
    let preset = Preset::ALL.iter().find(|preset| preset.name().eq_ignore_ascii_case(text.trim()));
    formats::read(preset.map_or(text, |preset| preset.key()))
}

pub(super) fn template_of<'d>(document: &'d Document<'_>) -> Result<&'d Template, Error> {
    let template = document.template().map_err(|error| Error::in_text(document, &error))?;
    let no_land = || Error::new("bad-board", "the board has no land, only sea");
    (template.land_count() > 0).then_some(template).ok_or_else(no_land)
}

pub(super) fn board_of(document: &Document<'_>) -> Result<Board, Error> {
    template_of(document)?;
    document.board().map_err(|error| Error::in_text(document, &error))
}

/// What a game fills, which for another program's map may have more holes than it shows.
pub(super) fn to_play<'d>(document: &'d Document<'_>) -> Result<&'d Template, Error> {
    template_of(document)?;
    document.to_play().map_err(|error| Error::in_text(document, &error))
}

pub(super) fn checked_wants(wants: &[Want]) -> Result<&[Want], Error> {
    (wants.len() <= MAX_WANTS).then_some(wants).ok_or(LimitError::Wants.into())
}

/// Its key on one line, with a warning of anything that had to be guessed at.
pub fn key(text: &str) -> Result<Text, Error> {
    let (document, mut key) = (read(text), String::new());
    template_of(&document)?.push_key(&mut key);
    let guesses =
        document.diagnostics().iter().filter(|it| !it.fix.as_ref().is_some_and(|fix| fix.is_safe));
    Ok(Text { text: key, warnings: guesses.take(20).map(|it| it.message.clone()).collect() })
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Checks {
    balance: bool,
    r#box: bool,
    players: Option<usize>,
    allow: Vec<String>,
    deny: Vec<String>,
    wants: Vec<Want>,
}

fn lint_options(json: &str) -> Result<lint::Options, Error> {
    let Checks { balance, r#box: in_box, players, allow, deny, wants } = options(json)?;
    players.into_iter().try_for_each(crate::base::limits::check_players)?;
    checked_wants(&wants)?;
    let mut options = lint::Options { balance, in_box, players, wants, ..Default::default() };
    for name in allow {
        options.allow.push(lint::rule(&name).map_err(Error::bad_option)?);
    }
    for name in deny {
        let rule = lint::denied(&name).map_err(Error::bad_option)?;
        options.deny_warnings |= rule.is_none();
        options.deny.extend(rule);
    }
    options.contradiction().map_or(Ok(options), |why| Err(Error::bad_option(why)))
}

/// The findings, as a JSON list.
pub fn check(text: &str, options: &str) -> Result<String, Error> {
    let document = read(text);
    let findings = lint::check(&document, &lint_options(options)?);
    Ok(json(&Report::new("", document.text(), &findings).at_most(usize::MAX).located()))
}

/// The text with the fixes made that keep the board, or with all.
pub fn fix(text: &str, options: &str, unsafe_fixes: bool) -> Result<String, Error> {
    Ok(lint::fix(text, &lint_options(options)?, unsafe_fixes))
}

/// As a key in a style, with its comments.
pub fn format(text: &str, style: &str) -> Result<String, Error> {
    let (document, style) = (read(text), style.parse::<Style>().map_err(Error::bad_option)?);
    document.format(style).map_err(|error| Error::in_text(&document, &error))
}

/// In another format.
pub fn convert(text: &str, to: &str) -> Result<Text, Error> {
    let (document, to) = (read(text), to.parse::<Format>().map_err(Error::bad_option)?);
    if to == Format::Mapkey {
        let text = document.format_board(template_of(&document)?, Style::Rows);
        return Ok(Text { text, warnings: Vec::new() });
    }
    let written = formats::write(&board_of(&document)?, to, &formats::Options::default());
    let written = written.map_err(|error| Error::new("unsuitable", error))?;
    Ok(Text { text: written.text, warnings: written.warnings })
}

#[derive(Serialize)]
struct Tile {
    q: i32,
    r: i32,
    row: usize,
    tile: usize,
    key: String,
    terrain: Option<Terrain>,
    resource: Option<&'static str>,
    number: Option<Number>,
    pips: u8,
}

/// Every tile in reading order, as a JSON list.
pub fn tiles(text: &str) -> Result<String, Error> {
    let document = read(text);
    let board = template_of(&document)?;
    let tiles = board.slots().map(|(hex, slot)| {
        let [row, tile] = board.row_and_tile(hex).unwrap_or_default();
        let (terrain, resource) = (slot.terrain(), slot.resource().map(|it| it.name()));
        let (key, number, pips) = (slot.to_string(), slot.number(), slot.pips());
        Tile { q: hex.q, r: hex.r, row, tile, key, terrain, resource, number, pips }
    });
    Ok(json(&Vec::from_iter(tiles)))
}

/// The JSON of `mapkey score`. `wants` is a JSON list.
pub fn score(text: &str, wants: &str) -> Result<String, Error> {
    let (board, wants) = (board_of(&read(text))?, options::<Vec<Want>>(wants)?);
    let mut score = Score::of(&board);
    score.wants = judge_all(&board, checked_wants(&wants)?);
    Ok(row(&board, &score))
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Blank {
    scenario: Option<Scenario>,
    shape: Option<Shape>,
    tiles: Option<usize>,
    players: Option<usize>,
}

/// The key of an empty template, as `mapkey new` makes it.
pub fn template(options_json: &str, seed: Seed) -> Result<String, Error> {
    let Blank { scenario, shape, tiles, players } = options(options_json)?;
    let players = players.unwrap_or(4);
    let template = match scenario {
        Some(_) if shape.is_some() || tiles.is_some() => {
            return Err(Error::bad_option("a scenario has its own shape and tiles"));
        }
        Some(scenario) => scenario.template(players, seed).map_err(Error::bad_option)?,
        None => {
            let template =
                shape.unwrap_or_default().template(tiles.unwrap_or(tiles_for(players)?), seed);
            template.map_err(Error::bad_option)?.made_for(players)
        }
    };
    Ok(format!("{template:#}"))
}
