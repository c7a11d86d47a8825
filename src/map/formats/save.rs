//! The board of a saved game.

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::map::notation::Document;

#[derive(Deserialize)]
struct Save {
    rules: Rules,
    #[serde(rename = "actions")]
    _actions: IgnoredAny,
}

#[derive(Deserialize)]
struct Rules {
    players: usize,
}

/// The board of `key`, for the game's players. `None` unless the `body` round the key is a save.
pub(super) fn read<'a>(key: &Document<'a>, body: &str) -> Option<Document<'a>> {
    let board = key.template().ok()?;
    let save: Save = serde_json::from_str(body).ok()?;
    let spans = board.slots().map(|(hex, _)| key.span_of(hex).unwrap_or_default()).collect();
    let board = board.clone().made_for(save.rules.players);
    Some(Document::imported(key.text(), board, spans, Vec::new()))
}
