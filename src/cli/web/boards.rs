//! The requests that give the page a new text.

use axum::Json;
use mapkey::balance::Rule;
use mapkey::edit::Change;
use mapkey::notation::{Document, Style};
use mapkey::render::hex_outline;
use mapkey::shape::{self, Shape};
use mapkey::shuffle::{Options, Shuffler};
use mapkey::text::Encoding;
use mapkey::{Preset, Seed, Template, formats, lint};
use serde::Deserialize;
use serde_json::{Value, json};

use super::refusal::{Refused, Reply};
use crate::cli::args::fresh_seed;

/// Past this a browser can't redraw as fast as people type.
const MOST_TILES: usize = 4_000;

/// What the page opens with, unless its address holds a board.
pub struct Start {
    pub text: String,
    pub players: usize,
}

pub fn start(start: &Start) -> Value {
    let rule = |rule: &Rule| json!({"name": rule, "what": lint::rule(rule.name()).ok().map(|rule| rule.what)});
    json!({
        "text": start.text, "players": start.players, "presets": Preset::ALL, "shapes": Shape::ALL,
        "rules": Rule::ALL.iter().map(rule).collect::<Vec<_>>(), "outline": hex_outline(),
    })
}

pub fn check_size(board: &Template) -> Reply<()> {
    match board.slots().count() {
        ..=MOST_TILES => Ok(()),
        tiles => Err(Refused::because(format!(
            "the builder takes up to {MOST_TILES} tiles, and this board has {tiles}; the command line takes more"
        ))),
    }
}

pub fn read(text: &str) -> Reply<Document<'_>> {
    let document = formats::read(text);
    check_size(document.template()?)?;
    Ok(document)
}

/// A link or another format as a key. A key, or what can't be read, stays as it is.
pub fn as_key(text: &str) -> String {
    let document = formats::read(text);
    let key = (!document.is_bare_key()).then(|| document.format(Style::Rows).ok());
    key.flatten().unwrap_or_else(|| text.to_owned())
}

pub fn import(bytes: &[u8]) -> Reply<Json<Value>> {
    let text = Encoding::detect(bytes).decode(bytes).map_err(Refused::because)?;
    if text.trim().is_empty() {
        return Err(Refused::because("it is empty"));
    }
    Ok(Json(json!({"text": as_key(&text)})))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Edit {
    text: String,
    change: Change,
}

pub fn edit(request: Edit) -> Reply<Json<Value>> {
    let edited =
        mapkey::edit::apply(&read(&request.text)?, request.change).map_err(Refused::because)?;
    Ok(Json(json!({"text": edited.text, "origin": edited.origin})))
}

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields)]
pub enum New {
    Preset { preset: Preset },
    Shape { shape: Shape, tiles: Option<usize>, players: usize },
}

pub fn new(request: New) -> Reply<Json<Value>> {
    let board = match request {
        New::Preset { preset } => preset.board().into(),
        New::Shape { shape, tiles, players } => {
            let tiles = tiles.unwrap_or(shape::tiles_for(players).map_err(Refused::because)?);
            shape.template(tiles, fresh_seed()).map_err(Refused::because)?
        }
    };
    Ok(Json(json!({"text": format!("{board}\n")})))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shuffle {
    pub text: String,
    #[serde(default)]
    pub options: Options,
    seed: Option<String>,
    /// For the search for a fair board.
    pub players: Option<usize>,
}

impl Shuffle {
    /// The seed, and how to show it.
    pub fn seed(&self) -> (Seed, String) {
        let word = self.seed.clone().unwrap_or_else(|| fresh_seed().to_string());
        (word.as_str().into(), word)
    }
}

pub fn dropped(shuffler: &Shuffler) -> Vec<String> {
    shuffler.dropped().iter().map(|unmet| format!("Dropped a rule: {unmet}.")).collect()
}

pub fn shuffle(request: Shuffle) -> Reply<Json<Value>> {
    let (document, (seed, word)) = (read(&request.text)?, request.seed());
    let shuffler = Shuffler::new(document.template()?, &request.options)?;
    let text = mapkey::edit::replace(&document, &shuffler.shuffle(seed));
    Ok(Json(json!({"text": text, "seed": word, "warnings": dropped(&shuffler)})))
}
